"""One description of the screen, for painting, hit tests, the keyboard and screen readers."""

from typing import Literal, NamedTuple

from ..core.cards import Card
from .actions import Action
from .palette import LIGHT

WHITE, GOLD, INK, MIST = "#ffffff", LIGHT["gold"], LIGHT["night"], "#e9ebf7"
ICE = "#5fe3ff"  # points a card out, where gold would ask for it to be played
CORAL = "#ff8a70"  # a move that cost something
GLASS, SOLID = "#141936d0", "#1a2044"  # a translucent panel and an opaque one
TARGET = 44  # a button's least width and height, in points
RIBBON_EDGE = 1.5


class Box(NamedTuple):
    """A rectangle, in points."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def area(self) -> float:
        return self.w * self.h

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: float, h: float) -> "Box":
        """A box of that size with the same centre."""
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def left_part(self, w: float) -> "Box":
        return Box(self.x, self.y, w, self.h)

    def right_part(self, w: float) -> "Box":
        return Box(self.right - w, self.y, w, self.h)

    def upper_part(self, h: float) -> "Box":
        return Box(self.x, self.y, self.w, h)

    def lower_part(self, h: float) -> "Box":
        return Box(self.x, self.bottom - h, self.w, h)

    def columns(self, count: int) -> "list[Box]":
        return [self.left_part(self.w / count).moved(i * self.w / count, 0) for i in range(count)]

    def towards(self, other: "Box", share: float) -> "Box":
        return Box(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def mirrored(self, frame: "Box") -> "Box":
        """This box, reflected from left to right within the frame."""
        return Box(frame.x + frame.right - self.right, self.y, self.w, self.h)

    def overlap(self, other: "Box") -> float:
        """The area that the two share."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)


class Face(NamedTuple):
    card: Card
    mark: Literal["", "playable", "home", "complete", "covered", "gone", "lit", "sunlit"] = ""
    bold: bool = False  # print only a large index, however large the card is


class Back(NamedTuple):
    game: str


class Slot(NamedTuple):
    """An empty place."""

    style: Literal["faint", "open", "playable", "dead", "chosen", "forecast"]
    wants: tuple[Card, ...] = ()
    glow: bool = False
    icon: str = ""  # shows what a tap here does
    fitting: int | None = None  # how many of the cards to come would fit


class Ribbon(NamedTuple):
    """One card's length of the band on which a run lies."""

    suit: str
    first: bool
    last: bool
    downward: bool


class Panel(NamedTuple):
    colour: str
    radius: float
    edge: float = 0  # the width of the outline; 0 means a filled panel


class Words(NamedTuple):
    """Text that wraps, and then shrinks, to stay in its box. The host sets it, in any script."""

    text: str
    size: float
    colour: str = WHITE
    bold: bool = False
    align: Literal["left", "centre"] = "centre"


class Number(NamedTuple):
    """Digits that are painted with the cards, as their indexes are."""

    text: str
    size: float
    colour: str = WHITE


class Icon(NamedTuple):
    name: str
    colour: str = WHITE


class Art(NamedTuple):
    name: str  # a picture in assets/art/celebrations


Look = Face | Back | Slot | Ribbon | Panel | Number | Icon | Art


class Sprite(NamedTuple):
    look: Look
    box: Box


class Writing(NamedTuple):
    words: Words
    box: Box


class Piece(NamedTuple):
    """A card. A scene holds all 52, so that each has somewhere to slide from and to."""

    card: Card
    look: Face | Back
    box: Box
    shown: bool = True  # if False (deep in a pile, or out of the game), drawn only while moving
    glow: str = ""  # the colour of a ring round the card
    lift: Literal["", "raised", "dragged"] = ""


class Control(NamedTuple):
    """Something that can be pressed: a place on the table, or a button."""

    name: str
    box: Box  # the control's own part of the screen, which no other control shares
    label: str
    enabled: bool = True
    card: Card | None = None
    in_play: bool = True  # whether Tab and the pointer stop here
    picture: Box | None = None  # the whole place, where cards overlap
    reach: Box | None = None  # a further area that counts as this place
    action: Action | None = None  # what a button does; None for a place

    @property
    def whole(self) -> Box:
        return self.picture or self.box


class Caption(NamedTuple):
    """Text for screen readers, with the part of the screen that it describes."""

    text: str
    box: Box


class Byline(NamedTuple):
    """A player's name, which is cut short rather than shrunk."""

    text: str
    box: Box
    size: float
    colour: str


class Award(NamedTuple):
    """A star. When it first appears it lands with a flourish."""

    box: Box
    start: Box | None = None  # where the star runs in from, if it does not drop


class Celebration(NamedTuple):
    kind: str  # a key of ANIMATIONS, in view/celebrations
    rows: tuple[tuple[Card | None, ...], ...]  # as on the table, from the top down
    area: Box


class Scene(NamedTuple):
    """Everything on the screen. With only its required fields, a scene is a bare table."""

    game: str
    landscape: str
    paused: bool  # a sheet is open, so nothing should keep moving
    dark: bool
    four_colour: bool
    large_index: bool
    reduced_motion: bool
    under: tuple[Sprite, ...] = ()
    pieces: tuple[Piece, ...] = ()  # from the bottom up
    over: tuple[Sprite, ...] = ()
    tips: tuple[Sprite, ...] = ()  # drawn over everything, even a dragged card
    words: tuple[Writing, ...] = ()  # set over all the sprites and pieces
    source: Box = Box(0, 0, 0, 0)  # where cards are dealt from
    card: Box = Box(0, 0, 0, 0)  # the size of a card on the table
    celebration: Celebration | None = None
    awards: tuple[Award, ...] = ()
    tally: Box | None = None  # the score, beside which points rise
    places: tuple[Control, ...] = ()
    buttons: tuple[Control, ...] = ()
    covers: tuple[Box, ...] = ()  # panels over the table, which block presses
    captions: tuple[Caption, ...] = ()
    names: tuple[str, str, str] = ("", "", "")  # spoken names of the table, toolbar and byline
    byline: Byline | None = None
    timeline: Box | None = None
    keys: tuple[str, ...] = ()  # the keys that do something in this scene
    pointer: str = ""  # the control that the keyboard is on
    keyboard: bool = False  # whether the keyboard is in use
    resumes: bool = False  # whether the next visit would open on this table
    held: str = ""  # the place that is lifted or selected
    score: int = 0
    status: str = ""

    def control(self, name: str) -> Control | None:
        return next((c for c in (*self.places, *self.buttons) if c.name == name), None)

    def control_at(self, x: float, y: float) -> Control | None:
        """The control under a point. Where cards overlap, the one on top."""
        if any(cover.holds(x, y) for cover in self.covers):
            return None
        for place in self.places:
            if place.reach and place.reach.holds(x, y):
                return place
        for control in (*self.buttons, *self.places):
            if control.box.holds(x, y):
                return control
        under = [place for place in self.places if place.whole.holds(x, y)]
        return max(under, key=lambda place: place.box.y, default=None)


class Cue(NamedTuple):
    """An animation that cannot be inferred by comparing two scenes."""

    kind: Literal["deal", "gather", "jump", "shake", "points"]
    place: str = ""
    text: str = ""
