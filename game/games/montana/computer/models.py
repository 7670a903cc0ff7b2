"""Montana's modelled players. They never move a home card, and must win within three shuffles.

Cards are numbered as in the pack, so the next of a suit is four higher. The aces stand in for the
gaps.
"""

from ....core.cards import card_order
from ....search.models import Band, Chance, Model, Position, Weights, packed, roll, seeded
from ....search.monte_carlo import NUMBERS
from ..rules import ALL_HOME, COLUMNS, ROWS, Montana, shuffle_seed

ACES, FIRST_TWO, FIRST_THREE, FIRST_KING = 4, 4, 8, 48
PLACES = ROWS * COLUMNS
_SHUFFLES = 3
_FAIR_START = 18  # cards home before the first shuffle

# A position holds each place's card, each card's place, the length of each row's home run, the
# deal's number, the shuffles that are used, and how many may be.
WHERE, RUNS = PLACES, 2 * PLACES
SEED, USED, ALLOWED = range(RUNS + ROWS, RUNS + ROWS + 3)

_CROWD = (
    (1.0, 5.0),  # how many moves the player looks ahead, once rounded down
    (1.0, 5.0),  # whim: the spread of a random amount that is added to each appeal
    (0.5, 5.0),  # for each card that is home
    (2.0, 8.0),  # for each gap that takes a card
    (0.0, 5.0),  # extra, for a gap whose card would go home
)


def position_of(state: Montana) -> Position:
    aces = iter(range(ACES))
    cards = [NUMBERS[card] if card else next(aces) for card in state.places]
    return _laid_out(cards, state.seed, state.shuffles, min(_SHUFFLES, state.parameters.shuffles))


def dealt(number: int) -> Position:
    return _laid_out(card_order(number), number, 0, _SHUFFLES)


def _laid_out(cards: list[int], seed: int, used: int, allowed: int) -> Position:
    position = packed(cards + [0] * (PLACES + ROWS) + [seed, used, allowed])
    for place, card in enumerate(cards):
        position[WHERE + card] = place
    for row in range(ROWS):
        _extend_run(position, row)
    return position


def _extend_run(position: Position, row: int) -> None:
    first = row * COLUMNS
    if FIRST_TWO <= position[first] < FIRST_THREE:
        while position[first + position[RUNS + row]] == position[first] + 4 * position[RUNS + row]:
            position[RUNS + row] += 1


def home(position: Position) -> int:
    return position[RUNS] + position[RUNS + 1] + position[RUNS + 2] + position[RUNS + 3]


def is_won(position: Position) -> bool:
    return home(position) == ALL_HOME and position[USED] <= position[ALLOWED]


def wanted(position: Position, gap: int) -> tuple[int, int]:
    """The range of cards that a gap takes, which for a dead gap is empty."""
    if gap % COLUMNS == 0:
        return FIRST_TWO, FIRST_THREE
    left = position[gap - 1]
    return (left + 4, left + 5) if FIRST_TWO <= left < FIRST_KING else (0, 0)


def may_move(position: Position, card: int) -> bool:
    """Whether a card that a gap takes is not yet home. Only a two can be both."""
    return card >= FIRST_THREE or position[WHERE + card] % COLUMNS > 0


def _leads_home(position: Position, gap: int) -> bool:
    return gap % COLUMNS == position[RUNS + gap // COLUMNS]


def swap(position: Position, card: int, ace: int) -> None:
    source, gap = position[WHERE + card], position[WHERE + ace]
    position[gap], position[source] = card, ace
    position[WHERE + card], position[WHERE + ace] = gap, source
    _extend_run(position, gap // COLUMNS)


def shuffle(position: Position) -> bool:
    """Deal again all that is not home, or return False if the game has ended."""
    if position[USED] >= position[ALLOWED] or is_won(position):
        return False
    away = [place % COLUMNS >= position[RUNS + place // COLUMNS] for place in range(PLACES)]
    order = card_order(shuffle_seed(position[SEED], position[USED] + 1))
    again = [card for card in order[::-1] if away[position[WHERE + card]]]
    cards = [again.pop() if away[place] else position[place] for place in range(PLACES)]
    position[:] = _laid_out(cards, position[SEED], position[USED] + 1, position[ALLOWED])
    return True


def step(position: Position, weights: Weights, chance: Chance) -> bool:
    """Make the move whose appeal is highest. The casual player prefers one that goes home."""
    best, chosen = 0.0, (0, 0)
    for ace in range(ACES):
        gap = position[WHERE + ace]
        first, end = wanted(position, gap)
        for card in range(first, end):
            if may_move(position, card):
                appeal = roll(chance)
                if len(weights):
                    depth, whim, per_card, per_gap, per_way = weights
                    worths = per_card, per_gap, per_way
                    appeal = whim * appeal + _outlook(position, card, ace, int(depth), worths)
                else:
                    appeal += _leads_home(position, gap)
                if appeal > best:
                    best, chosen = appeal, (card, ace)
    if not best:
        return shuffle(position)
    swap(position, chosen[0], chosen[1])
    return True


def _outlook(
    position: Position, card: int, ace: int, depth: int, worths: tuple[float, float, float]
) -> float:
    """The worth of the best position at the end of `depth` moves that begin with this one."""
    row = position[WHERE + ace] // COLUMNS
    run = position[RUNS + row]
    swap(position, card, ace)
    per_card, per_gap, per_way = worths
    best, worth = 0.0, per_card * home(position)
    for other in range(ACES):
        gap = position[WHERE + other]
        first, end = wanted(position, gap)
        if first < end:
            worth += per_gap + per_way * _leads_home(position, gap)
        for follower in range(first, end if depth > 1 else first):
            if may_move(position, follower):
                best = max(best, _outlook(position, follower, other, depth - 1, worths))
    swap(position, card, ace)
    position[RUNS + row] = run
    return best or worth


def promise(number: int) -> int:
    """How many cards a player who looks one move ahead brings home before the first shuffle.

    Returns 0 if that player then loses, or if the cards are too few for the rest to be worth
    playing.
    """
    position, chance = _laid_out(card_order(number), number, 0, 0), seeded(number)
    weights = packed([1.0, 1.0, 2.0, 4.0, 2.0])
    while step(position, weights, chance):
        pass
    start, position[ALLOWED] = home(position), _SHUFFLES
    while start >= _FAIR_START and step(position, weights, chance):
        pass
    return start if is_won(position) else 0


MODEL = Model(
    position_of,
    dealt,
    step,
    is_won,
    promise,
    _CROWD,
    {
        "first": Band(casual=(35, 100), careful=(70, 100), batch=100_000, promise=1),
        "easy": Band(casual=(15, 60), careful=(70, 100), batch=100_000, promise=1),
        "medium": Band(casual=(5, 35), careful=(56, 68), batch=10_000, promise=1),
        "hard": Band(casual=(0, 15), careful=(34, 46), batch=1000, promise=1),
    },
)
