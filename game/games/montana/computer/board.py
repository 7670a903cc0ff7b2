"""Montana's table as bytes, with the solver's weights in tables that those bytes index.

Each row has a wall before it, and the last has one after it too, so every place has something on
both sides. A heuristic is a sum of small terms, and a move changes only the few terms that are near
the card's old and new places.
"""

from functools import lru_cache
from struct import Struct

from ....core.cards import KING
from ..rules import COLUMNS, ROWS, TWOS, Montana
from .heuristic import (
    BESIDE,
    CARD,
    FOLLOWING,
    GAP_AFTER,
    GAP_AFTER_HOME,
    HOME,
    IN_A_FREE_ROW,
    IN_ITS_PLACE,
    IN_ITS_ROW,
)
from .rows import BYTES, CODES, GAP, RANK_BITS

WALL = 1  # the code of an ace, which is never on the table
WIDTH = COLUMNS + 1
SIZE = ROWS * WIDTH + 1
TWO_CODES = bytes(CODES[two] for two in TWOS)

_RANKS = [code & RANK_BITS for code in range(len(BYTES))]
_COLUMNS = [place % WIDTH - 1 for place in range(SIZE)]  # a wall's is -1
_split = Struct("x" + f"{COLUMNS}sx" * ROWS).unpack


def board_of(state: Montana) -> bytes:
    cards = bytes(CODES[card] for card in state.places)
    rows = (cards[first : first + COLUMNS] for first in range(0, len(cards), COLUMNS))
    return BYTES[WALL].join((b"", *rows, b""))


def _neighbours(column: int) -> list[list[int]]:
    """The heuristic of a place in this column, indexed by the code to its left, then its own."""
    table = [[0] * len(BYTES) for _ in BYTES]
    for left in range(KING + 1):
        by_rank = [GAP_AFTER[column][left], 0]
        by_rank += [card + beside[left] for card, beside in zip(CARD[column], BESIDE, strict=True)]
        by_code = (by_rank + [0] * (RANK_BITS - KING)) * ROWS
        for code in range(left, len(BYTES), RANK_BITS + 1):
            table[code] = by_code.copy()
            if WALL < left < KING:
                table[code][code + 1] = CARD[column][left - 1] + FOLLOWING[column][left - 1]
    return table


def _in_row(first: int, column: int, card: int) -> int:
    """The heuristic of a card for being in a row that starts with `first`."""
    rank = _RANKS[card]
    if not WALL < rank <= KING:
        return 0
    if first not in TWO_CODES:
        return IN_A_FREE_ROW[column]
    if card - rank != first - 2:
        return 0
    heuristic = IN_ITS_ROW[column + KING - rank]
    return heuristic + IN_ITS_PLACE[column] if card == first + column else heuristic


def _in_rows(column: int) -> list[list[int]]:
    """`_in_row` as a table by `first` and card. Rows that start with no two share one table."""
    tables = {
        first: [_in_row(first, column, card) for card in range(len(BYTES))]
        for first in (GAP, *TWO_CODES)
    }
    return [tables.get(first, tables[GAP]) for first in range(len(BYTES))]


_NEIGHBOURS = [_neighbours(column) for column in range(COLUMNS)]
_IN_ROWS = [_in_rows(column) for column in range(COLUMNS)]
_NOTHING = [[0] * len(BYTES)] * len(BYTES)

# These tables are indexed by place. A row's end is its first place that is not home.
NEIGHBOURS = [_NEIGHBOURS[column] if column >= 0 else _NOTHING for column in _COLUMNS]
IN_ROW = [_IN_ROWS[column] for column in _COLUMNS]
END = [HOME[column] for column in _COLUMNS]
GAP_AT_END = [GAP_AFTER_HOME[column] for column in _COLUMNS]
FIRST = [place - column for place, column in enumerate(_COLUMNS)]


def appraise(board: bytes) -> tuple[int, bytes]:
    """A board's heuristic, and the ends of its rows."""
    heuristic, ends = 0, []
    for row, cards in enumerate(_split(board)):
        row_heuristic, home = _appraise_row(cards)
        heuristic += row_heuristic
        ends.append(row * WIDTH + 1 + home)
    return heuristic, bytes(ends)


@lru_cache(maxsize=2000)
def _appraise_row(cards: bytes) -> tuple[int, int]:
    heuristic, left, first = 0, WALL, cards[0]
    for column, card in enumerate(cards):
        heuristic += _NEIGHBOURS[column][left][card] + _IN_ROWS[column][first][card]
        left = card
    home = 0
    while first in TWO_CODES and cards[home] == first + home:
        home += 1
    heuristic += HOME[home]
    return heuristic + GAP_AFTER_HOME[home] if cards[home] == GAP else heuristic, home
