"""Positions to try the computer on, and a solver too plain to be wrong."""

import random

from game.core.cards import read_deck
from game.games.catalogue import GAMES
from game.search.following import play

from ..known import start

PLAYERS = [(name, aim) for name, game in GAMES.items() for aim in game.guide().aims]


def case_start(game, case):
    return GAMES[game].original.start(read_deck(case["deck"]))


def simple_game(game, number):
    """The positions of a game of simple play, and the moves between them."""
    first = start(game, number)
    steps = list(play(first, GAMES[game].guide().simple))
    return [first, *(state for _, state in steps)], [move for move, _ in steps]


def wander(state, steps, seed):
    """The position after some random moves, none of them a shuffle."""
    chance = random.Random(seed)
    for _ in range(steps):
        if moves := [move for move in state.legal if move != "s"]:
            state = state.play(chance.choice(moves))
    return state


def brute_force(state, limit):
    """Whether it can be won without a shuffle, by the rules alone. None if that takes too long."""

    def key(state):
        return state.places if state.counters else state  # Montana's counters never come round

    seen, waiting = {key(state)}, [state]
    while waiting:
        state = waiting.pop()
        if state.won:
            return True
        for move in state.legal:
            if move != "s" and key(after := state.play(move)) not in seen:
                seen.add(key(after))
                waiting.append(after)
        if len(seen) > limit:
            return None
    return False
