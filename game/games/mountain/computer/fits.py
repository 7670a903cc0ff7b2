"""The mountain's shape and its rule for fitting, as tables. A set of cards is a bit mask."""

from functools import cache

from ....core.cards import ACE, KING, PACK, SUITS
from ....search.bits import mask_of
from ....search.monte_carlo import NUMBERS
from ..rules import BASE, POINTS, SLOTS, SUPPORTS

EMPTY = len(PACK)  # stands in a slot that has no card
PEAK = len(SLOTS) - 1
SLOT_POINTS = tuple(POINTS[level] for level, _ in SLOTS)

# For each slot, the one or two slots that rest on it, each paired with its other support.
ABOVE = tuple(
    tuple((upper, sum(pair) - slot) for upper, pair in SUPPORTS.items() if slot in pair)
    for slot in range(len(SLOTS))
)

# How many slots depend on each slot, counting itself: a diamond with the peak at its top.
CONE = tuple(index * (BASE + 2 - level - index) for level, index in SLOTS)

OF_SUIT = {suit: mask_of(n for card, n in NUMBERS.items() if card.suit == suit) for suit in SUITS}
# Padded with an empty rank at each end, so that lookups need no bounds test.
OF_RANK = (0, *(0b1111 << len(SUITS) * (rank - ACE) for rank in range(ACE, KING + 1)), 0)
ACES, _CLUBS = OF_RANK[ACE], OF_SUIT["C"]


@cache
def fitting(one: int, other: int) -> int:
    """The cards that fit on two supports. Numba must be able to compile this, for the models."""
    low, high = min(one, other) // 4 + ACE, max(one, other) // 4 + ACE
    suit, other_suit = one % 4, other % 4
    cards = ACES | 1 << one - suit + other_suit | 1 << other - other_suit + suit
    if suit == other_suit:
        cards |= _CLUBS << suit
    if high == low:
        cards |= OF_RANK[low]
    elif high == low + 1:
        cards |= OF_RANK[low - 1] | OF_RANK[high + 1]
    elif high == low + 2:
        cards |= OF_RANK[low + 1]
    return cards & ~(1 << one | 1 << other)


# The cards that are likely to leave room above themselves when they lie beside each card.
FRIENDS = tuple(OF_SUIT[c.suit] | OF_RANK[c.rank - 1] | OF_RANK[c.rank + 1] for c in PACK)
