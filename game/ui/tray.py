"""A stock and a waste that are laid open, on a tray below or beside a triangle of cards.

The tray has a lane for each pile. The pile stands at the lane's head, and its other cards follow
like lines of print, in the order in which they would come into play. The waste's cards that are out
of reach stay folded under its last one. Measures are in widths of a card on the table.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from ..core.cards import Card
from ..core.words import _, ngettext, sentences
from .piles import Piles, badge, pile
from .scene import GLASS, MIST, Box, Caption, Face, Icon, Panel, Piece, Sprite, Words, Writing
from .table import Layout, listed
from .triangle import ASPECT, SMALLEST_TARGET, Triangle

_PAD, _GAP, _TITLE, _ARROW, _BUTTON = 0.14, 0.2, 0.36, 0.3, 1.0
_TIGHT, _LOOSE, _CLEAR = 0.44, 0.72, 1.14  # the step between rows or lines, in card heights
_SCALES = 1, 0.88, 0.76, 0.66, 0.56  # the sizes to try for the cards that follow a head
_NARROWEST = 28  # points, below which cards do not shrink to keep the rows a target apart
_LEGIBLE = 9  # points, below which a title is left out


class Lane(NamedTuple):
    head: Box
    box: Box  # for the cards that follow the head
    columns: int
    lines: int

    def cells(self, count: int, short: int = 0) -> list[Box]:
        """Boxes for the head and the cards after it. The first line has `short` fewer cards."""
        columns = max(self.columns, ceil((count - 1) / self.lines))  # An overfull lane shrinks.
        w = self.box.w / columns
        # A narrow card is made a little taller, so that it gets the design with the largest rank.
        card = self.box.left_part(w).upper_part(w * (ASPECT if w > _NARROWEST else 1.52))
        step = _CLEAR * ASPECT * w
        places = (n if n + short < columns else n + short for n in range(count - 1))
        return [self.head, *(card.moved(n % columns * w, n // columns * step) for n in places)]


class Tray(NamedTuple):
    shape: Triangle
    panel: Box
    waste: Lane
    stock: Lane

    def added_to(
        self, layout: Layout, stock: Sequence[Card], waste: Sequence[Card], reach: int
    ) -> Layout:
        """Add the tray to a layout. Both piles come top first; `reach` waste cards are shown."""
        unit, folded = self.shape.apex.w, len(waste) - reach
        # The stock's lines are counted from its end, so that a draw moves only the first line.
        ahead = self.stock.cells(len(stock), (1 - len(stock)) % self.stock.columns)
        beneath = self.waste.cells(reach)
        pieces = pile(beneath[-1], [(card, Face(card)) for card in waste[reach - 1 :][::-1]])[:-1]
        pieces += (each for each in layout.pieces if each.card not in (*stock[1:], *waste[1:]))
        pieces += map(Piece, stock[1:], map(Face, stock[1:]), ahead[1:])
        pieces += map(Piece, waste[1:], (Face(card, "covered") for card in waste[1:]), beneath[1:])
        under, words = [Sprite(Panel(GLASS, 0.22 * unit), self.panel)], []
        for title, (head, *cells) in (_("Waste"), beneath), (_("To come"), ahead):
            line = Box(head.x, head.y - _TITLE * unit, self.panel.w / 2, 0.92 * _TITLE * unit)
            if 0.8 * line.h >= _LEGIBLE:
                words.append(Writing(Words(title, 0.8 * line.h, MIST, True, "left"), line))
            starts = (cell.upper_part(0.6 * cell.w) for cell in cells if cell.x == cells[0].x)
            arrows = (start._replace(x=head.right, w=_ARROW * unit) for start in starts)
            under += (Sprite(Icon("next", MIST), arrow) for arrow in arrows)
        return layout._replace(
            pieces=pieces,
            under=(*under, *layout.under),
            badges=badge(f"+{folded}", beneath[-1]) if folded else (),
            words=tuple(words),
            captions=(Caption(_spoken(stock, waste[:reach], folded), self.stock.box),),
            buttons=tuple(each for each in layout.buttons if each[1] == self.shape.piles.by_stock),
        )


def _spoken(stock: Sequence[Card], waste: Sequence[Card], folded: int) -> str:
    more = ngettext("{count} more is buried.", "{count} more are buried.", folded)
    return sentences(
        _("The waste, from the top: {cards}.").format(cards=listed(waste)) if waste else "",
        more.format(count=folded) if folded else "",
        _("The stock, in order: {cards}.").format(cards=listed(stock)) if stock else "",
    )


@lru_cache(maxsize=1)
def arrange(
    area: Box, rows: int, waste: int, stock: int, left_handed: bool, button: bool = False
) -> Tray:
    """The best tray for these numbers of rows and cards, with perhaps a button by the stock.

    It weighs larger cards against rows that can be tapped, and then prefers fewer lines.
    """
    tall, least = ASPECT * (1 + (rows - 1) * _TIGHT), (ASPECT, ASPECT + _BUTTON * button)
    plans = []
    for beside, scale, columns in product((False, True), _SCALES, range(2, 13)):
        lines = [max(1, ceil((count - 1) / columns)) for count in (waste, stock)]
        heights = list(map(max, least, (scale * ASPECT * (1 + (n - 1) * _CLEAR) for n in lines)))
        w, h = 2 * _PAD + 1 + _ARROW + columns * scale, sum(heights) + 2 * (_TITLE + _PAD)
        across, down = (
            (rows + _GAP + w, max(tall, h)) if beside else (max(rows, w), tall + _GAP + h)
        )
        unit = min(area.w / across, area.h / down, min(area.w, area.h) / 4.6)
        spare = area.h - (rows - 1) * SMALLEST_TARGET  # if every row is to be a target
        unit = min(unit, max(_NARROWEST, spare / (ASPECT if beside else ASPECT + _GAP + h)))
        for_rows = area.h - unit * (ASPECT if beside else ASPECT + _GAP + h)
        roominess = min(1, for_rows / ((rows - 1) * SMALLEST_TARGET)) if rows > 1 else 1
        merit = unit * scale**0.4 * 0.97 ** sum(lines) * roominess**0.5
        plans.append((merit, -w, -h, beside, unit, columns, lines, heights))
    _merit, w, h, beside, unit, columns, lines, heights = max(plans)
    w, h = -w * unit, -h * unit
    if beside:
        both = area.centred(min(area.w, w + (rows + 1) * unit), area.h)
        panel, rest = both.right_part(w).centred(w, h), both.left_part(both.w - w - _GAP * unit)
        if left_handed:
            panel, rest = panel.mirrored(area), rest.mirrored(area)
    else:
        panel, rest = area.lower_part(h).centred(w, h), area.upper_part(area.h - h - _GAP * unit)
    step = min(_LOOSE * ASPECT * unit, (rest.h - ASPECT * unit) / max(1, rows - 1))
    apex = rest.centred(unit, ASPECT * unit + (rows - 1) * step).upper_part(ASPECT * unit)

    lanes, box = [], panel.inset(_PAD * unit, 0).upper_part(0)
    for height, count in zip(heights, lines, strict=True):
        box = box._replace(y=box.bottom + (_PAD / 2 + _TITLE) * unit, h=height * unit)
        head = box.left_part(unit).upper_part(apex.h)
        lanes.append(Lane(head, box.right_part(box.w - (1 + _ARROW) * unit), columns, count))
    by_stock = head.moved(0, head.h + 0.1 * unit).upper_part((_BUTTON - 0.1) * unit)
    return Tray(Triangle(apex, step, Piles(head, lanes[0].head, by_stock, panel)), panel, *lanes)
