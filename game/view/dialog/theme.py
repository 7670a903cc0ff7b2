"""The colours of a sheet."""

from typing import NamedTuple

from ...ui import palette


class Theme(NamedTuple):
    paper: str
    well: str
    hover: str
    line: str
    edge: str
    ink: str
    muted: str
    accent: str
    primary: str
    danger: str
    mark: str
    veil: str
    star: str
    gold: str
    night: str


LIGHT, DARK = (
    Theme(*(colours[name] for name in Theme._fields))
    for colours in (palette.LIGHT, palette.LIGHT | palette.DARK)
)


class DialogStyle(NamedTuple):
    theme: Theme
    scale: float  # pixels to one of a sheet's units, which are points except in a huge window
    four_colour: bool
