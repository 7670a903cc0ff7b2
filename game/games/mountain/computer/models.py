"""Mountain's modelled players. A set of cards is a bit mask, with cards numbered as in the pack."""

from ....core.cards import card_order
from ....search.models import Band, Chance, Model, Position, Weights, packed, roll
from ....search.monte_carlo import NUMBERS
from ..rules import BASE, SLOTS, Mountain
from .fits import ACES, EMPTY, PEAK, fitting

# A position holds each slot's card, the cards that fit each open slot, the cards that fit any slot,
# the cards in the stock, and the indexes of the waste's top and of the stock's. Then come the two
# piles: the waste grows up from PILE, and the stock ends the position.
FITS = len(SLOTS)
WANTED, UNSEEN, TOP, NEXT, PILE = range(2 * FITS, 2 * FITS + 5)
END = PILE + 52 - BASE
LEVELS = tuple(level for level, _ in SLOTS)

_CROWD = (
    (3.5, 9.0),  # boldness: how readily the player places a card at all
    (0.5, 2.5),  # whim: the spread of a random amount that is added to each appeal
    (0.0, 0.5),  # against each other card to come that would fit the slot
    (0.3, 1.7),  # for each card to come that would fit the hardest slot that the move opens
    (0.5, 4.5),  # against spending an ace
    (0.3, 1.7),  # for each neighbour of the card's suit
    (1.0, 5.0),  # if the waste's next card would then fit a slot that the move opens
)
_FAIR_COUNT, _AMPLE_COUNT = 4, 8  # counts of the cards that fit a slot, aces aside


def position_of(state: Mountain) -> Position:
    slots = [NUMBERS[card] if card else EMPTY for card in state.slots]
    waste, stock = ([NUMBERS[card] for card in pile] for pile in (state.waste, state.stock))
    return _laid_out(slots, waste, stock)


def dealt(number: int) -> Position:
    cards = card_order(number)
    return _laid_out(cards[:BASE] + [EMPTY] * (FITS - BASE), cards[:0], cards[BASE:])


def _laid_out(slots: list[int], waste: list[int], stock: list[int]) -> Position:
    position = packed([0] * END)
    position[:FITS] = slots
    position[TOP], position[NEXT] = PILE + len(waste) - 1, END - len(stock)
    position[PILE : position[TOP] + 1], position[position[NEXT] :] = waste, stock
    for card in stock:
        position[UNSEEN] |= 1 << card
    _find_fits(position)
    return position


def _find_fits(position: Position) -> None:
    """Open each empty slot that has both its supports, and close each that is filled."""
    wanted = 0
    for slot in range(BASE, FITS):
        under = slot - (BASE + 2 - LEVELS[slot])
        if position[slot] != EMPTY:
            position[FITS + slot] = 0
        elif not position[FITS + slot] and EMPTY not in (position[under], position[under + 1]):
            position[FITS + slot] = fitting(position[under], position[under + 1])
        wanted |= position[FITS + slot]
    position[WANTED] = wanted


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
    top, can_draw = position[TOP], position[NEXT] < END
    best, chosen = 0.0 if can_draw else -1000.0, 0
    if top >= PILE and position[WANTED] >> position[top] & 1:
        for slot in range(BASE, FITS):
            if position[FITS + slot] >> position[top] & 1:
                appeal = roll(chance)
                if len(weights) and slot != PEAK:
                    appeal = _appeal(position, slot, top, weights, appeal)
                if appeal > best:
                    best, chosen = appeal, slot
    if chosen:
        position[chosen], position[top] = position[top], 0
        position[TOP] -= 1
        _find_fits(position)
    elif can_draw and not is_won(position):
        card, position[position[NEXT]] = position[position[NEXT]], 0
        position[top + 1] = card
        position[UNSEEN] ^= 1 << card
        position[TOP] += 1
        position[NEXT] += 1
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
        "first": Band(casual=(95, 100), careful=(84, 100), batch=500_000),
        "easy": Band(casual=(52, 80), careful=(78, 100), batch=500_000, promise=38),
        "medium": Band(casual=(18, 42), careful=(64, 78), batch=50_000),
        "hard": Band(casual=(0, 9), careful=(54, 68), batch=5000),
    },
)
