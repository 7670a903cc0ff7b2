"""Lays out a message and its buttons in the smallest zone where it is easy to read."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from .scene import TARGET, Box, Words
from .zones import Zones

_EASY = 13  # the smallest type that is easy to read; a message that needs less tries a larger zone

Measure = Callable[[Words], float]  # the width of some words on one line, in points


class Setting(NamedTuple):
    panel: Box
    words: Box
    buttons: list[Box]


def set_out(
    text: str, buttons: Sequence[float], timeline: bool, at: Zones, measure: Measure
) -> Setting:
    """`buttons` gives each button's preferred width."""
    size = _EASY * at.unit
    settings = list(_settings(buttons, timeline, at))
    for setting in settings:
        if lines(text, size, setting.words.w, measure) * 1.25 * size <= setting.words.h:
            return setting
    return max(settings, key=lambda setting: setting.words.w * setting.words.h)


def _settings(buttons: Sequence[float], timeline: bool, at: Zones) -> Iterator[Setting]:
    """Every layout to try: each zone, with the buttons beside the words and then below them."""
    unit, least = at.unit, TARGET * at.unit
    for panel in at.messages:
        if timeline and panel.w != at.messages[0].w:
            continue  # another width would move the timeline under the finger
        inside = panel.upper_part(panel.h - 9 * unit) if timeline else panel
        words = inside.centred(max(1, inside.w - 20 * unit), inside.h - 2)
        if not buttons:
            yield Setting(panel, words, [])
            continue
        beside = panel.right_part(min(sum(buttons), panel.w))
        if panel.w > 2 * panel.h or panel.h < 2 * least:
            room = words.left_part(max(1, beside.x - words.x))
            yield Setting(panel, room, _shared(beside, buttons, least))
        if panel.h >= 2 * least:
            below = beside.lower_part(least)
            room = words.upper_part(below.y - words.y + 4 * unit)
            yield Setting(panel, room, _shared(below, buttons, least))


def _shared(row: Box, widths: Sequence[float], least: float) -> list[Box]:
    """Share a row among buttons. If it is too short, each shrinks in proportion to its slack."""
    spare = [width - least for width in widths]
    kept = (row.w - least * len(spare)) / sum(spare) if any(spare) else 0
    boxes, x = [], row.x
    for extra in spare:
        boxes.append(row._replace(x=x, w=least + extra * kept))
        x = boxes[-1].right
    return boxes


def lines(text: str, size: float, room: float, measure: Measure, bold: bool = False) -> int:
    """How many lines it takes to set a text in this width. A word that is too long is broken."""
    count, used, room = 0, 0.0, max(1, room)
    for word in text.split():
        width = measure(Words(f"{word} ", size, bold=bold))
        if count and used + width <= room:
            used += width
        else:
            count, used = count + ceil(width / room), width % room
    return count
