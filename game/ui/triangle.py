"""The shape that Mountain and Pyramid share: seven rows under a point, a stock and a waste.

The piles go under the base where there is height for them, and otherwise in the empty corner
beside the point. There they stay above the base and well clear of the slope, so that the waste
never looks like one more card of a row.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from .piles import Piles
from .scene import TARGET, Box

ROWS = 7
ASPECT = 1.4
SMALLEST_TARGET = 24.5
NARROWEST = 34  # cards shrink no further than this to keep their rows a target apart

T = TypeVar("T")


class Triangle(NamedTuple):
    apex: Box
    step: float  # from one row to the next
    piles: Piles

    def box(self, row: int, index: int) -> Box:
        """Rows count from 1 at the top, and so do the places along them."""
        across = (index - (row + 1) / 2) * self.apex.w
        return self.apex.moved(across, (row - 1) * self.step)

    def strip(self, box: Box) -> Box:
        """The part of a card that shows above the next row."""
        return box.upper_part(min(box.h, self.step))

    @property
    def corner(self) -> Box:
        """An empty space beside the point, on the side away from the piles."""
        apex = self.apex
        x = apex.x - 3 * apex.w if self.piles.stock.x > apex.x else apex.right + 0.1 * apex.w
        return Box(x, apex.y, 2.9 * apex.w, self.step)


def arrange(area: Box, loosest: float, left_handed: bool, buttons: int = 0) -> Triangle:
    """The largest triangle that fits, its rows overlapping and at most `loosest` cards apart.

    The first of the `buttons` goes by the waste, and a second by the stock.
    """
    area = area.upper_part(area.h * 0.985)  # leave room for the stock's count, below the stock
    # A card's index must show. Where there is room, more of the card and the landscape does too.
    tightest = 0.42 if area.h < 500 else 0.56
    tall = ASPECT * (1 + (ROWS - 1) * tightest)
    tallest = area.h - (ROWS - 1) * SMALLEST_TARGET
    beside = min(area.w / 8, area.h / tall, max(NARROWEST, tallest / ASPECT))
    below = min(area.w / ROWS, area.h / (tall + ASPECT * 1.3))
    if below >= 0.9 * beside and below * ASPECT * tightest >= SMALLEST_TARGET:
        triangle = _piles_below(area, below, tightest, loosest, buttons)
    else:
        triangle = _piles_beside(area, max(beside, 1), loosest, buttons)
    if not left_handed:
        return triangle
    apex, *piles = (box.mirrored(area) for box in (triangle.apex, *triangle.piles))
    return Triangle(apex, triangle.step, Piles(*piles))


def in_rows(places: Sequence[T]) -> list[Sequence[T]]:
    """The 28 places of a triangle, given from the point down, as its rows."""
    return [places[row * (row - 1) // 2 : row * (row + 1) // 2] for row in range(1, ROWS + 1)]


def pictogram(done: int, filled: str, unfilled: str, sky: str) -> str:
    """A hill of 28 squares, one for each card, which fills from the bottom."""
    lines = []
    for width in (10, 8, 6, 4):
        lines.append((filled * min(done, width)).ljust(width, unfilled).center(10, sky))
        done = max(0, done - width)
    return "\n".join(reversed(lines))


def _pile_gap(w: float) -> float:
    """Wide enough that a near miss of a pile's card does not draw."""
    return max(0.16 * w, min(10, 0.3 * w))


def _piles_below(area: Box, w: float, tightest: float, loosest: float, buttons: int) -> Triangle:
    h = w * ASPECT
    spare = area.h - h * (2.3 + (ROWS - 1) * tightest)
    grown = max(0, min(0.4, spare / h / 2))  # spare height first enlarges the piles
    spare -= grown * h
    step = min(loosest * h, tightest * h + spare / (ROWS - 1))
    spare -= (step - tightest * h) * (ROWS - 1)
    apex = Box(area.centre[0] - w / 2, area.y + spare * 0.45, w, h)
    pile_w, pile_h = w * (1 + grown), h * (1 + grown)
    right = apex.right + 3 * w - max(grown, 0.1) * w
    last = Box(right - pile_w, area.bottom - pile_h - spare * 0.3, pile_w, pile_h)
    by_stock = last.right_part(max(TARGET, pile_w))
    gap = _pile_gap(pile_w)
    stock = last.moved(-by_stock.w - gap, 0) if buttons > 1 else last
    waste = stock.moved(-pile_w - gap, 0)
    side = max(TARGET, 0.7 * pile_w)
    by_waste = waste.centred(side, side)._replace(x=waste.x - gap - side)
    return Triangle(apex, step, Piles(stock, waste, by_stock, by_waste))


def _piles_beside(area: Box, w: float, loosest: float, buttons: int) -> Triangle:
    card = Box(0, 0, w, w * ASPECT)
    step = min(loosest * card.h, max(1, area.h - card.h) / (ROWS - 1))
    margin = 0.45 * w
    target = min(TARGET, area.h / 4.9, area.w / 6.5) if buttons else 0  # less in a small window
    column = max(w + _pile_gap(w), target)
    button = max(target, 0.5 * w) if buttons else 0
    dock = Box(0, 0, 2 * column, card.h + _pile_gap(w) + button)

    alongside = min(ROWS, ceil(dock.h / step))
    reach = alongside * w / 2 + margin + dock.w  # from the triangle's middle
    middle = min(area.centre[0], area.right - reach)
    if middle - ROWS * w / 2 < area.x and w > 2:
        return _piles_beside(area, 0.97 * w, loosest, buttons)
    apex = area.centred(w, card.h + step * (ROWS - 1))._replace(x=middle - w / 2, h=card.h)

    # The piles slide down the slope, towards the thumb, until a row is in their way.
    left = min(area.right, apex.right + 6.2 * w) - dock.w
    rows_clear = min(ROWS - 1, int(2 * (left - margin - middle) / w))
    dock = dock.moved(left, apex.y + max(0, step * rows_clear - dock.h))
    stock, waste = (
        half.upper_part(card.h).centred(w, card.h)
        for half in (dock.right_part(column), dock.left_part(column))
    )
    foot = dock.lower_part(button)
    return Triangle(
        apex, step, Piles(stock, waste, foot.right_part(column), foot.left_part(column))
    )
