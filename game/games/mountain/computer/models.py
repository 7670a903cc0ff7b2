"""Mountain's modelled players. A set of cards is a bit mask, with cards numbered as in the pack."""

from ....core.cards import card_order
from ....search.models import Band, Chance, Model, Position, Weights, roll
from ....search.monte_carlo import NUMBERS
from ..rules import BASE, SLOTS, Mountain
from .fits import ACES, EMPTY, PEAK, fitting

# A position holds each slot's card, the cards that fit each open slot, the cards that fit any slot,
# the cards in the stock, the size of the waste, and last the waste followed by the stock.
FITS = len(SLOTS)
WANTED, UNSEEN, WASTE, PILE = range(2 * FITS, 2 * FITS + 4)
LEVELS = tuple(level for level, _ in SLOTS)

_CROWD = (
    (3.5, 9.0),  # boldness: how readily it places a card at all
    (0.5, 2.5),  # whim: the spread of a random amount that is added to each appeal
    (0.0, 0.5),  # against each other card to come that would fit the slot
    (0.3, 1.7),  # for each card to come that would fit the hardest slot that it opens above
    (0.5, 4.5),  # against spending an ace
    (0.3, 1.7),  # for each neighbour of its own suit
    (1.0, 5.0),  # if the card under it in the waste would then fit above
)
_FAIR_COUNT, _AMPLE_COUNT = 4, 8  # of the cards that fit a slot, aces aside


def position_of(state: Mountain) -> Position:
    slots = [NUMBERS[card] if card else EMPTY for card in state.slots]
    return _laid_out(slots, [NUMBERS[card] for card in state.waste + state.stock], len(state.waste))


def dealt(number: int) -> Position:
    cards = card_order(number)
    return _laid_out(cards[:BASE] + [EMPTY] * (FITS - BASE), cards[BASE:], 0)


def _laid_out(slots: list[int], pile: list[int], waste: int) -> Position:
    position = slots + [0] * (FITS + 2) + [waste] + pile
    for index in range(waste, len(pile)):
        position[UNSEEN] |= 1 << pile[index]
    _find_fits(position)
    return position


def _find_fits(position: Position) -> None:
    position[WANTED] = 0
    for slot in range(BASE, FITS):
        under = slot - (BASE + 2 - LEVELS[slot])
        left, right = position[under], position[under + 1]
        is_open = position[slot] == EMPTY and left != EMPTY and right != EMPTY
        position[FITS + slot] = fitting(left, right) if is_open else 0
        position[WANTED] |= position[FITS + slot]


def promise(number: int) -> int:
    """How many cards fit the six slots on the base, in all."""
    cards, count = card_order(number), 0
    for left in range(BASE - 1):
        count += _count(fitting(cards[left], cards[left + 1]) & ~ACES)
    return count


def is_won(position: Position) -> bool:
    return position[PEAK] != EMPTY


def step(position: Position, weights: Weights, chance: Chance) -> bool:
    """Put the waste's top where its appeal is highest, or draw if no appeal is above zero."""
    top = PILE + position[WASTE] - 1
    can_draw = top + 1 < len(position)
    best, chosen = 0.0 if can_draw else -1000.0, 0
    if position[WASTE] and position[WANTED] >> position[top] & 1:
        for slot in range(BASE, FITS):
            if position[FITS + slot] >> position[top] & 1:
                appeal = roll(chance)
                if weights and slot != PEAK:
                    appeal = _appeal(position, slot, top, weights, appeal)
                if appeal > best:
                    best, chosen = appeal, slot
    if chosen:
        position[chosen] = position.pop(top)
        position[WASTE] -= 1
        _find_fits(position)
    elif can_draw and not is_won(position):
        position[WASTE] += 1
        position[UNSEEN] ^= 1 << position[top + 1]
    else:
        return False
    return True


def _appeal(position: Position, slot: int, top: int, weights: Weights, luck: float) -> float:
    boldness, whim, other_fit, fit_above, ace, own_suit, next_fits = weights
    card, to_come = position[top], position[UNSEEN] & ~ACES
    appeal = boldness + whim * (luck - 0.5) - other_fit * _count(position[FITS + slot] & to_come)
    appeal -= ace * (ACES >> card & 1)
    opened, fewest = 0, _AMPLE_COUNT
    for beside in (slot - 1, slot + 1):
        if LEVELS[beside] == LEVELS[slot] and position[beside] != EMPTY:
            above = fitting(card, position[beside])
            opened, fewest = opened | above, min(fewest, _count(above & to_come))
            appeal += own_suit * (card % 4 == position[beside] % 4)
    if opened:
        appeal += fit_above * (fewest - _FAIR_COUNT)
    if top > PILE and opened >> position[top - 1] & 1:
        appeal += next_fits
    return appeal


def _count(cards: int) -> int:
    """`int.bit_count`, which Numba lacks."""
    count = 0
    while cards:
        cards, count = cards & cards - 1, count + 1
    return count


MODEL = Model(
    position_of,
    dealt,
    step,
    is_won,
    promise,
    _CROWD,
    {
        "first": Band(casual=(92, 100), careful=(90, 100), batch=1_000_000, promise=38),
        "easy": Band(casual=(48, 80), careful=(76, 100), batch=500_000, promise=38),
        "medium": Band(casual=(18, 42), careful=(68, 90), batch=100_000),
        "hard": Band(casual=(0, 9), careful=(58, 80), batch=50_000),
    },
)
