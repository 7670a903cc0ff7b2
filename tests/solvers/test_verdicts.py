import random
from collections import Counter
from itertools import combinations

import pytest

from game.core.cards import PACK
from game.games.catalogue import GAMES
from game.games.montana.rules import MAX_SHUFFLES
from game.games.mountain.fits import CONE, fitting
from game.games.mountain.rules import SUPPORTS, fit
from game.games.pyramid.rules import SIZE
from game.games.pyramid.shape import BLOCKED, BLOCKERS
from game.search import puzzle
from game.search.beam import Beam
from game.search.bits import members
from game.search.dive import Dive
from game.search.following import play
from game.search.pausing import finish

from ..known import cases, start, win
from .positions import brute_force, case_start, wander


def solve(game, state, nodes=20_000):
    return finish(GAMES[game].solver().solve(state, nodes))


def endgames(game, count):
    """Positions near the end of a win, a few careless moves off its line."""
    chance = random.Random(game)
    wins = [(case_start(game, c), c["line"].split()) for c in cases(game) if c["winnable"]]
    for seed in range(count):
        first, line = chance.choice(wins)
        yield wander(first.after(line[: -chance.randint(4, 30)]), chance.randint(0, 5), seed)


@pytest.mark.parametrize("game", GAMES)
def test_known_answers_are_never_contradicted(game):
    decided = 0
    for case in cases(game):
        state = case_start(game, case)
        verdict, line = solve(game, state, 12_000 if game == "montana" else 40_000)
        assert verdict != ("lost" if case["winnable"] else "winnable")
        assert state.after(line).won == (verdict == "winnable")
        decided += verdict != "unknown"
    assert decided >= 5


@pytest.mark.parametrize("game", GAMES)
def test_each_search_agrees_with_brute_force(game):
    solver, truths = GAMES[game].solver(), Counter()
    for state in endgames(game, 120):
        truth = brute_force(state, 1000)
        if truth is None or state.won:
            continue
        truths[truth] += 1
        searches = [solver.solve(state), Beam(solver.puzzle(state), 10_000).run(1e6)]
        if proof := solver.proof(state):
            searches.append(Dive(proof).run(1e6))
        for verdict, line in map(finish, searches):
            assert verdict == ("winnable" if truth else "lost"), state
            assert state.after(line).won == truth
            assert "s" not in line
    assert min(truths[True], truths[False]) >= 10


@pytest.mark.parametrize("game", GAMES)
def test_no_position_on_a_winning_line_is_called_lost(game):
    for case in cases(game):
        state = case_start(game, case)
        for move in case["line"].split() if case["winnable"] else ():
            assert solve(game, state, 100).verdict != "lost"
            state = state.play(move)


@pytest.mark.parametrize("game", GAMES)
def test_a_beam_that_dropped_anything_proves_no_loss(game):
    solver = GAMES[game].solver()
    starts = [case_start(game, case) for case in cases(game) if case["winnable"]]
    verdicts = {finish(Beam(solver.puzzle(state), 1).run(1e6)).verdict for state in starts}
    assert "unknown" in verdicts and "lost" not in verdicts


def test_forgetting_positions_changes_no_verdict(monkeypatch):
    states = list(endgames("pyramid", 40))
    before = [solve("pyramid", state).verdict for state in states]
    monkeypatch.setattr(puzzle, "_SHARD_SIZE", 1)
    assert [solve("pyramid", state, None).verdict for state in states] == before


@pytest.mark.parametrize("game", GAMES)
def test_finished_games_and_an_empty_budget(game):
    number, line = win(game)
    first = start(game, number)
    assert solve(game, first.after(line)) == ("winnable", ())
    spent = first.after(GAMES[game].solver().redeals * MAX_SHUFFLES)
    *_, (_, over) = play(spent, GAMES[game].guide().simple)
    assert over.status == "over" and solve(game, over) == ("lost", ())
    assert solve(game, first, 0) == ("unknown", ())


def test_the_table_of_fits_is_the_rule():
    for (one, left), (other, right) in combinations(enumerate(PACK), 2):
        expected = {c for c in PACK if c not in (left, right) and fit(c, left, right)}
        assert {PACK[number] for number in members(fitting(one, other))} == expected
        assert fitting(other, one) == fitting(one, other)


def test_a_cone_is_a_slot_and_all_that_wait_for_it():
    for slot, size in enumerate(CONE):
        cone = {slot}
        for upper, supports in SUPPORTS.items():
            if cone.intersection(supports):
                cone.add(upper)
        assert size == len(cone)


def test_the_apex_waits_for_every_card_and_a_corner_blocks_one_side():
    assert members(BLOCKERS[0]) == list(range(SIZE - 1, 0, -1))
    assert members(BLOCKED[21]) == [15, 10, 6, 3, 1, 0]
