"""How a screen is shared out between the table and what surrounds it.

Upright, the heading and the message line are along the top and the toolbar is along the foot.
Sideways, the toolbar is down the side of the playing hand. A phone too short for one column of
buttons has two, and its heading and messages move to the other side, so that the cards get the
whole height. In a window smaller than any phone, such as a zoomed one, the toolbar, heading and
messages shrink instead. No zone ever lies over the table, so nothing that is said can hide a card.
"""

from typing import NamedTuple

from ..core.settings import Settings
from .events import Viewport
from .scene import TARGET, Box

_MOST_TOOLS = 7
_PHONE = 600  # an upright screen narrower than this, in points, is a phone
_LEAST_UPRIGHT, _LEAST_WIDE, _LEAST_HIGH = 480, 560, 232  # the smallest phone's usable points


class Zones(NamedTuple):
    unit: float  # the scale of everything but the cards, where a phone is 1
    title: Box
    figures: Box
    messages: tuple[Box, ...]  # zones for a message, smallest first; the last covers the heading
    table: Box
    toolbar: Box
    room: Box  # all but the toolbar

    @property
    def targets(self) -> Box:
        """The part of the toolbar that takes presses. A near miss of a card falls on the rest."""
        bar = self.toolbar
        if bar.y >= self.room.bottom:
            return bar.lower_part(TARGET * self.unit)
        part = bar.right_part if bar.x > self.room.x else bar.left_part
        return part(bar.w - 8 * self.unit)


def big_cards(settings: Settings, viewport: Viewport) -> bool:
    """Whether Big Cards is in effect. Until the player chooses, it is on an upright phone."""
    if settings.big_cards is None:
        return viewport.width < min(_PHONE, viewport.height)
    return settings.big_cards


def zones(viewport: Viewport, left_handed: bool, needs_width: bool) -> Zones:
    top, right, bottom, left = viewport.insets
    safe = Box(left, top, viewport.width - left - right, viewport.height - top - bottom)
    upright = safe.h >= safe.w
    natural = min(safe.w / (_PHONE if upright else 1000), safe.h / 690)
    # A larger font grows the chrome, up to the share of the screen that it has on a small phone.
    most = min(min(safe.w, safe.h) / 320, max(safe.w, safe.h) / 568)
    unit = max(1, natural, min(viewport.text_scale, most))
    gap = (4 if min(safe.w, safe.h) < 360 else 6) * unit
    inside = safe.inset(gap, gap)
    if upright:
        cramped = safe.h < _LEAST_UPRIGHT
        return _upright(inside, max(0.5, safe.h / _LEAST_UPRIGHT) if cramped else unit, gap)
    room_for_tools = inside.h / (_MOST_TOOLS * TARGET)
    short = room_for_tools < 1
    if short and (viewport.width < _LEAST_WIDE or viewport.height < _LEAST_HIGH):
        unit, short = max(0.5, min(room_for_tools, inside.w / 440)), False
    wide = 96 if short else 54 * unit
    if left_handed:
        toolbar, room = inside.left_part(wide), inside.right_part(inside.w - wide - gap)
    else:
        toolbar, room = inside.right_part(wide), inside.left_part(inside.w - wide - gap)
    toolbar = toolbar.centred(wide, min(inside.h, 440 * unit))
    if short and not needs_width:
        return _beside_the_table(room, toolbar, gap, left_handed)
    return _over_the_table(room, toolbar, unit, gap)


def _upright(inside: Box, unit: float, gap: float) -> Zones:
    toolbar = inside.lower_part(56 * unit).centred(min(inside.w, 480 * unit), 56 * unit)
    room = inside.upper_part(inside.h - toolbar.h - gap)
    top = room.upper_part((TARGET + 50) * unit + gap / 2)
    line = top.lower_part(50 * unit).centred(min(top.w, 560 * unit), 50 * unit)
    title, figures = _heading(room, unit, gap)
    return Zones(unit, title, figures, (line, top), _below(top, room, unit, gap), toolbar, room)


def _over_the_table(room: Box, toolbar: Box, unit: float, gap: float) -> Zones:
    bar = room.upper_part(TARGET * unit)
    title, figures = _heading(room, unit, gap)
    line = bar.left_part(figures.x - bar.x - gap)
    if figures.x - title.right >= 330 * unit:
        line = line.right_part(line.right - title.right)
    line = line.centred(min(line.w, 560 * unit), line.h)
    return Zones(unit, title, figures, (line, bar), _below(bar, room, unit, gap), toolbar, room)


def _beside_the_table(room: Box, toolbar: Box, gap: float, left_handed: bool) -> Zones:
    wide = min(0.33 * room.w, 200)
    if left_handed:
        column, table = room.right_part(wide), room.left_part(room.w - wide - gap)
    else:
        column, table = room.left_part(wide), room.right_part(room.w - wide - gap)
    title = column.upper_part(TARGET).inset(gap, 0)
    figures = column.upper_part(TARGET).moved(0, TARGET)
    heights = 1.5 * TARGET, 2 * TARGET, column.h - 2 * TARGET, column.h
    return Zones(1, title, figures, tuple(map(column.lower_part, heights)), table, toolbar, room)


def _heading(room: Box, unit: float, gap: float) -> tuple[Box, Box]:
    bar = room.upper_part(TARGET * unit)
    figures = bar.right_part(min(190 * unit, 0.56 * bar.w))
    widest = 200 * unit if room.w > room.h else bar.w
    return bar.moved(gap, 0).left_part(min(widest, figures.x - bar.x - gap)), figures


def _below(top: Box, room: Box, unit: float, gap: float) -> Box:
    table = room.lower_part(room.h - top.h - gap)
    return table.inset(gap, gap) if unit > 1 else table
