"""One description of the screen, for painting, hit tests, the keyboard and screen readers."""

from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle, in points."""

    x: float
    y: float
    w: float
    h: float


class Control(NamedTuple):
    """Something that can be pressed: a place on the table, or a button."""

    name: str
    box: Box
    label: str
    enabled: bool = True


class Byline(NamedTuple):
    """A player's name. The host draws it, since our typeface does not have every script."""

    text: str
    box: Box
    size: float
    colour: str


class Scene(NamedTuple):
    places: tuple[Control, ...]
    buttons: tuple[Control, ...]
    byline: Byline | None
    dark: bool
    four_colour: bool
    reduced_motion: bool
