"""The open stock: every card still to come, set out like lines of print beside the mountain.

A card keeps its place in the tray until it is drawn, so that a plan made by eye stays where it was.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from ...core.cards import PACK, Card
from ...ui.scene import GLASS, GOLD, Box, Face, Panel, Sprite
from .rules import BASE

_STOCK = len(PACK) - BASE


class Tray(NamedTuple):
    box: Box
    columns: int
    rest: Box  # of the table

    def sprites(self, stock: Sequence[Card]) -> Iterator[Sprite]:
        pad = 0.012 * max(self.box.w, self.box.h)
        inside = self.box.inset(pad, pad)
        cell = Box(
            inside.x, inside.y, inside.w / self.columns, inside.h / ceil(_STOCK / self.columns)
        )
        gap = 0.04 * min(cell.w, cell.h)
        lines_drawn = (_STOCK - len(stock)) // self.columns
        yield Sprite(Panel(GLASS, 2 * pad), self.box.lower_part(self.box.h - lines_drawn * cell.h))
        for index, card in enumerate(stock, _STOCK - len(stock)):
            line, column = divmod(index, self.columns)
            box = cell.moved(column * cell.w, line * cell.h)
            if card == stock[0]:
                yield Sprite(Panel(GOLD, 4 * gap), box.inset(-1.5 * gap, -1.5 * gap))
            yield Sprite(Face(card, bold=True), box.inset(gap, gap))


def make_room(area: Box, left_handed: bool) -> Tray:
    """Along the foot of an upright table, or else down the side away from the piles."""
    gap = 0.015 * max(area.w, area.h)
    if area.h > area.w:
        box = area.lower_part(min(0.33 * area.w, 125 + 0.1 * area.w))
        return Tray(box, 15, area.upper_part(area.h - box.h - gap))
    if area.h < 240:  # too short for nine lines
        box, columns = area.left_part(min(0.4 * area.w, area.h * 1.15)), 9
    else:
        box, columns = area.left_part(min(0.29 * area.w, 0.62 * area.h, 100 + 0.15 * area.w)), 5
        box = box.centred(box.w, min(area.h, 1.75 * box.w))
    rest = area.right_part(area.w - box.w - gap)
    if left_handed:
        return Tray(box.mirrored(area), columns, rest.mirrored(area))
    return Tray(box, columns, rest)
