"""A second careful player for each game, which has no part in choosing deals.

The careful crowd adds up weights. These follow plain rules in a fixed order, as a person might put
the game's advice, and break ties at random. They are models, and not records of people's play.
Mountain's and Pyramid's play by the real rules. Montana's is a model's `step`, for speed.
"""

from random import Random

from game.core.cards import ACE, KING, Card
from game.core.state import DRAW
from game.games.montana.computer.models import (
    ACES,
    RUNS,
    WHERE,
    home,
    may_move,
    shuffle,
    swap,
    wanted,
)
from game.games.montana.rules import COLUMNS
from game.games.mountain.rules import NAMES, Mountain, fit
from game.games.pyramid.rules import TOTAL, Pyramid, cards_of
from game.search.models import Chance, Position, Weights, roll


def mountain_move(state: Mountain, chance: Random) -> str:
    """Leave a fit above, save the ace, and fill the hard slot. Grow less choosy near the end."""
    to_come = [card for card in state.stock if card.rank != ACE]
    to_spare = len(state.stock) - state.slots.count(None)

    def count(supports: tuple[Card, Card]) -> int:
        return sum(fit(card, *supports) is not None for card in to_come)

    def merits(move: str) -> tuple[bool, bool, int, int, float]:
        after, here = state.play(move), count(state.open_slots[NAMES.index(move)])
        opened = [slot for slot in after.open_slots if slot not in state.open_slots]
        follows = any(NAMES[slot] in after.legal for slot in opened)
        above = min((count(after.open_slots[slot]) for slot in opened), default=4)
        is_sound = here <= 4 if state.waste[-1].rank == ACE else above >= 3 or here <= 6
        return is_sound or follows or to_spare < 12, follows, min(above, 6), -here, chance.random()

    judged = [(merits(move), move) for move in state.legal if move != DRAW]
    if not judged:
        return DRAW
    (is_sound, *_), move = max(judged)
    return move if is_sound else DRAW


def pyramid_move(state: Pyramid, chance: Random) -> str:
    """Take a king. Let a pair wait if it strands a card. Spend the waste's card. Free the most."""

    def merits(move: str) -> tuple[bool, bool, bool, int, float]:
        after, cards = state.play(move), cards_of(move)
        standing = [card.rank for card in after.places if card]
        left = standing + [card.rank for card in after.stock]
        spent = [card.rank for card in cards if card in state.waste]
        strands = any(standing.count(rank) > left.count(TOTAL - rank) for rank in spent)
        is_king, from_waste = cards[0].rank == KING, bool(spent)
        freed = sum(card in after.places for card in after.in_play) + len(cards) - from_waste
        return is_king, not strands, from_waste, freed, chance.random()

    judged = [(merits(move), move) for move in state.legal if move != DRAW]
    if not judged:
        return DRAW
    (is_king, is_safe, *_), move = max(judged)
    return move if is_king or is_safe or not state.stock else DRAW


def montana_step(position: Position, weights: Weights, chance: Chance) -> bool:
    """Follow each gap as it travels: prefer one that gets a card home, then one that lives long."""
    best, chosen = 0.0, (0, 0)
    for ace in range(ACES):
        first, end = wanted(position, position[WHERE + ace])
        for card in range(first, end):
            if may_move(position, card):
                merit = _follow_gap(position.copy(), card, ace) + roll(chance)
                if merit > best:
                    best, chosen = merit, (card, ace)
    if not best:
        return shuffle(position)
    swap(position, chosen[0], chosen[1])
    return True


def _follow_gap(position: Position, card: int, ace: int) -> int:
    """Fill a gap, and then the gap that this leaves, for four moves at most."""
    before, moves, lives = home(position), 0, True
    while lives and moves < 4:
        swap(position, card, ace)
        moves += 1
        gap = position[WHERE + ace]
        card, end = wanted(position, gap)
        while card < end and not may_move(position, card):
            card += 1
        lives = card < end
    live = 0
    for other in range(ACES):
        gap = position[WHERE + other]
        first, end = wanted(position, gap)
        live += (first < end) + (gap % COLUMNS == position[RUNS + gap // COLUMNS] < 12)
    return 100 * live + 10 * (home(position) - before) + moves
