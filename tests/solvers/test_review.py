"""The judge weighs moves on what could be seen, and spares the guide's own."""

import json
import random
from dataclasses import replace
from functools import cache
from itertools import accumulate
from statistics import mean, stdev
from typing import NamedTuple

import pytest

from game.commands.cli import main
from game.commands.review import mistakes
from game.core.cards import PACK, numbered
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.search.guide import DEMO, HINT
from game.search.judging import HUNDREDTHS, StockJudge
from game.search.monte_carlo import guess, order_of
from game.search.pausing import finish
from game.search.plan_cache import follow, play

from .claims.montana import most_home
from .hinted import guide_of

STOCK_GAMES = [
    key for key, rules in RULESETS.items() if isinstance(GAMES[rules.game].judge(), StockJudge)
]
DEAL = 20_000_003


class Review(NamedTuple):
    judge: object
    states: list
    moves: list
    mistakes: dict


def reviewed(key, start, moves):
    judge = GAMES[RULESETS[key].game].judge()
    states = list(accumulate(moves, lambda state, move: state.play(move), initial=start))
    found = {index: each for index, each in enumerate(mistakes(judge, states, moves)) if each}
    return Review(judge, states, moves, found)


def simple_moves(key, start):
    return [move for move, _ in play(start, guide_of(key).simple)]


@cache
def careless(key, number, length=None):
    start = RULESETS[key].start(numbered(number))
    return reviewed(key, start, simple_moves(key, start)[:length])


@pytest.mark.parametrize("key", ["mountain", "pyramid", "pyramid.three-pass"])
def test_reordering_the_unseen_cards_changes_nothing(key):
    review = careless(key, 5, 20)
    start, unseen = review.states[0], review.judge.unseen(review.states[-1])
    assert len(unseen) >= 5 and review.mistakes
    stock = (*start.stock[: -len(unseen)], *random.Random(1).sample(unseen, len(unseen)))
    assert reviewed(key, replace(start, stock=stock), review.moves).mistakes == review.mistakes


@pytest.mark.parametrize("key", ["mountain", "pyramid"])
def test_cards_that_came_later_change_no_judgement(key):
    early, whole = careless(key, 5, 20), careless(key, 5)
    early = {index: found for index, found in early.mistakes.items() if index < 18}
    assert early and early.items() <= whole.mistakes.items()


def test_montana_is_judged_without_its_coming_shuffles():
    start = RULESETS["montana"].start(numbered(112))
    moves = simple_moves("montana", start)
    moves = moves[: moves.index("s") + 1]
    one, other = (reviewed("montana", replace(start, seed=seed), moves) for seed in (112, 113))
    assert one.mistakes and one.mistakes == other.mistakes


@pytest.mark.parametrize("key", ["mountain", "pyramid", "pyramid.three-pass"])
def test_a_cost_holds_on_other_orders_of_the_unseen_cards(key):
    review, chance = careless(key, 5, 20), random.Random(2)
    for index, found in review.mistakes.items():
        state = review.states[index]
        playouts, unseen = review.judge.playouts(state), review.judge.unseen(state)
        orders = [order_of(chance.sample(unseen, len(unseen))) for _ in range(400)]
        better, played = playouts[found.better], playouts[review.moves[index]]
        gaps = [(better(order) - played(order)) / HUNDREDTHS for order in orders]
        assert mean(gaps) > 0
        assert found.cost == pytest.approx(mean(gaps), abs=5 * stdev(gaps) / 20)


@pytest.mark.parametrize("key", ["montana", "montana.gaps"])
def test_a_montana_mistake_is_proved(key):
    review = careless(key, 112, 20)
    assert review.mistakes
    for index, found in review.mistakes.items():
        state, after = review.states[index : index + 2]
        line = finish(guide_of(key).plan(state, "shuffles", HINT)).line
        reached = state.after(move for move in line if move != "s").score
        most = after.score if review.moves[index] == "s" else most_home(after)
        assert line[0] == found.better and reached - most == found.cost


def test_a_montana_proof_tries_the_moves_of_home_twos():
    """Without them only 10 cards can come home here, but in truth 29 can."""
    moves = "2C:1 3C 9C QC QH JC 9S 5H 5C TC 8H KD 8C KH 5D".split()
    review = reviewed("montana", RULESETS["montana"].start(numbered(291)), moves)
    assert all(found.played >= 29 for found in review.mistakes.values())


