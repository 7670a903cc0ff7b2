"""Pyramid's modelled players. They know cards by rank alone."""

from ....core.cards import KING, card_order
from ....search.models import Band, Chance, Model, Position, Weights, packed, roll
from ..rules import PLACES, ROWS, SIZE, TOTAL, Pyramid

# A position holds each place's rank or 0, and the indexes of the waste's top and of the stock's.
# Then come the two piles: the waste grows up from PILE, and the stock ends the position.
TOP, NEXT, PILE = range(SIZE, SIZE + 3)
END = PILE + 52 - SIZE
ROW_OF = tuple(row for row, _ in PLACES)

_CROWD = (
    (0.3, 3.3),  # boldness: how readily the player takes a pair at all
    (0.0, 3.5),  # for using the waste's card, which a draw would bury
    (0.0, 1.5),  # for each card that comes free
    (0.0, 0.3),  # for each row that a card of the pyramid holds up
    (0.0, 1.5),  # if a card that comes free can then go
    (0.0, 4.0),  # against using a partner that a card higher in the pyramid may need
)


def position_of(state: Pyramid) -> Position:
    gone = (None,) * (END - PILE - len(state.waste) - len(state.stock))
    ranks = [card.rank if card else 0 for card in state.places + state.waste + gone + state.stock]
    return [*ranks[:SIZE], PILE + len(state.waste) - 1, END - len(state.stock), *ranks[SIZE:]]


def dealt(number: int) -> Position:
    ranks = [card // 4 + 1 for card in card_order(number)]
    return packed(ranks[:SIZE] + [PILE - 1, PILE] + ranks[SIZE:])  # noqa: RUF005 - for Numba


def promise(number: int) -> int:
    """Always 0: Pyramid's easy deals are common enough to need no forecast."""
    return 0


def is_won(position: Position) -> bool:
    return not position[0]


def _in_play(position: Position) -> tuple[int, int]:
    """The indexes of the free cards and of the waste's top, and their ranks, as two bit masks."""
    indexes = ranks = 0
    if position[TOP] >= PILE:
        indexes, ranks = 1 << position[TOP], 1 << position[position[TOP]]
    for place in range(SIZE):
        row = ROW_OF[place]
        covered = row < ROWS and position[place + row] | position[place + row + 1]
        if position[place] and not covered:
            indexes, ranks = indexes | 1 << place, ranks | 1 << position[place]
    return indexes, ranks


def _can_go(rank: int, ranks: int) -> bool:
    return rank == KING or ranks >> TOTAL - rank & 1 == 1


def step(position: Position, weights: Weights, chance: Chance) -> bool:
    """Make the discard whose appeal is highest, or draw if no appeal is above zero."""
    if is_won(position):
        return False
    top, can_draw = position[TOP], position[NEXT] < END
    best, chosen = 0.0 if can_draw else -1000.0, (-1, -1)
    in_play, ranks = _in_play(position)
    for one in range(top + 1):
        if in_play >> one & 1 and _can_go(position[one], ranks):
            for other in range(one, top + 1):
                total = position[one] + position[other] * (one != other)
                if in_play >> other & 1 and total == TOTAL:
                    appeal = roll(chance)
                    if len(weights):
                        appeal += _appeal(position, one, other, in_play, weights)
                    if appeal > best:
                        best, chosen = appeal, (one, other)
    one, other = chosen
    if one >= 0:
        position[one] = position[other] = 0
        position[TOP] -= other == top
    elif can_draw:
        rank, position[position[NEXT]] = position[position[NEXT]], 0
        position[top + 1] = rank
        position[TOP] += 1
        position[NEXT] += 1
    return one >= 0 or can_draw


def _appeal(position: Position, one: int, other: int, in_play: int, weights: Weights) -> float:
    if one == other:
        return 1000.0  # keeping a king never helps
    boldness, from_waste, freed, held_up, follows, needed = weights
    appeal = boldness + held_up * ROW_OF[one]
    appeal += from_waste if other >= PILE else held_up * ROW_OF[other]
    after = position.copy()
    after[one] = after[other] = 0
    after[TOP] -= other >= PILE
    then, ranks = _in_play(after)
    for place in range(SIZE):
        if (then & ~in_play) >> place & 1:
            appeal += freed + follows * _can_go(after[place], ranks)
    for rank in (position[one], position[other]):
        waiting = partners = 0
        for place in range(SIZE):
            waiting += after[place] == rank
            partners += after[place] + rank == TOTAL
        for index in range(after[NEXT], END):  # a player can count these, but not see their order
            partners += after[index] + rank == TOTAL
        appeal -= needed * waiting / (partners + 0.5)
    return appeal


MODEL = Model(
    position_of,
    dealt,
    step,
    is_won,
    promise,
    _CROWD,
    {
        "first": Band(casual=(93, 99), careful=(97, 100), batch=50_000),
        "easy": Band(casual=(54, 78), careful=(86, 100), batch=10_000),
        "medium": Band(casual=(18, 42), careful=(74, 90), batch=10_000),
        "hard": Band(casual=(0, 10), careful=(65, 82), batch=50_000),
    },
)
