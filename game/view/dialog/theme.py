"""The colours of a sheet, read from the style sheet that gives the page its own."""

import re
from typing import NamedTuple

from ...core.files import ASSETS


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


def _theme(css: str) -> Theme:
    colours = dict(re.findall(r"--([\w-]+): (#\w+)", css))  # the last of a name wins, as in CSS
    return Theme(*(colours[name] for name in Theme._fields))


_PALETTE = (ASSETS / "palette.css").read_text("utf-8")
LIGHT, DARK = _theme(_PALETTE.partition('[data-theme="dark"]')[0]), _theme(_PALETTE)


class DialogStyle(NamedTuple):
    theme: Theme
    scale: float  # pixels to one of a sheet's units, which are points except in a huge window
    four_colour: bool