def test_the_better_move_is_the_one_that_makes_the_difference():
    review = reviewed("pyramid", RULESETS["pyramid"].start(numbered(112522)), ["3S+TC", "KH"])
    assert review.mistakes[0].better == "3S+TD"


def weighed_on(monkeypatch, gain):
    """A real mistake, weighed again as if the better move gained so much on each order."""
    review, orders = careless("mountain", 5, 20), []
    index, found = next(iter(review.mistakes.items()))

    def better(order):
        orders.append(order)
        return HUNDREDTHS * gain(len(orders))

    judge, playouts = GAMES["mountain"].judge(), {review.moves[index]: lambda order: 0}
    monkeypatch.setattr(judge, "playouts", lambda state: playouts | {found.better: better})
    return finish(judge.compare(review.states, review.moves, index)), orders, review.states[index]


@pytest.mark.parametrize(("noise", "clear"), [(20, False), (5, True)])
def test_a_loss_within_three_standard_errors_is_no_mistake(monkeypatch, noise, clear):
    found, _, _ = weighed_on(monkeypatch, lambda count: 2 + noise * (-1) ** count)
    assert (found.cost, found.clear) == (2, clear)


def test_moves_are_not_weighed_on_the_guesses_by_which_the_guide_chose(monkeypatch):
    _, orders, state = weighed_on(monkeypatch, lambda count: 2)
    seen = order_of(set(PACK) - set(state.stock))
    assert orders and not set(orders) & {guess(count, seen) for count in range(1000)}


@pytest.mark.parametrize(
    ("key", "aim", "effort"),
    [(key, "score", effort) for key in STOCK_GAMES for effort in (HINT, DEMO)]
    + [("montana", "moves", HINT), ("montana.gaps", "shuffles", DEMO)],
)
def test_a_player_who_follows_the_guide_makes_no_mistake(key, aim, effort):
    start = RULESETS[key].start(numbered(DEAL))
    review = reviewed(key, start, finish(follow(guide_of(key), start, aim, effort))[0])
    assert review.moves and not review.mistakes


def test_with_nothing_hidden_a_winning_move_is_worth_at_least_its_win():
    rules = RULESETS["mountain.open"]
    number = deals.numbers(rules, "hard")[0]
    review = reviewed(rules.key, rules.start(numbered(number)), deals.line(rules, number))
    assert review.states[-1].won
    assert all(found.played >= review.states[-1].score for found in review.mistakes.values())


def test_drawing_past_the_peak_is_a_mistake():
    rules = RULESETS["mountain"]
    number = next(n for n in deals.numbers(rules, "easy") if deals.line(rules, n).count("d") < 40)
    *climb, peak = deals.line(rules, number)
    review = reviewed("mountain", rules.start(numbered(number)).after(climb), ["d"])
    assert review.mistakes[0].better == peak


def test_a_game_that_goes_round_in_circles_weighs_each_position_once(monkeypatch):
    starts = (RULESETS["montana"].start(numbered(number)) for number in range(1, 999))
    start = next(s for s in starts if {"2H:1", "2H:2"} <= set(s.legal))
    judge, weighed = type(GAMES["montana"].judge()), []
    compare = judge.compare
    monkeypatch.setattr(judge, "compare", lambda *args: weighed.append(args[-1]) or compare(*args))
    reviewed("montana", start, ["2H:1", "2H:2"] * 20)
    assert weighed == [0, 1, 2, 39]


def test_the_command_gives_a_line_for_each_move(capsys):
    review = careless("pyramid.three-pass", 5, 20)
    typed = ["review", "Pyramid", "--rules", "three-pass", "--deal", "5"]
    assert main([*typed, "--json", *map(str.lower, review.moves)]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [line["move"] for line in lines] == review.moves
    for index, line in enumerate(lines):
        found = review.mistakes.get(index)
        better, cost = (found.better, round(found.cost, 2)) if found else (None, 0)
        assert line == {"move": review.moves[index], "better": better, "cost": cost}
    assert main([*typed, *review.moves]) == 0
    *rows, account = capsys.readouterr().out.splitlines()
    assert [row.split()[0] for row in rows] == review.moves and "win" in account
    assert main([*typed, "r"]) == 1
    assert "move 1, r, is not legal" in capsys.readouterr().err
