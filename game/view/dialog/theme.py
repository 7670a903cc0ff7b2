"""The colours of a sheet. web/page/theme.css has the same ones."""

from typing import NamedTuple

STAR = "#d9950a"
NIGHT = "#1d2440"


class Theme(NamedTuple):
    paper: str
    well: str  # behind rows, figures and examples
    hover: str  # translucent, over whatever the mouse is on
    line: str
    edge: str  # of a control, and of words that are disabled
    ink: str
    muted: str
    accent: str
    primary: str
    danger: str
    mark: str  # behind the marked row of a table
    veil: str


LIGHT = Theme(
    paper="#fffdf8",
    well="#f5efe2",
    hover="#a37b1e1c",
    line="#e3dbc8",
    edge="#7c7f92",
    ink="#1d2440",
    muted="#565c77",
    accent="#1f6f78",
    primary="#232a54",
    danger="#b23a26",
    mark="#ffedc2",
    veil="#12162e8c",
)
DARK = Theme(
    paper="#1d2440",
    well="#293156",
    hover="#a3b0ff1c",
    line="#3a436e",
    edge="#8b92b8",
    ink="#f8f3e6",
    muted="#b7bcd6",
    accent="#84d4d0",
    primary="#ffcf6b",
    danger="#ffa08c",
    mark="#26475f",
    veil="#080a1aa6",
)


class DialogStyle(NamedTuple):
    theme: Theme
    scale: float  # pixels to one of a sheet's units, which are points except in a huge window
    four_colour: bool
