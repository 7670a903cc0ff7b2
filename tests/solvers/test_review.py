"""The review judges on what could be seen, spares the guide's moves, and says only what is so."""

import json
import random
import re
from dataclasses import replace
from functools import cache
from statistics import mean, stdev

import pytest

from game.commands.cli import main
from game.core.cards import numbered
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.search.guide import DEMO, HINT
from game.search.judging import HUNDREDTHS, StockJudge
from game.search.monte_carlo import order_of
from game.search.pausing import finish, within
from game.search.plan_cache import follow, play
from game.search.review import Review
from game.sheets.review_words import numbered as label
from game.sheets.review_words import verdict

from .claims import CLAIMS, holds, read
from .claims.montana import most_home
from .hinted import guide_of

STOCK_GAMES = [
    key for key, rules in RULESETS.items() if isinstance(GAMES[rules.game].judge(), StockJudge)
]
DEAL = 20_000_003


def begun(key, start, moves):
    states = [start]
    for move in moves:
        states.append(states[-1].play(move))
    return Review(GAMES[RULESETS[key].game].judge(), states, moves)


def reviewed(key, start, moves):
    review = begun(key, start, moves)
    finish(review.assess())
    return review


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
    one, other = (begun(key, first, review.moves) for first in (start, replace(start, stock=stock)))
    finish(one.run())
    finish(other.run())
    assert one.weighed == other.weighed == review.weighed
    assert one.curve == other.curve
    assert [one.reason(i) for i in one.mistakes] == [other.reason(i) for i in one.mistakes]


@pytest.mark.parametrize("key", ["mountain", "pyramid"])
def test_what_came_later_changes_no_judgement(key):
    early, whole = careless(key, 5, 20), careless(key, 5)
    assert early.weighed.items() <= whole.weighed.items()


def test_montana_is_judged_without_its_coming_shuffles():
    start = RULESETS["montana"].start(numbered(112))
    moves = simple_moves("montana", start)
    moves = moves[: moves.index("s") + 1]
    one, other = (reviewed("montana", replace(start, seed=seed), moves) for seed in (112, 113))
    assert one.mistakes and one.weighed == other.weighed


@pytest.mark.parametrize("key", STOCK_GAMES)
def test_every_count_is_true(key):
    checked = 0
    for number in range(1, 4 if key.startswith("mountain") else 9):
        review = careless(key, number)
        for index, found in review.mistakes.items():
            state, played, reason = review.states[index], review.moves[index], review.reason(index)
            assert found.better in set(state.legal) - {played} and found.cost > 0
            if figures := read("(?:Over many|The best play)\\D+ N\\D+ N\\D*", reason):
                assert figures == pytest.approx([found.best, found.played], abs=0.051)
                assert reason.startswith("Over") == bool(review.judge.unseen(state))
            else:
                assert holds(CLAIMS[RULESETS[key].game](state, found.better, played), reason), (
                    reason
                )
                checked += 1
    assert checked >= 4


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
        counts = [reached, most_home(after)] if reached < 48 else [most_home(after)]
        live = [sum(map(bool, s.gaps.values())) for s in (state.play(found.better), after)]
        stated = [int(number) for number in re.findall(r"\d+", review.reason(index))]
        assert line[0] == found.better and reached - counts[-1] == found.cost
        assert stated == (live + counts if live[0] > live[1] else counts)


@pytest.mark.parametrize(
    ("key", "aim", "effort"),
    [(key, "score", effort) for key in STOCK_GAMES for effort in (HINT, DEMO)]
    + [("montana", "moves", HINT), ("montana.gaps", "shuffles", DEMO)],
)
def test_a_player_who_follows_the_guide_makes_no_mistake(key, aim, effort):
    start = RULESETS[key].start(numbered(DEAL))
    review = reviewed(key, start, finish(follow(guide_of(key), start, aim, effort))[0])
    assert review.decisions and not review.mistakes


def test_with_nothing_hidden_a_winning_move_is_worth_at_least_its_win():
    rules = RULESETS["mountain.open"]
    number = deals.numbers(rules, "hard")[0]
    review = reviewed(rules.key, rules.start(numbered(number)), deals.line(rules, number))
    assert review.states[-1].won and review.decisions
    assert all(
        found.played >= review.states[-1].score for found in review.weighed.values() if found
    )


def test_drawing_past_the_peak_is_a_mistake():
    rules = RULESETS["mountain"]
    number = next(n for n in deals.numbers(rules, "easy") if deals.line(rules, n).count("d") < 40)
    *climb, peak = deals.line(rules, number)
    review = reviewed("mountain", rules.start(numbered(number)).after(climb), ["d"])
    assert (review.mistakes[0].better, review.reason(0)) == (peak, "It reaches the peak.")


def test_the_opening_sentence_says_only_what_is_so():
    lost, unfinished = careless("mountain", 5), careless("mountain", 5, 20)
    count = len(unfinished.mistakes)
    assert f"not over, and you have made {count} clear" in verdict(unfinished)
    assert re.match(f"You made {count} clear .* gave up", verdict(unfinished, given_up=True))
    assert verdict(lost, demo=True).startswith("The Demo played in this game, which had")
    assert verdict(careless("mountain", 15, 1)) == "The game has not yet come to a real decision."
    assert verdict(careless("mountain", 15, 1), given_up=True).endswith("before you gave up.")
    assert verdict(begun("mountain", lost.states[0], lost.moves)).startswith("Still looking")
    assert all("stock" not in verdict(careless("mountain.open", n)) for n in (1, 2, 3))


def test_luck_is_told_from_skill():
    """One pyramid, played by the guide with many orders of its stock."""
    start, told = RULESETS["pyramid"].start(numbered(7)), {}
    for seed in range(30):
        dealt = replace(start, stock=tuple(random.Random(seed).sample(start.stock, 24)))
        line, result = finish(follow(guide_of("pyramid"), dealt, "score", HINT))
        told.setdefault(result.score, verdict(reviewed("pyramid", dealt, line)))
    assert told[min(told)] == "You played as well as the guide; the stock was against you."
    assert "against" not in told[max(told)] and "as well as the guide" in told[max(told)]


def test_montana_moves_are_numbered_as_the_table_counts_them():
    start = RULESETS["montana"].start(numbered(112))
    review = begun("montana", start, simple_moves("montana", start))
    shuffle = review.moves.index("s")
    labels = [label(review, index) for index in range(shuffle - 1, shuffle + 2)]
    assert labels == [f"Move {shuffle}", "Shuffle 1", f"Move {shuffle + 1}"]
    assert label(review, len(review.moves) - 1) == f"Move {review.states[-1].moves}"


def test_a_game_that_goes_round_in_circles_is_soon_reviewed():
    starts = (RULESETS["montana"].start(numbered(number)) for number in range(1, 999))
    start = next(s for s in starts if {"2H:1", "2H:2"} <= set(s.legal))
    review = begun("montana", start, ["2H:1", "2H:2"] * 2500)
    assert finish(within(20_000, review.run(), "too slow")) is None
    assert len(review.weighed) == 5000 and len(review.curve) <= 71 + 2 * len(review.mistakes)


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
    assert capsys.readouterr().out.endswith(f"{verdict(review)}\n")
    assert main([*typed, "r"]) == 1
    assert "move 1, r, is not legal" in capsys.readouterr().err
