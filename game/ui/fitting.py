"""The panel that lists cards beside a selected place, and where the panel goes.

No one spot is free on every screen at every point of a game. So the panel is tried in several
shapes and spots, each with a cost for what it would hide, and the cheapest is taken. Hiding a place
in `Candidates.about` costs the most. Among equals, the spot nearest the selection wins.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil, dist, inf
from typing import NamedTuple

from .message import Measure
from .scene import GOLD, MIST, SOLID, Box, Face, Panel, Sprite, Words, Writing
from .table import Candidates, Layout
from .zones import Zones

# The cost of hiding a square point of the selection, the message, a card, or other text.
_SUBJECT, _MESSAGE, _CARD, _ASIDE = 10_000, 200, 100, 4
_PAD, _TITLE, _TYPE = 6, 17, 13


class _Shape(NamedTuple):
    """A grid of small cards, in which each group starts a line with its title."""

    chip: Box
    columns: int
    indent: int  # the columns that a title takes
    hanging: int  # the column at which a group's further lines start
    charge: int  # the cost of a square point, which is higher if the shape is harder to read

    def cells(self, counts: Iterable[int]) -> Iterator[list[Box]]:
        """For groups of these sizes, the place of each title and then those of its cards."""
        chip, line = self.chip, 0
        for count in counts:
            boxes, column = [Box(0, line * chip.h, self.indent * chip.w, chip.h)], self.indent
            for _card in range(max(1, count)):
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
    measure: Measure,
) -> tuple[Box, list[Sprite | Writing]]:
    groups = candidates.groups
    first, *others = (p for name in candidates.about for p in layout.places if p.name == name)
    lifted = first.whole.inset(-4, -0.2 * first.whole.w) if first.card else first.whole
    subjects = lifted, *(place.whole for place in others)
    costs = (
        *((box, _SUBJECT) for box in subjects),
        *((place.box, _CARD) for place in layout.places if place.card or place.in_play),
        *((shown.box, _ASIDE) for shown in layout.captions),
        *((message, _MESSAGE), (at.title, _ASIDE), (at.figures, _ASIDE)),
    )
    titles = max(measure(Words(group.title, _TYPE)) for group in groups)
    counts = tuple(len(group.cards) for group in groups)
    shape, panel = _cheapest(counts, titles, at, costs, (*subjects, message))
    return panel, list(_parts(panel, shape, candidates, at.unit))


@lru_cache(maxsize=1)  # a drag composes a scene in every frame
def _cheapest(
    counts: tuple[int, ...],
    titles: float,
    at: Zones,
    costs: tuple[tuple[Box, int], ...],
    neighbours: tuple[Box, ...],
) -> tuple[_Shape, Box]:
    sizes = {shape: _size(shape, counts, at.unit) for shape in _shapes(titles, at.unit)}
    charges = {shape: shape.charge * size.area for shape, size in sizes.items()}
    least, best = inf, None
    for shape in sorted(sizes, key=charges.__getitem__):
        for panel in _spots(sizes[shape], at, neighbours):
            cost = charges[shape] + _SUBJECT * round(panel.area - panel.overlap(at.room))
            cost += round(dist(panel.centre, neighbours[0].centre))
            for box, each in costs:
                if cost >= least:
                    break
                cost += each * panel.overlap(box)
            if cost < least:
                least, best = cost, (shape, panel)
    assert best
    return best


def _shapes(titles: float, unit: float) -> Iterator[_Shape]:
    for w, h, charge in ((36, 27, 1), (27, 21, 3)):
        chip, indent = Box(0, 0, w * unit, h * unit), min(3, ceil(1.05 * titles / w))
        yield from (_Shape(chip, indent + cards, indent, indent, charge) for cards in (8, 7, 6, 5))
        yield from (_Shape(chip, columns, indent, 0, charge + 1) for columns in (7, 5, 4))


def _size(shape: _Shape, counts: Iterable[int], unit: float) -> Box:
    boxes = [box for group in shape.cells(counts) for box in group]
    w = max(4 * shape.chip.w, *(box.right for box in boxes))
    return Box(0, 0, w + 2 * _PAD * unit, boxes[-1].bottom + (2 * _PAD + _TITLE) * unit)


def _spots(size: Box, at: Zones, neighbours: tuple[Box, ...]) -> Iterator[Box]:
    """Spots to try: against the edges of the table and the room, or beside a neighbour."""
    table, room = at.table, at.room
    xs = [table.centre[0] - size.w / 2, table.x, table.right - size.w, room.x, room.right - size.w]
    xs += [x for box in neighbours for x in (box.x - size.w - 1, box.right + 1)]
    ys = [table.y, table.bottom - size.h, room.y]
    ys += [y for box in neighbours for y in (box.y - size.h - 1, box.bottom + 1)]
    for y in dict.fromkeys(ys):
        if room.y <= y <= max(room.y, room.bottom - size.h + 0.01):
            yield from (size.moved(x, y) for x in dict.fromkeys(xs))


def _parts(
    panel: Box, shape: _Shape, candidates: Candidates, unit: float
) -> Iterator[Sprite | Writing]:
    inside, size, groups = panel.inset(_PAD * unit, _PAD * unit), _TYPE * unit, candidates.groups
    heading = inside.upper_part(_TITLE * unit).inset(unit, 0).moved(0, -unit)
    yield Sprite(Panel(SOLID, 13 * unit), panel)
    yield Writing(Words(candidates.title, size, GOLD, True, "left"), heading)
    counts = (len(group.cards) for group in groups)
    for group, cells in zip(groups, shape.cells(counts), strict=True):
        title, *chips = (cell.moved(inside.x, inside.y + _TITLE * unit) for cell in cells)
        if group.title:
            yield Writing(Words(group.title, size, MIST, align="left"), title.inset(unit, 0))
        for card, chip in zip(group.cards, chips, strict=False):
            yield Sprite(Face(card, "gone" if group.gone else ""), chip.inset(unit, unit))
        if not group.cards:
            yield Writing(Words("—", size, MIST), chips[0])
