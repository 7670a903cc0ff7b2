"""The review judges on what could be seen, spares the guide's moves, and says only what is so."""

import json
import random
import re
from dataclasses import replace
from functools import cache
from statistics import mean, stdev

import pytest

from game.commands.cli import main
from game.core.attempt import Attempt
from game.core.cards import PACK, numbered
from game.games import deals, puzzles
from game.games.catalogue import GAMES, RULESETS
from game.search.guide import DEMO, HINT
from game.search.judging import HUNDREDTHS, StockJudge
from game.search.monte_carlo import guess, order_of
from game.search.pausing import finish, within
from game.search.plan_cache import Follower, follow, play
from game.search.review import Review
from game.sheets.review import numbered as label
from game.sheets.review import opening, turn_sentence

from .claims import CLAIMS, holds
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
    """Its decisions alone."""
    review = begun(key, start, moves)
    finish(review.account())
    return review


def told(key, number, moves):
    rules = RULESETS[key]
    review = begun(key, rules.start(numbered(number)), moves)
    finish(review.find_turn(deals.line(rules, number) or ()))
    finish(review.account())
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
    one, other = review, reviewed(key, replace(start, stock=stock), review.moves)
    assert one.weighed == other.weighed
    assert [one.reason(i) for i in one.mistakes] == [other.reason(i) for i in one.mistakes]


@pytest.mark.parametrize("key", ["mountain", "pyramid"])
def test_cards_that_came_later_change_no_judgement(key):
    early, whole = careless(key, 5, 20), careless(key, 5)
    early = {index: found for index, found in early.weighed.items() if index < 18}
    assert early.items() <= whole.weighed.items()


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
            if reason:
                move = found.better if found.telling else "d"
                assert holds(CLAIMS[RULESETS[key].game](state, move, played), reason), reason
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
        most = after.score if review.moves[index] == "s" else most_home(after)
        assert line[0] == found.better and reached - most == found.cost
        assert list(map(int, re.findall(r"\d+", review.reason(index)))) == [reached, most]


def test_a_montana_proof_tries_the_moves_of_home_twos():
    """Without them only 10 cards can come home here, but in truth 29 can."""
    moves = "2C:1 3C 9C QC QH JC 9S 5H 5C TC 8H KD 8C KH 5D".split()
    review = reviewed("montana", RULESETS["montana"].start(numbered(291)), moves)
    assert all(found.played >= 29 for found in review.mistakes.values())


def test_the_better_move_is_the_one_that_makes_the_difference():
    review = told("pyramid", 112522, ["3S+TC", "KH"])
    assert review.mistakes[0].better == "3S+TD"
    assert re.match("The 10 of diamonds .* frees the 2 of hearts", review.reason(0))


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
    assert review.weighed and not review.mistakes


def test_with_nothing_hidden_a_winning_move_is_worth_at_least_its_win():
    rules = RULESETS["mountain.open"]
    number = deals.numbers(rules, "hard")[0]
    review = reviewed(rules.key, rules.start(numbered(number)), deals.line(rules, number))
    assert review.states[-1].won and review.weighed
    assert all(
        found.played >= review.states[-1].score for found in review.weighed.values() if found
    )


def test_drawing_past_the_peak_is_a_mistake():
    rules = RULESETS["mountain"]
    number = next(n for n in deals.numbers(rules, "easy") if deals.line(rules, n).count("d") < 40)
    *climb, peak = deals.line(rules, number)
    review = reviewed("mountain", rules.start(numbered(number)).after(climb), ["d"])
    assert (review.mistakes[0].better, review.reason(0)) == (peak, "It reaches the peak.")


