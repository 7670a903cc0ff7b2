"""What a game's table provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, NamedTuple

from ..core.cards import Card
from ..core.settings import Settings
from ..core.state import S
from ..core.words import pgettext
from .actions import Action
from .blocks import Figure
from .scene import Award, Box, Caption, Control, Piece, Sprite, Writing


class Layout(NamedTuple):
    places: list[Control]  # in reading order
    pieces: list[Piece]
    slots: dict[str, Sprite]  # by place
    source: Box  # where the cards are dealt from
    card: Box  # the size of a card in the rows
    badges: tuple[Sprite, ...] = ()  # over the cards
    champion: Box | None = None
    under: tuple[Sprite, ...] = ()
    captions: tuple[Caption, ...] = ()  # for what is shown, but is not a place
    buttons: "tuple[tuple[Tool, Box], ...]" = ()  # buttons that lie on the table
    awards: tuple[Award, ...] = ()
    words: tuple[Writing, ...] = ()


class Group(NamedTuple):
    title: str
    cards: Sequence[Card]
    gone: bool = False  # whether these cards can no longer be played


class Candidates(NamedTuple):
    """The cards to list beside a selected place, such as those that would fit there."""

    title: str
    groups: tuple[Group, ...]
    about: tuple[str, ...]  # the places that must stay in view, the selected one first


class Tool(NamedTuple):
    """A button in the toolbar, on a banner or on the table."""

    action: Action
    label: str
    icon: str = ""
    enabled: bool = True
    urgent: bool = False  # stands out, as the thing to press next
    place: str = ""  # for a button that plays a move, its name in `Table.involved`

    @property
    def name(self) -> str:
        return self.place or str(self.action)


class Lift(NamedTuple):
    """Select a place, and wait for a second one."""

    place: str
    prompt: str = ""


class Refuse(NamedTuple):
    reason: str
    select: str = ""  # a place to leave selected
    lit: tuple[str, ...] = ()  # places to light up, which help to explain the refusal


Intent = Action | Lift | Refuse


class Table(ABC, Generic[S]):
    """Places are named as on the page: "stock", "waste" and "ROW.INDEX"."""

    keys: ClassVar[dict[str, str]] = {}  # keys that play a move
    pointer_skips = True  # Left and Right go round the places in play, and not across a grid
    carries = False  # a lifted card travels with the pointer
    right_click = ""  # the move that a right click plays
    needs_width = False  # on a very short screen, width is worth more to this table than height
    celebration = "wheel"  # a key of ANIMATIONS, in view/celebrations
    legend = ""  # explains a figure to a newcomer, to be translated when it is shown
    finishable = ""  # why Finish is on offer, to be translated when it is shown

    @abstractmethod
    def lay_out(self, state: S, area: Box, settings: Settings) -> Layout: ...

    @abstractmethod
    def figures(self, state: S, high: int) -> tuple[Figure, ...]:
        """The numbers along the top of the screen."""

    @abstractmethod
    def tap(self, state: S, place: str) -> Intent:
        """What a tap on a place means while nothing is selected."""

    @abstractmethod
    def can_drag(self, state: S, place: str) -> bool: ...

    @abstractmethod
    def wrong_drop(self, state: S, source: str, target: str) -> Intent | None:
        """A refusal, or the illegal move for the rules to refuse. None just puts the card back."""

    @abstractmethod
    def involved(self, state: S, move: str) -> tuple[str, ...]:
        """The places and buttons that a legal move uses. The last is where it ends."""

    @abstractmethod
    def describe(self, state: S, move: str) -> str:
        """A legal move as a whole sentence that asks for it, and gives away no hidden card."""

    @abstractmethod
    def narrate(self, before: S, move: str, after: S) -> str:
        """What a move did, in a sentence or two."""

    @abstractmethod
    def rows(self, state: S) -> list[Sequence[Card | None]]:
        """The cards that are laid out, from the top of the table down."""

    @abstractmethod
    def pictogram(self, state: S) -> str:
        """A few lines of emoji squares, which show how far the player got but no card."""

    @abstractmethod
    def diagram(self, state: S) -> str:
        """The position, for a terminal."""

    @abstractmethod
    def ending(self, state: S) -> str:
        """Why a game that was not won is over."""

    def moves_using(self, state: S, *places: str) -> list[str]:
        """The legal moves that involve every one of these places."""
        return [move for move in state.legal if set(places) <= set(self.involved(state, move))]

    def final_rows(self, state: S, start: S) -> list[Sequence[Card | None]]:
        """The rows to show for a finished game: its last position, or its first if cleared."""
        rows = self.rows(state)
        return rows if any(map(any, rows)) else self.rows(start)

    def miniature(self, state: S, start: S) -> tuple[tuple[str, ...], ...]:
        """The table as the rows of a sheet's `Example`."""
        rows = self.final_rows(state, start)
        return tuple(tuple(str(card or "_") for card in row) for row in rows)

    def lay_open(self, state: S, start: S, area: Box, settings: Settings) -> Layout:
        """Lay out with nothing hidden, as in a puzzle. Cards keep the size that suits `start`."""
        return self.lay_out(state, area, settings)

    def has_tray(self, state: S) -> bool:
        """Whether the rules themselves lay the stock open."""
        return False

    def forecast(self, state: S, place: str, settings: Settings) -> dict[str, int]:
        """What playing here would leave: a count to show on each of some other places."""
        return {}

    def finishing_line(self, state: S) -> tuple[str, ...]:
        """The rest of the game, if no choice that matters is left and no unseen card is needed."""
        return ()

    def tools(self, state: S) -> tuple[Tool, ...]:
        """The game's own toolbar buttons."""
        return ()

    def impasse(self, state: S) -> str:
        """What to say when no card can move, but the game is not over."""
        return ""

    def candidates(self, state: S, place: str) -> Candidates | None:
        """What to show while this place is selected."""
        return None

    def waste(self, state: S) -> tuple[Card, ...]:
        """The cards of the waste viewer, top first."""
        return ()

    def praise(self, state: S) -> str:
        """What to say of an outstanding win."""
        return ""

    def redeals(self, move: str) -> bool:
        return False


def listed(cards: Iterable[Card]) -> str:
    return pgettext("between the items of a list", ", ").join(card.name for card in cards)


def printed(card: Card | None) -> str:
    """A card as three characters of a terminal's diagram."""
    return f"{card.numeral}{card.suit}".rjust(3) if card else " .."
