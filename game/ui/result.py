"""A finished game's result, as it is shown on the table.

The panel takes the place of the heading, and the table makes room for it, so the final position
stays in view. On a phone that is the end of the screen away from the stock, where a thumb may still
be tapping. Its parts come in turn: the headline, each star, and then the figures and the buttons.
"""

from math import inf
from typing import NamedTuple

from ..core.words import ngettext
from .blocks import Figure
from .message import Measure, lines
from .scene import TARGET, Box
from .table import Tool
from .zones import Zones

PAUSE, BEAT = 0.6, 0.35  # seconds to see the last move, and from one part to the next
HEADLINE, NOTE = 26, 14  # sizes of type
_PAD, _SMALLEST = 8, 0.5


class ResultPanel(NamedTuple):
    headline: str
    stars: tuple[bool, ...] = ()  # for a daily, whether each star is earned
    figures: tuple[Figure, ...] = ()  # three at most
    note: str = ""  # a sentence or two
    tools: tuple[Tool, ...] = ()  # up to three, of which one is urgent
    glad: bool = False  # the cards celebrate

    @property
    def steps(self) -> int:
        return 2 + sum(self.stars)

    @property
    def main(self) -> str:
        """The name of the button that takes the keyboard's focus."""
        return max(self.tools, key=lambda tool: tool.urgent).name if self.tools else ""

    @property
    def stars_spoken(self) -> str:
        told = ngettext("{count} star of {most}", "{count} stars of {most}", sum(self.stars))
        return told.format(count=sum(self.stars), most=len(self.stars)) if self.stars else ""

    @property
    def spoken(self) -> str:
        figures = (figure.spoken for figure in self.figures)
        return "\n".join(filter(None, (self.headline, self.stars_spoken, *figures, self.note)))


class Reveal:
    """How much of the result is in view. Times are by the stage's clock."""

    def __init__(self) -> None:
        self.panel: ResultPanel | None = None
        self.step = 0  # how many of the panel's parts have appeared
        self.celebrating = False  # until the player touches the cards
        self._began = 0.0

    @property
    def complete(self) -> bool:
        return self.panel is not None and self.step >= self.panel.steps

    @property
    def due(self) -> float | None:
        """The time at which the next part appears, or None if none is to come."""
        return self._began + PAUSE + BEAT * self.step if self.panel and not self.complete else None

    def follow(self, panel: ResultPanel | None, now: float, old_news: bool) -> None:
        """Track the mode's result, revealing its parts on time. `old_news` is shown at once."""
        if not (panel and self.panel):
            self._began, self.step, self.celebrating = now, 0, bool(panel and panel.glad)
        self.panel = panel
        if old_news:
            self.celebrating = False
            self.skip()
        while (due := self.due) is not None and now >= due:
            self.step += 1

    def skip(self) -> None:
        self._began = -inf


class ResultZones(NamedTuple):
    panel: Box
    deal: Box
    headline: Box
    stars: Box
    figures: Box
    note: Box
    buttons: list[Box]
    scale: float  # the scale of all but the buttons, which is below the unit on a short screen


def make_room(result: ResultPanel, at: Zones, measure: Measure) -> tuple[ResultZones, Zones]:
    """The panel's parts, and the zones that it leaves. Messages go at the top of the table."""
    room, unit, gap = at.room, at.unit, 6 * at.unit
    if at.toolbar.y >= room.bottom:
        top = room.upper_part(0.39 * room.h)
        parts = _fill(result, top.centred(min(top.w, 480 * unit), top.h), unit, measure)
        table = at.table.lower_part(at.table.bottom - parts.panel.bottom - gap)
    else:
        side = room.left_part(min(320 * unit, max(0.32 * room.w, min(190, 0.42 * room.w))))
        table = room.right_part(room.w - side.w - gap).inset(0, room.bottom - at.table.bottom)
        if at.toolbar.x < room.x:
            side, table = side.mirrored(room), table.mirrored(room)
        height = _fill(result, side, unit, measure).panel.h
        parts = _fill(result, side.moved(0, (side.h - height) / 2), unit, measure)
    strips = (table.upper_part(height * unit) for height in (50, 2 * TARGET, 3 * TARGET))
    messages = tuple(strip.centred(min(strip.w, 560 * unit), strip.h) for strip in strips)
    return parts, at._replace(title=parts.deal, table=table, messages=messages)


def _fill(result: ResultPanel, space: Box, unit: float, measure: Measure) -> ResultZones:
    """Lay out the panel from the top of `space` down, shrinking its text to fit."""
    inside = space.inset(_PAD * unit, _PAD * unit)
    width, button = inside.w / unit, (TARGET + 4) * unit
    abreast = bool(result.stars and result.figures) and width >= 280 and space.h < 260 * unit
    stacked = len(result.tools) > 1 and width < 310 and space.h > 340 * unit
    foot = button * (len(result.tools) if stacked else 1)

    def heights(scale: float) -> tuple[float, ...]:
        headline = min(2, lines(result.headline, HEADLINE * scale, inside.w, measure, bold=True))
        note = lines(result.note, NOTE * scale, inside.w, measure)
        return (
            16 * max(scale, 0.9),
            (8 + 1.15 * HEADLINE * headline) * scale,
            50 * scale if result.stars else 0,
            48 * scale if result.figures and not abreast else 0,
            (12 + 1.2 * NOTE * note if note else 4) * scale,
        )

    scale = unit
    while sum(heights(scale)) + foot > inside.h and scale > _SMALLEST:
        scale *= 0.96
    rows, y = [], inside.y
    for height in heights(scale):
        rows.append(Box(inside.x, y, inside.w, height))
        y = rows[-1].bottom
    deal, headline, stars, figures, note = rows
    if abreast:
        stars, figures = stars.left_part(0.4 * stars.w), stars.right_part(0.6 * stars.w)
    row = Box(inside.x, y, inside.w, button)
    column = [row.moved(0, button * n) for n in reversed(range(len(result.tools)))]
    buttons = column if stacked else row.columns(len(result.tools))
    panel = space.upper_part(y + foot + _PAD * unit - space.y)
    return ResultZones(panel, deal, headline, stars, figures, note, buttons, scale)
