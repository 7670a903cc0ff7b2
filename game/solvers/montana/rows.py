"""A row of Montana as one integer, and how promising it looks."""

from functools import lru_cache

from ...cards import KING, PACK, SUITS, Card
from ...rules.montana import COLUMNS

# A card is a byte, with its suit above its rank, so the card that follows it is one more.
GAP = 0
RANK_BITS = 15
CODES: dict[Card | None, int] = {card: SUITS.index(card.suit) << 4 | card.rank for card in PACK}
CODES[None] = GAP

# A row's merit carries its count of home cards in its low bits, and so does a sum of four merits.
HOME_SHIFT = 6
HOME_BITS = (1 << HOME_SHIFT) - 1


@lru_cache(maxsize=10_000)
def row_merit(row: int) -> int:
    cards = row.to_bytes(COLUMNS, "little")
    home = 0
    while cards[0] & RANK_BITS == 2 and cards[home] == cards[0] + home:
        home += 1
    merit = 100 * home
    for column in range(home, COLUMNS):
        if cards[column]:
            merit -= 8 * abs(column + 2 - (cards[column] & RANK_BITS))
        elif column and cards[column - 1] & RANK_BITS == KING:
            merit -= 300
    return merit << HOME_SHIFT | home
