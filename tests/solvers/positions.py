"""Positions to try the computer on, and a solver too plain to be wrong."""

import random
from functools import cache

from game.core.cards import numbered, read_deck
from game.games.catalogue import GAMES, RULESETS
from game.search.pausing import finish
from game.search.plan_cache import play

from ..known import cases, start

PLAYERS = [(name, aim) for name, game in GAMES.items() for aim in game.guide().aims]


def case_start(game, case):
    return GAMES[game].original.start(read_deck(case["deck"]))


@cache
def wins_under(key):
    """Some starts under a set of rules, each with moves that win it."""
    rules = RULESETS[key]
    if key == "pyramid.three-pass":  # whose wins should use the turns and the stock's top
        starts = (rules.start(numbered(number)) for number in range(1, 13))
        wins = ((s, finish(GAMES["pyramid"].solver().solve(s, 2000)).line) for s in starts)
        return [(first, line) for first, line in wins if "r" in line]
    known = (case for case in cases(rules.game) if case["winnable"])
    return [(rules.start(read_deck(case["deck"])), tuple(case["line"].split())) for case in known]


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
