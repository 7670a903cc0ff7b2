"""The guide under every set of rules: it is fair, it finishes, and it keeps its word."""

import random
import re
from dataclasses import replace
from graphlib import CycleError

import pytest

from game.core.cards import numbered
from game.games.catalogue import GAMES, RULESETS
from game.games.montana.computer import rows
from game.games.montana.computer.beam import NO_FLOOR, MontanaProblem
from game.search.guide import DEMO, HINT
from game.search.pausing import finish
from game.search.plan_cache import Follower, follow, play

from .hinted import EFFORT, PLAYERS, guide_of, hinted_games
from .positions import wander

each_player = pytest.mark.parametrize(("key", "aim"), PLAYERS)


def start(key, number):
    return RULESETS[key].start(numbered(number))


def with_other_secrets(state, seed):
    """The same position for the player, with all that has not been seen changed."""
    if hasattr(state, "seed"):
        return replace(state, seed=state.seed + 1 + seed)
    seen = 0
    if getattr(state.parameters, "open_stock", False) or getattr(state, "turns", 0):
        seen = len(state.stock)
    elif getattr(state.parameters, "stock_in_play", False):
        seen = 1
    hidden = state.stock[seen:]
    return replace(
        state, stock=(*state.stock[:seen], *random.Random(seed).sample(hidden, len(hidden)))
    )


@each_player
def test_following_hints_ends_the_game_without_a_repeat(key, aim):
    for steps, end in hinted_games(key, aim):
        assert end.status != "playing"
        seen = [(s.places, s.shuffles) if hasattr(s, "seed") else s for s, _ in steps]
        assert len(set(seen)) == len(seen)


@each_player
def test_unseen_cards_change_neither_a_hint_nor_its_reason(key, aim):
    guide = guide_of(key)
    choices = [s for steps, _ in hinted_games(key, aim) for s, _ in steps if len(s.legal) > 1]
    for seed, state in enumerate(random.Random(1).sample(choices, 20)):
        advice = finish(Follower(guide, aim, EFFORT).advise(state))
        rows.row_heuristic.cache_clear()
        other = with_other_secrets(state, seed)
        assert finish(Follower(guide, aim, EFFORT).advise(other)) == advice
        assert guide.simple(other) == guide.simple(state)


@each_player
def test_it_beats_simple_play_on_the_same_positions(key, aim):
    def result(end):
        if key == "montana":
            return -getattr(end, aim)
        return end.score

    games = hinted_games(key, aim)
    simple = [list(play(steps[0][0], guide_of(key).simple))[-1][1] for steps, _ in games]
    assert sum(result(end) for _, end in games) > len(games) + sum(map(result, simple))


def test_each_aim_does_better_than_the_other_at_its_own_count():
    sparing, quick = ([end for _, end in hinted_games("montana", a)] for a in ("shuffles", "moves"))
    assert all(end.won for end in sparing + quick)
    assert 1.5 * sum(end.shuffles for end in sparing) < sum(end.shuffles for end in quick)
    assert sum(end.moves for end in quick) < sum(end.moves for end in sparing)


def promised(advice):
    """The number of moves in which a hint says that it wins, if it does."""
    found = re.search(r"(?:wins|peak|pyramid) in (\d+) moves", advice.reason)
    return int(found[1]) if found else None


def first_promise(follower, state):
    while not promised(advice := finish(follower.advise(state))):
        state = state.play(advice.move)
    return state, promised(advice)


@pytest.mark.parametrize(
    ("key", "number"), [("montana", 1647), ("mountain.open", 2), ("pyramid.three-pass", 2)]
)
def test_a_promised_win_is_counted_down(key, number):
    guide = guide_of(key)
    follower = Follower(guide, guide.aims[0])
    state, count = first_promise(follower, start(key, number))
    for left in range(count, 0, -1):
        advice = finish(follower.advise(state))
        assert promised(advice) == left or left == 1
        state = state.play(advice.move)
    assert state.won


def test_a_plan_holds_along_its_own_positions_and_nowhere_else():
    guide = guide_of("montana")
    follower = Follower(guide, "shuffles")
    state, count = first_promise(follower, start("montana", 1647))
    line = finish(follower.foresee(state))
    for played in (9, 4):  # ahead without asking, and then back by undo
        on_plan = state.after(line[:played])
        assert promised(finish(follower.advise(on_plan))) == count - played
        for move in set(on_plan.legal) - {line[played]}:
            astray = on_plan.play(move)
            if astray != state.after(line[: played + 1]):
                fresh = finish(Follower(guide, "shuffles", HINT).advise(astray))
                assert finish(follower.advise(astray)) == fresh


def test_a_given_line_is_followed():
    state = start("mountain", 617)
    follower = Follower(guide_of("mountain"), "score", DEMO, "d" * 45)
    for _ in range(45):
        assert finish(follower.advise(state)).move == "d"
        state = state.play("d")


@pytest.mark.parametrize("key", ["mountain", "pyramid", "pyramid.three-pass"])
def test_another_seed_makes_other_guesses(key):
    def game(seed, number):
        return finish(follow(type(guide_of(key))(seed), start(key, number), "score", EFFORT))

    assert any(game(0, number) != game(1, number) for number in range(1, 20))


def moves_within_reach(problem, limit):
    """Each line that the problem allows, depth first. None may meet a position twice."""
    waiting, done = [(problem.start, frozenset())], set()
    while waiting and len(done) < limit:
        node, path = waiting.pop()
        if node[1] in path:
            raise CycleError(problem.line(node))
        if node[1] not in done:
            done.add(node[1])
            waiting += [(child, path | {node[1]}) for child in problem.children(node, NO_FLOOR)]
            yield problem.line(node)


def test_settling_twos_can_change_rows_but_never_go_round(monkeypatch):
    """Whatever the Montana player might choose, and not only what it does."""
    starts = [start("montana", number) for number in range(1, 40)]
    lines = [line for s in starts for line in moves_within_reach(MontanaProblem(s), 200)]
    assert any(sum(move.startswith("2H") for move in line) == 2 for line in lines)
    monkeypatch.setattr("game.games.montana.computer.beam.settles", lambda *move: True)
    with pytest.raises(CycleError):
        [list(moves_within_reach(MontanaProblem(state), 200)) for state in starts]


@pytest.mark.parametrize("aim", ["shuffles", "moves"])
def test_with_no_shuffle_left_hints_go_on_to_the_end(aim):
    for number in range(1, 3):
        state = replace(wander(start("montana", number), 15, number), shuffles=15)
        for effort in (EFFORT, DEMO):
            end, follower = state, Follower(GAMES["montana"].guide(), aim, effort)
            while advice := finish(follower.advise(end)):
                end = end.play(advice.move)
            assert end.status != "playing"


def test_the_demos_plan_stops_at_the_shuffle_and_does_not_know_what_that_will_deal():
    state, guide = start("montana", 1), guide_of("montana")
    plan = finish(guide.plan(state, "shuffles", DEMO))
    assert "s" not in plan.line[:-1]
    assert state.after(plan.line).score > state.score
    assert finish(guide.plan(replace(state, seed=2), "shuffles", DEMO)) == plan


@pytest.mark.parametrize("key", RULESETS)
def test_simple_play_ends_every_game(key):
    for number in range(1, 8):
        *_, (_, end) = play(start(key, number), guide_of(key).simple)
        assert end.status != "playing"