def lost_games(key, count):
    """By a player who takes any play, on listed deals and others."""
    rules, chance = RULESETS[key], random.Random(key)
    tagger, numbers = GAMES[rules.game].tagger(), deals.numbers(rules, "hard")
    for number in (*numbers[: count - count // 4], *range(1, 1 + count // 4)):
        attempt = Attempt.begin(rules, number, "random")
        while attempt.state.legal and len(attempt.moves) < 300:
            plays = [move for move in tagger.tempting(attempt.state) if move != "r"]
            attempt = attempt.play(chance.choice(plays or attempt.state.legal))
            if rules.game == "montana" and attempt.state.stuck:
                break
        if not attempt.state.won:
            yield attempt


@pytest.mark.parametrize(
    ("key", "count"),
    [("pyramid", 200), ("pyramid.three-pass", 20), ("mountain", 8), ("montana", 2)],
)
def test_result_review_and_hints_tell_one_story(key, count):
    causes = set()
    for attempt in lost_games(key, count):
        review, states, moves = (
            told(key, attempt.deal, attempt.moves),
            attempt.states,
            attempt.moves,
        )
        turn, lead = finish(puzzles.turning_point(attempt)), opening(review)
        assert turn == review.turn
        assert turn.line or not deals.grade_of(attempt.rules, attempt.deal)
        assert not turn.line or states[turn.index].after(turn.line).won
        if not turn.line or attempt.state.legal:
            assert lead == turn_sentence(attempt, turn)
        else:
            causes.add(review.cause)
            best = states[turn.index].after(turn.line).score
            assert re.search(rf"winning score of {best} .* {attempt.state.score}[.,]", lead)
            assert ("no move was clearly wrong" in lead) <= (not review.mistakes)
        if turn.kind in ("slipped", "never"):  # nothing that is lost is ever called a win
            lost = states[turn.index + (turn.kind == "slipped")]
            hint = finish(Follower(guide_of(key), guide_of(key).aims[0]).advise(lost))
            assert not hint or not re.search("clears|reaches the peak|wins", hint.reason)
            assert not finish(review.judge.solver.solve(lost, 500)).line
        for index, found in review.mistakes.items():
            if turn.line and index <= turn.index:
                better = finish(review.judge.solver.solve(states[index].play(found.better), 2000))
                assert better.verdict != "lost"
            if found.telling and key != "mountain":
                assert found.better not in moves[index : index + 2]
                assert key == "montana" or not found.better.startswith("K")
    assert key != "pyramid" or causes == {"play", "both", "luck"}


def test_a_loss_that_no_one_could_have_seen_coming_is_luck_until_mistakes_are_made():
    moves = """4C+9H d 5D+8H d 2D+JC d 4S+9S 6S+7H d d d AS+QH d d d 6H+7D d d d d d 5S+8D 3S+TC KD
        AC+QS d d d 5H+8C d d 3H+TD KC d d d d d KH""".split()
    review = told("pyramid", 69175, moves)
    assert review.turn[:2] == ("slipped", 7)
    assert re.fullmatch("It came down to luck: .* of 28 into 18.", opening(review))
    careless = told("pyramid", 69175, moves[:8] + ["d"] * 21)
    moves = careless.moves + simple_moves("pyramid", careless.states[-1])
    review = told("pyramid", 69175, moves)
    assert review.turn.index == 7 and review.cost > 0
    assert f"mistakes cost about {min(review.cost, review.gap - 1)} and" in opening(review)


def test_the_opening_sentence_says_only_what_is_so():
    number = deals.numbers(RULESETS["pyramid"], "easy")[0]
    line = deals.line(RULESETS["pyramid"], number)
    assert opening(begun("pyramid", RULESETS["pyramid"].start(numbered(1)), [])).startswith(
        "Looking"
    )
    assert opening(told("pyramid", number, line)) == "A well-played win, with no clear mistake."
    assert opening(told("pyramid", number, line[:-3])) == "There is still a win from here."
    never = told("pyramid", 3, careless("pyramid", 3).moves)
    assert opening(never) == "Just bad luck: this deal could never be won."
    nothing_hidden = told("mountain.open", 15, careless("mountain.open", 15).moves)
    assert opening(nothing_hidden).startswith("It came down to play")


def test_montana_moves_are_numbered_as_the_table_counts_them():
    start = RULESETS["montana"].start(numbered(112))
    review = begun("montana", start, simple_moves("montana", start))
    shuffle = review.moves.index("s")
    labels = [label(review.states, index) for index in range(shuffle - 1, shuffle + 2)]
    assert labels == [f"Move {shuffle}", "Shuffle 1", f"Move {shuffle + 1}"]
    assert label(review.states, len(review.moves) - 1) == f"Move {review.states[-1].moves}"


def test_a_game_that_goes_round_in_circles_is_soon_reviewed():
    starts = (RULESETS["montana"].start(numbered(number)) for number in range(1, 999))
    start = next(s for s in starts if {"2H:1", "2H:2"} <= set(s.legal))
    review = begun("montana", start, ["2H:1", "2H:2"] * 2500)
    assert finish(within(20_000, review.account(), "too slow")) is None
    assert len(review.weighed) == 5000


def test_the_command_gives_a_line_for_each_move(capsys):
    review = careless("pyramid.three-pass", 5, 20)
    typed = ["review", "Pyramid", "--rules", "three-pass", "--deal", "5"]
    assert main([*typed, "--json", *map(str.lower, review.moves)]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [line["move"] for line in lines] == review.moves
    for index, line in enumerate(lines):
        found = review.mistakes.get(index)
        better, cost = (
            (found.better, round(found.cost, 2)) if found and found.telling else (None, 0)
        )
        assert line == {"move": review.moves[index], "better": better, "cost": cost}
    assert main([*typed, *review.moves]) == 0
    assert capsys.readouterr().out.endswith(
        f"{opening(told('pyramid.three-pass', 5, review.moves))}\n"
    )
    assert main([*typed, "r"]) == 1
    assert "move 1, r, is not legal" in capsys.readouterr().err
