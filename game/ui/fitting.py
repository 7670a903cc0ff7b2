"""The panel of the cards that would fit a place, and where it goes.

No one spot is free on every screen at every point of a game. So the panel is tried in several
shapes and spots, each charged for what it would hide, and the cheapest is taken. The places that
it is about cost more than anything else could.
"""

from collections.abc import Callable, Iterator
from math import ceil
from typing import NamedTuple

from ..core.words import _
from .scene import GOLD, MIST, SOLID, Box, Face, Panel, Sprite, Words, Writing
from .table import Candidates, Group, Layout
from .zones import Zones

# The cost of hiding a square point of each.
_SUBJECT, _MESSAGE, _CARD, _HEADING = 10_000, 200, 30, 4
_PAD, _TITLE, _TYPE = 6, 17, 13


class _Shape(NamedTuple):
    """A grid of small cards, in which each group starts a line with its title."""

    chip: Box
    columns: int
    indent: int  # the columns that a title takes
    hanging: int  # where the further lines of a group start
    charge: int  # for each square point: more where it is harder to read

    def cells(self, groups: tuple[Group, ...]) -> Iterator[list[Box]]:
        """For each group, the place of its title and then those of its cards."""
        chip, line = self.chip, 0
        for group in groups:
            boxes, column = [Box(0, line * chip.h, self.indent * chip.w, chip.h)], self.indent
            for _card in range(max(1, len(group.cards))):
                if column >= self.columns:
                    line, column = line + 1, self.hanging
                boxes.append(chip.moved(column * chip.w, line * chip.h))
                column += 1
            line += 1
            yield boxes


def fit_panel(
    candidates: Candidates,
    layout: Layout,
    at: Zones,
    message: Box,
    measure: Callable[[Words], float],
) -> tuple[Box, list[Sprite | Writing]]:
    unit, groups = at.unit, candidates.groups
    subjects = [place.whole for place in layout.places if place.name in candidates.about]
    costs = [(box, _SUBJECT) for box in subjects]
    costs += [(shown.box, _CARD) for shown in layout.captions]
    costs += [(place.box, _CARD) for place in layout.places if place.card]
    costs += [(message, _MESSAGE), (at.title, _HEADING), (at.figures, _HEADING)]
    titles = max(measure(Words(group.title, _TYPE)) for group in groups)

    def cost(option: tuple[_Shape, Box]) -> int:
        shape, panel = option
        area = panel.w * panel.h
        hidden = sum(each * panel.overlap(box) for box, each in costs)
        return round(shape.charge * area + hidden + _SUBJECT * (area - panel.overlap(at.room)))

    options = (
        (shape, panel)
        for shape in _shapes(titles, unit)
        for panel in _spots(_size(shape, groups, unit), at, [*subjects, message])
    )
    shape, panel = min(options, key=cost)
    return panel, list(_parts(panel, shape, groups, unit))


def _shapes(titles: float, unit: float) -> Iterator[_Shape]:
    for w, h, charge in ((36, 27, 1), (27, 21, 3)):
        chip, indent = Box(0, 0, w * unit, h * unit), min(3, ceil((titles + 2) / w))
        yield from (_Shape(chip, indent + cards, indent, indent, charge) for cards in (8, 7, 6, 5))
        yield from (_Shape(chip, columns, indent, 0, charge + 1) for columns in (7, 5, 4))


def _size(shape: _Shape, groups: tuple[Group, ...], unit: float) -> Box:
    boxes = [box for group in shape.cells(groups) for box in group]
    w = max(4 * shape.chip.w, *(box.right for box in boxes))
    return Box(0, 0, w + 2 * _PAD * unit, boxes[-1].bottom + (2 * _PAD + _TITLE) * unit)


def _spots(size: Box, at: Zones, neighbours: list[Box]) -> Iterator[Box]:
    """Against the edges of the table and of the room, or just clear of what must show."""
    table, room, gap = at.table, at.room, 4 * at.unit
    xs = [table.centre[0] - size.w / 2, table.x, table.right - size.w, room.x, room.right - size.w]
    ys = [table.y, table.bottom - size.h, room.y]
    ys += [y for box in neighbours for y in (box.y - size.h - gap, box.bottom + gap)]
    for y in dict.fromkeys(ys):
        if room.y <= y <= max(room.y, room.bottom - size.h + 0.01):
            yield from (size.moved(x, y) for x in dict.fromkeys(xs))


def _parts(
    panel: Box, shape: _Shape, groups: tuple[Group, ...], unit: float
) -> Iterator[Sprite | Writing]:
    inside, size = panel.inset(_PAD * unit, _PAD * unit), _TYPE * unit
    heading = inside.upper_part(_TITLE * unit).inset(unit, 0).moved(0, -unit)
    yield Sprite(Panel(SOLID, 13 * unit), panel)
    yield Writing(Words(_("These would fit there"), size, GOLD, True, "left"), heading)
    for group, cells in zip(groups, shape.cells(groups), strict=True):
        title, *chips = (cell.moved(inside.x, inside.y + _TITLE * unit) for cell in cells)
        yield Writing(Words(group.title, size, MIST, align="left"), title.inset(unit, 0))
        for card, chip in zip(group.cards, chips, strict=False):
            yield Sprite(Face(card, "gone" if group.gone else ""), chip.inset(unit, unit))
        if not group.cards:
            yield Writing(Words("—", size, MIST), chips[0])
