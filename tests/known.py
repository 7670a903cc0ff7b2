"""Deals with known answers, for any test to play."""

import json
from datetime import date, timedelta
from pathlib import Path

from game.core.attempt import Attempt
from game.core.cards import numbered
from game.games import deals, schedule
from game.games.catalogue import GAMES
from game.search.plan_cache import play


def cases(game):
    """Ten decks, with what an exhaustive search that is not ours found for each."""
    lines = (Path(__file__).parent / "cases" / f"{game}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def win(game, nth=0):
    """A deal's number, and moves that win it. It is not today's daily, which counts apart."""
    rules = GAMES[game].original
    dailies = {schedule.leg(rules, date.today() + timedelta(days)).deal for days in (-1, 0, 1)}
    number = [n for n in deals.numbers(rules, "medium") if n not in dailies][nth]
    return number, deals.line(rules, number)


def loss(game, number):
    """Moves that lose a deal, by drawing or shuffling whenever that is allowed."""
    state, line = start(game, number), []
    while state.legal:
        wasteful = (move for move in state.legal if move in "ds")
        line.append(next(wasteful, None) or GAMES[game].guide().simple(state))
        state = state.play(line[-1])
        assert len(line) < 500
    assert state.status == "over"
    return line


def start(game, number):
    return GAMES[game].original.start(numbered(number))


def careless(game, number):
    """The moves of a player who takes the first thing that works."""
    return [move for move, _ in play(start(game, number), GAMES[game].guide().simple)]


def attempt_at(game, number, moves):
    attempt = Attempt.begin(GAMES[game].original, number, "random")
    for move in moves:
        attempt = attempt.play(move)
    return attempt
