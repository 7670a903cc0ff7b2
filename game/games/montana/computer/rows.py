"""A row of Montana as 13 bytes, and the guide's heuristic: how promising the row looks."""

from functools import lru_cache
from math import log

from ....core.cards import KING, PACK, SUITS, Card
from ..rules import COLUMNS, TWOS

# A card is a byte, with its suit above its rank, so the card that follows it is one more.
GAP = 0
RANK_BITS = 15
CODES: dict[Card | None, int] = {card: SUITS.index(card.suit) << 4 | card.rank for card in PACK}
CODES[None] = GAP
CARDS = {code: card for card, code in CODES.items() if card}
BYTES = tuple(bytes([number]) for number in range(64))
_TWOS = tuple(CODES[two] for two in TWOS)

# Two counts are packed into the low bits of a row's heuristic, and so of the sum of all four: the
# cards that are not home, and above that count, their burden after a shuffle.
_AWAY_BITS = 6
HEURISTIC_SHIFT = 17
STANDING = (1 << HEURISTIC_SHIFT) - 1

# A row's burden, by the cards that it lacks. Fitted so that about 1 + ln(1 + burden / 100) more
# shuffles are needed. Four rows that lack three cards each are far better than one that lacks 12.
_BURDEN = (0, 5, 20, 43, 63, 91, 123, 160, 192, 225, 255, 285, 310)

# Weights fitted so that the guide's beam brings most cards home, by `python -m tools.fit`.
_HOME = 21
_IN_FINAL_PLACE = 19  # in its own column of its suit's row, but cut off from the run
_TWO_AWAY = 105  # a two that is not yet home can still choose a row
_KING_LAST, _OTHER_LAST = 54, -75  # nothing can follow a card in the last column
_PAIR, _TRIPLE = -18, 23  # a card that follows one card in sequence, and also one that follows two
_FIRST_GAP, _LAST_GAP = 66, 86
_GAP_AFTER_HOME, _GAP_AFTER_LIVE_GAP = 50, 45
_GAP_AFTER_KING, _LAST_GAP_AFTER_KING = -151, 56
_GAP_FOR_KING = -21  # a gap that takes a king, short of the last column
_TO_THE_RIGHT, _TO_THE_LEFT = -5.5, -17  # for each column that a card is from its own
_FAR, _FAR_BY_RANK = 0.78, 0.5  # for that distance squared, and for it times the rank above 7
_GAP_TO_THE_RIGHT, _GAP_TO_THE_LEFT = -4, -8  # likewise, for the card that a gap takes

_LAST = COLUMNS - 1
ONE_MORE = (*range(1, 256), 255)  # adds one to a count that is held in a byte, stopping at 255


def crowding(weight: int) -> tuple[int, ...]:
    """The penalty for a move, by how often it has already come up at its depth.

    Many orders of play lead to the same move, and would fill a search with near copies.
    """
    return tuple(round(weight * log(1 + crowd)) for crowd in range(len(ONE_MORE)))


def away(standing: int) -> int:
    return standing & (1 << _AWAY_BITS) - 1


def burden(standing: int) -> int:
    return standing >> _AWAY_BITS


def settles(places: bytes, source: int, gap: int) -> bool:
    """Whether a home two that takes this gap will then stay put.

    Any other card moves at most once more than the card before it, so only home twos can go
    round in circles. One settles if it leaves a stranger behind for its own three or a gap, which
    only that three can fill. It then has no stranger behind it, and so never settles again.
    """
    welcome = (GAP, places[source] + 1)
    return places[source + 1] not in welcome and places[gap + 1] in welcome


def _card_heuristic(rank: int, column: int) -> int:
    """A card is better near its own column, and better to the right of it than to the left."""
    right = column + 2 - rank
    heuristic = (_TO_THE_RIGHT if right > 0 else _TO_THE_LEFT) * abs(right)
    heuristic += _FAR * right * right + _FAR_BY_RANK * abs(right) * (rank - 7)
    if column == _LAST:
        heuristic += _KING_LAST if rank == KING else _OTHER_LAST
    return round(heuristic) + _TWO_AWAY * (rank == 2)


def _gap_heuristic(rank: int, column: int) -> int:
    """A gap after a card of this rank is better if the card that it takes belongs near it."""
    if rank == KING:
        return _GAP_AFTER_KING + _LAST_GAP_AFTER_KING * (column == _LAST)
    right = column + 1 - rank
    heuristic = (_GAP_TO_THE_RIGHT if right > 0 else _GAP_TO_THE_LEFT) * abs(right)
    return heuristic + _GAP_FOR_KING * (rank + 1 == KING and column < _LAST)


_CARD_HEURISTICS, _GAP_HEURISTICS = (
    [[heuristic(rank, column) for rank in range(KING + 1)] for column in range(COLUMNS)]
    for heuristic in (_card_heuristic, _gap_heuristic)
)


# A move changes at most two rows, so a search meets the same rows again and again.
@lru_cache(maxsize=2500)
def row_facts(row: bytes) -> tuple[int, tuple[tuple[int, int, bytes, int], ...]]:
    """A row's heuristic, and each way to fill a gap: the card, column, new row and gain."""
    heuristic, fills = row_heuristic(row), []
    column = row.find(GAP)
    while column >= 0:
        before = row[column - 1]
        followers = (before + 1,) if 0 < before & RANK_BITS < KING else ()
        for card in followers if column else _TWOS:
            filled = row[:column] + BYTES[card] + row[column + 1 :]
            fills.append((card, column, filled, row_heuristic(filled) - heuristic))
        column = row.find(GAP, column + 1)
    return heuristic, tuple(fills)


@lru_cache(maxsize=5000)
def row_heuristic(cards: bytes) -> int:
    two = cards[0] if cards[0] & RANK_BITS == 2 else -COLUMNS
    home = 0
    while cards[home] == two + home and home < _LAST:
        home += 1
    heuristic = _HOME * home
    before = cards[home - 1] if home else GAP
    paired = dead = False
    for column in range(home, COLUMNS if home < _LAST else home):
        if card := cards[column]:
            heuristic += _CARD_HEURISTICS[column][card & RANK_BITS]
            if card == two + column:
                heuristic += _IN_FINAL_PLACE
            if card == before + 1:
                heuristic += _PAIR + _TRIPLE * paired
        else:
            if column == 0:
                heuristic += _FIRST_GAP
            elif before:
                dead = before & RANK_BITS == KING
                heuristic += _GAP_HEURISTICS[column][before & RANK_BITS] + _GAP_AFTER_HOME * (
                    column == home
                )
            elif not dead:
                heuristic += _GAP_AFTER_LIVE_GAP
            heuristic += _LAST_GAP * (column == _LAST)
        paired, before = card == before + 1, card
    lacking = _LAST - home
    return heuristic << HEURISTIC_SHIFT | _BURDEN[lacking] << _AWAY_BITS | lacking
