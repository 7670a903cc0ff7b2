"""The shape that Mountain and Pyramid share: seven rows under a point, a stock and a waste."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.cards import Card
from .scene import SOLID, Back, Box, Control, Face, Panel, Piece, Slot, Sprite, Words
from .table import Layout, counted, printed

ROWS = 7
ASPECT = 1.4
SPACED = 1.06  # from one card to the next along a row, in card widths, where rows do not overlap
PILE_PITCH = 1.16
SMALLEST_TARGET = 24.5


class Triangle(NamedTuple):
    apex: Box
    step: float  # from one row to the next
    stock: Box
    waste: Box
    corner: Box  # an empty one, at the top

    def box(self, row: int, index: int) -> Box:
        """Rows count from 1 at the top, and so do the places along them."""
        across = (index - (row + 1) / 2) * _pitch(self.apex, self.step)
        return self.apex.moved(across, (row - 1) * self.step)

    def strip(self, box: Box) -> Box:
        """The part of a card that shows above the next row."""
        return box._replace(h=min(box.h, self.step))


def arrange(area: Box, loosest: float, left_handed: bool) -> Triangle:
    """The largest triangle that fits, its rows at most `loosest` card heights apart."""
    area = area._replace(h=area.h * 0.985)  # a card's mark hangs below it
    # The index must show. Where there is room, so does some of the card and the landscape.
    tightest = 0.42 if area.h < 500 else 0.56
    tall = ASPECT * (1 + (ROWS - 1) * tightest)
    # Beside the apex, the piles need a little more width than the base does.
    beside = min(area.w / 8, area.h / tall, (area.h - (ROWS - 1) * SMALLEST_TARGET) / ASPECT)
    below = min(area.w / (ROWS * (SPACED if loosest > 1 else 1)), area.h / (tall + ASPECT * 1.2))
    if below >= 0.9 * beside:
        triangle = _piles_below(area, max(below, 1), tightest, loosest)
    else:
        triangle = _piles_beside(area, max(beside, 1), loosest)
    if not left_handed:
        return triangle
    stock, waste, corner = (
        box._replace(x=area.x + area.right - box.right)
        for box in (triangle.stock, triangle.waste, triangle.corner)
    )
    return triangle._replace(stock=stock, waste=waste, corner=corner)


def _pitch(card: Box, step: float) -> float:
    """Overlapping cards touch their neighbours, or slivers of the row above would show between."""
    return card.w * (1 if step < card.h else SPACED)


def _piles_below(area: Box, w: float, tightest: float, loosest: float) -> Triangle:
    h = w * ASPECT
    spare = area.h - h * (2.2 + (ROWS - 1) * tightest)
    step = min(loosest * h, tightest * h + spare / (ROWS - 1))
    spare -= (step - tightest * h) * (ROWS - 1)
    grown = max(0, min(0.4, spare / h))  # the piles, which the thumb works, take what is left
    spare -= grown * h
    apex = Box(area.centre[0] - w / 2, area.y + spare * 0.45, w, h)
    pile_w, pile_h = w * (1 + grown), h * (1 + grown)
    right = apex.right + 3 * _pitch(apex, step) - max(grown, 0.1) * w
    stock = Box(right - pile_w, area.bottom - pile_h - spare * 0.3, pile_w, pile_h)
    return _with_piles(apex, step, stock)


def _piles_beside(area: Box, w: float, loosest: float) -> Triangle:
    h = w * ASPECT
    step = min(loosest * h, (area.h - h) / (ROWS - 1))
    apex = area.centred(w, h + step * (ROWS - 1))._replace(h=h)
    right = min(area.right - w * 0.1, apex.right + 5.8 * w)
    # The piles slide down the slope, towards the thumb, until a row is in their way.
    clearance = right - w * (PILE_PITCH + 1.1) - apex.centre[0]
    rows_clear = int(2 * clearance / _pitch(apex, step))
    bottom = apex.y + step * rows_clear - h * 0.08 if rows_clear < ROWS else area.bottom - h * 0.1
    return _with_piles(apex, step, Box(right - w, max(apex.y, bottom - h), w, h))


def _with_piles(apex: Box, step: float, stock: Box) -> Triangle:
    corner = Box(apex.x - 3 * apex.w, apex.y, 2.9 * apex.w, step)
    return Triangle(apex, step, stock, stock.moved(-stock.w * PILE_PITCH, 0), corner)


def lay_piles(
    shape: Triangle, game: str, stock: Sequence[Card], waste: Sequence[Card], playable: bool
) -> Layout:
    """A layout with the stock and the waste, for a game to add its rows to."""
    top = waste[-1] if waste else None
    about = f"{top.name}, {counted(len(waste), 'card')}" if top else "empty"
    places = [
        Control("stock", shape.stock, f"stock, {counted(len(stock), 'card')}"),
        Control(
            "waste",
            shape.waste,
            f"waste, {about}{', playable' * playable}",
            card=top,
        ),
    ]
    pieces = _pile(shape.stock, [(card, Back(game)) for card in reversed(stock)])
    pieces += _pile(
        shape.waste, [(c, Face(c, "playable" if playable and c == top else "")) for c in waste]
    )
    slots = {
        "stock": Sprite(Slot("open" if stock else "dead"), shape.stock),
        "waste": Sprite(Slot("open"), shape.waste),
    }
    size = max(12, shape.stock.w * 0.2)
    badge = shape.stock.centred(size * 2.2, size * 1.5).moved(0, shape.stock.h / 2 - size * 0.45)
    count = (
        Sprite(Panel(SOLID, size), badge),
        Sprite(Words(str(len(stock)), size, bold=True), badge),
    )
    return Layout(places, pieces, slots, shape.stock, shape.apex, count if stock else ())


def _pile(box: Box, cards: Sequence[tuple[Card, Face | Back]]) -> list[Piece]:
    """From the bottom up. The edges of two cards show under the top one."""
    pieces = []
    for height, (card, look) in enumerate(cards, 1):
        depth = len(cards) - height
        offset = min(depth, 2) * box.w * 0.025
        down = offset if isinstance(look, Back) else 0  # or a buried court's robe would show
        pieces.append(Piece(card, look, box.moved(offset, down), shown=depth <= 2))
    return pieces


def draw_rows(
    rows: Sequence[Sequence[Card | None]], stock: Sequence[Card], waste: Sequence[Card]
) -> str:
    lines = ["  " * (ROWS - len(row)) + " ".join(map(printed, row)) for row in rows]
    top = printed(waste[-1]).strip() if waste else "empty"
    return "\n".join([*lines, f"stock {len(stock)}, waste {top}"])
