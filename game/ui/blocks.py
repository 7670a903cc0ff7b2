"""What a sheet is made of. All text is plain text, never markup.

Pressing anything with an `action` sends the game an `Answer`, and the game then shows the same
sheet again with new values, another sheet, or none. A host never closes a sheet by itself.
"""

from typing import Literal, NamedTuple

DISMISS = "dismiss"  # the action of Escape, Back, the close button and a press outside


class Button(NamedTuple):
    label: str
    action: str
    style: Literal["plain", "primary", "danger"] = "plain"


class Heading(NamedTuple):
    text: str


class Text(NamedTuple):
    text: str
    style: Literal["body", "lead", "note", "error"] = "body"


class Hyperlink(NamedTuple):
    label: str
    url: str  # relative to the site


class Item(NamedTuple):
    label: str
    action: str
    icon: str = ""  # a file in assets/art/icons, without its ending
    detail: str = ""  # a smaller second line


class Menu(NamedTuple):
    items: tuple[Item, ...]


class Switch(NamedTuple):
    """Shows a check mark when on."""

    label: str
    action: str
    on: bool
    detail: str = ""


class Choice(NamedTuple):
    """One of a few, side by side. The chosen one shows a check mark; all are grey if disabled."""

    label: str
    options: tuple[Button, ...]
    chosen: int
    enabled: bool = True


class Field(NamedTuple):
    """One line of text. It has the focus when its sheet opens."""

    name: str
    label: str
    value: str = ""
    numeric: bool = False
    error: str = ""
    optional: bool = False  # on a phone, wait for a tap: the keyboard would hide the sheet


class Figure(NamedTuple):
    label: str
    value: str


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


class Bar(NamedTuple):
    value: int
    won: bool


class Chart(NamedTuple):
    caption: str
    summary: str  # the same facts in words, for a screen reader
    bars: tuple[Bar, ...]  # at most 30, oldest first
    top: int


class Day(NamedTuple):
    number: int
    label: str  # the whole date and its result, for a screen reader
    action: str  # empty for a day that has not come
    result: Literal["", "played", "won"] = ""
    today: bool = False


class Calendar(NamedTuple):
    title: str
    first_weekday: int  # of the 1st; Monday is 0
    days: tuple[Day, ...]
    earlier: str  # actions, empty where there is no such month
    later: str


class Tile(NamedTuple):
    """A game in the chooser."""

    title: str
    picture: str  # assets/art/tiles/<picture>.svg
    tagline: str
    facts: tuple[str, ...]
    action: str  # of the tile as a whole
    extra: Button
    current: bool = False


class Tiles(NamedTuple):
    tiles: tuple[Tile, ...]


Block = (
    Heading
    | Text
    | Hyperlink
    | Menu
    | Switch
    | Choice
    | Field
    | Figures
    | Grid
    | Examples
    | Chart
    | Calendar
    | Tiles
)


class Sheet(NamedTuple):
    name: str  # a sheet shown again under the same name keeps its focus and its scroll
    title: str
    blocks: tuple[Block, ...]
    buttons: tuple[Button, ...] = ()  # along the foot; Enter takes the primary one
    back: str = ""  # the action of a back arrow beside the title
    picture: str = ""  # a tile's picture, as a band above the title
