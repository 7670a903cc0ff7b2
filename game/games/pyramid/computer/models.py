"""Pyramid's modelled players. They know cards by rank alone."""

from ....core.cards import KING, card_order
from ....search.models import Band, Chance, Model, Position, Weights, roll
from ..rules import PLACES, ROWS, SIZE, TOTAL, Pyramid

# A position holds each place's rank or 0, the size of the waste, and then the waste followed by
# the stock. A discard is two indexes into it, which for a king are the same.
WASTE, PILE = SIZE, SIZE + 1
ROW_OF = tuple(row for row, _ in PLACES)

_CROWD = (
    (0.0, 3.0),  # boldness: how readily it takes a pair at all
    (0.0, 3.5),  # for using the waste's card, which a draw would bury
    (0.0, 1.5),  # for each card that comes free
    (0.0, 0.3),  # for each row that a card of the pyramid holds up
    (0.0, 1.5),  # if a card that comes free can then go
    (0.0, 4.0),  # against using a partner that a card higher in the pyramid may need
)


def position_of(state: Pyramid) -> Position:
    places = [card.rank if card else 0 for card in state.places]
    return [*places, len(state.waste), *(card.rank for card in state.waste + state.stock)]


def dealt(number: int) -> Position:
    position = [card // 4 + 1 for card in card_order(number)]
    position.insert(WASTE, 0)
    return position


def promise(number: int) -> int:
    """Kind deals are common enough for every deal to be played."""
    return 0


def is_won(position: Position) -> bool:
    return not position[0]


def in_play(position: Position) -> list[int]:
    """The indexes of the pyramid's free cards, and last of the waste's top."""
    found = [place for place in range(SIZE) if position[place] and _is_free(position, place)]
    if position[WASTE]:
        found.append(PILE + position[WASTE] - 1)
    return found


def _is_free(position: Position, place: int) -> bool:
    row = ROW_OF[place]
    return row == ROWS or not (position[place + row] or position[place + row + 1])


def step(position: Position, weights: Weights, chance: Chance) -> bool:
    """Make the discard whose appeal is highest, or draw if no appeal is above zero."""
    if is_won(position):
        return False
    can_draw = PILE + position[WASTE] < len(position)
    best, chosen = 0.0 if can_draw else -1000.0, (-1, -1)
    cards = in_play(position)
    for one in cards:
        for other in cards:
            is_king = one == other and position[one] == KING
            if is_king or (one < other and position[one] + position[other] == TOTAL):
                appeal = roll(chance)
                if weights:
                    appeal += 1000 if is_king else _appeal(position, one, other, cards, weights)
                if appeal > best:
                    best, chosen = appeal, (one, other)
    one, other = chosen
    if one < 0:
        position[WASTE] += can_draw
        return can_draw
    position[one] = position[other] = 0
    if other >= PILE:
        position.pop(other)
        position[WASTE] -= 1
    return True


def _appeal(position: Position, one: int, other: int, cards: list[int], weights: Weights) -> float:
    boldness, from_waste, freed, held_up, follows, needed = weights
    appeal = boldness + held_up * ROW_OF[one]
    appeal += from_waste if other >= PILE else held_up * ROW_OF[other]
    after = position.copy()
    after[one] = after[other] = 0
    then = in_play(after)
    ranks = [after[index] for index in then]
    for place in then:
        if place not in cards:
            appeal += freed + follows * (after[place] == KING or TOTAL - after[place] in ranks)
    # Which cards are still in the stock can be seen. Their order cannot, and is not used.
    for rank in (position[one], position[other]):
        waiting = partners = 0
        for index, its in enumerate(after):
            waiting += its == rank and index < SIZE
            partners += its + rank == TOTAL and not WASTE <= index < PILE + after[WASTE]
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
        "first": Band(casual=(94, 99), careful=(99, 100), batch=10_000),
        "easy": Band(casual=(56, 78), careful=(90, 100), batch=5000),
        "medium": Band(casual=(18, 42), careful=(72, 90), batch=5000),
        "hard": Band(casual=(0, 9), careful=(52, 75), batch=20_000),
    },
)
