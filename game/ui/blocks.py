"""What a sheet is made of. All text is plain text, never markup.

Pressing anything with an `action` sends the game an `Answer`, and the game then shows the same
sheet again with new values, another sheet, or none. A host never closes a sheet by itself.
"""

from typing import Literal, NamedTuple

from ..core.words import _
from .actions import Action


class Button(NamedTuple):
    label: str
    action: Action
    style: Literal["plain", "primary", "danger"] = "plain"


class Heading(NamedTuple):
    text: str


class Text(NamedTuple):
    text: str
    style: Literal["body", "lead", "note", "error", "triumph", "copy"] = "body"


class Hyperlink(NamedTuple):
    label: str
    url: str  # relative to the site


class Item(NamedTuple):
    label: str
    action: Action
    icon: str = ""  # a file in assets/art/icons, without its ending
    detail: str = ""  # a smaller second line
    language: str = ""  # the label's language, if that is not the language in use
    current: bool = False  # tells a screen reader that this is the chosen item


class Menu(NamedTuple):
    items: tuple[Item, ...]
    across: bool = False  # lay the items side by side, where the host can


class Gallery(NamedTuple):
    """Items as pictures, side by side. Each `icon` is a file in assets/art/tiles."""

    items: tuple[Item, ...]


class Switch(NamedTuple):
    """An on/off setting, which shows a check mark when on."""

    label: str
    action: Action
    on: bool
    detail: str = ""


class Choice(NamedTuple):
    """A few options side by side. The chosen one shows a check mark; all are grey if disabled."""

    label: str
    options: tuple[Button, ...]
    chosen: int
    enabled: bool = True
    quiet: bool = False  # the label is only for a screen reader
    tabs: bool = False  # the options choose what the rest of the sheet shows


class Field(NamedTuple):
    """One line of text. It has the focus when its sheet opens."""

    name: str
    label: str
    value: str = ""
    numeric: bool = False
    error: str = ""


class Figure(NamedTuple):
    """A number with its label: in a sheet, a result or the table's heading."""

    label: str
    value: str
    is_score: bool = False  # in the heading, points rise beside this figure

    @property
    def spoken(self) -> str:
        return _("{label} {value}").format(label=self.label, value=self.value)


class Figures(NamedTuple):
    """Large numbers with their labels, three to a row."""

    figures: tuple[Figure, ...]


class Row(NamedTuple):
    cells: tuple[str, ...]  # may hold a player's name, in any script
    button: Button | None = None  # stands in the last column
    marked: bool = False


class Grid(NamedTuple):
    caption: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


class Example(NamedTuple):
    """A few small cards that illustrate a rule. Rows are centred, so 1 over 2 makes a peak."""

    rows: tuple[tuple[str, ...], ...]  # card codes such as "TH"; "_" is a gap; others are signs
    title: str
    caption: str


class Examples(NamedTuple):
    examples: tuple[Example, ...]


class Gauge(NamedTuple):
    """The player's share of wins on a scale, with a mark for each modelled player's."""

    label: str
    value: str
    spoken: str  # the whole gauge in words, for a screen reader
    shares: tuple[float, float, float]  # from 0 to 1: the casual model, the player, the careful one


class Gauges(NamedTuple):
    gauges: tuple[Gauge, ...]
    key: tuple[Figure, ...] = ()  # the legend of a single large gauge: what each mark stands for


CellState = Literal["", "done", "gold"]


class Cell(NamedTuple):
    label: str  # a number
    spoken: str  # the whole cell in words, for a screen reader
    action: Action | None = None
    stars: int = 0  # written under the label
    state: CellState = ""  # colours the cell; a cell with no stars also gets an icon
    current: bool = False
    share: float = 0  # on a route, the share of this stop's puzzles that are solved


class Cells(NamedTuple):
    """A grid of small numbered squares, such as the days of a month."""

    cells: tuple[Cell, ...]
    columns: int = 5
    headings: tuple[str, ...] = ()
    first_column: int = 0
    route: bool = False  # draw the twenty cells as stops up a mountain, where the host can


class Step(NamedTuple):
    label: str
    action: Action | None


class Stepper(NamedTuple):
    """A title between two arrows."""

    title: str
    earlier: Step
    later: Step


class Camp(NamedTuple):
    label: str
    detail: str
    spoken: str  # the whole camp in words, for a screen reader
    marks: tuple[bool, ...]  # whether each star is earned
    reached: bool
    current: bool


class Climb(NamedTuple):
    """A mountain with a path through three camps, the lowest first."""

    camps: tuple[Camp, ...]
    day: int  # the date's ordinal, which chooses the sky and the distant hills


class Goals(NamedTuple):
    """What each star is for, and whether it has been earned."""

    labels: tuple[str, ...]
    marks: tuple[bool, ...]


class Mosaic(NamedTuple):
    """A month's mountain, of `rows` squared facets. Each star colours one."""

    year: int
    month: int
    stars: int
    rows: int
    caption: str  # the picture in words


class Group(NamedTuple):
    """Blocks that belong together, on one panel."""

    blocks: tuple["Block", ...]


Block = (
    Button
    | Gallery
    | Cells
    | Stepper
    | Climb
    | Goals
    | Mosaic
    | Group
    | Heading
    | Text
    | Hyperlink
    | Menu
    | Switch
    | Choice
    | Field
    | Figures
    | Grid
    | Examples
    | Gauges
)


class Sheet(NamedTuple):
    name: str  # a sheet shown again under the same name keeps its focus and its scroll
    title: str
    blocks: tuple[Block, ...]
    buttons: tuple[Button, ...] = ()  # along the foot; Enter takes the primary one
    back: Action | None = None  # the action of a back arrow beside the title
    picture: str = ""  # the game whose landscape is a band above the title
    toast: str = ""  # news, such as "Copied", which the sheet would hide on the table
    returned: bool = False  # The player has come back to this sheet: restore focus and scroll.
    over_home: bool = False  # The sheet lies over Home, not over a table.
    layout: Literal["card", "tall", "trail", "home"] = "card"  # Only a card fits its contents.
