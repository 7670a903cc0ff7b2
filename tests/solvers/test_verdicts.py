import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

import pytest

from game.core.cards import KING, PACK, numbered
from game.games.catalogue import GAMES, RULESETS
from game.games.montana.computer import board
from game.games.montana.computer.solver import MontanaTree
from game.games.mountain.computer.fits import CONE, fitting
from game.games.mountain.rules import SUPPORTS, fit
from game.games.pyramid import rules as pyramid
from game.games.pyramid.computer.shape import BLOCKED, BLOCKERS
from game.search import sweep
from game.search.bits import members
from game.search.pausing import finish
from game.search.sweep import Sweeps

from ..known import cases, start, win
from .positions import brute_force, case_start, wander, wins_under


def solve(game, state, nodes=20_000):
    return finish(GAMES[game].solver().solve(state, nodes))


def endgames(key, count):
    """Positions near the end of a win, a few careless moves off its line."""
    chance = random.Random(key)
    for seed in range(count):
        first, line = chance.choice(wins_under(key))
        yield wander(first.after(line[: -chance.randint(6, 32)]), chance.randint(0, 16), seed)


def check_against_brute_force(game, states, limit):
    truths = Counter()
    for state in states:
        truth = brute_force(state, limit)
        if truth is None or state.won:
            continue
        truths[truth] += 1
        verdict, line = solve(game, state)
        assert verdict == ("winnable" if truth else "lost"), state
        assert state.after(line).won == truth
        assert "s" not in line
        if min(truths[True], truths[False]) >= 12 and truths.total() >= 70:
            return
    raise AssertionError(f"Too few of one kind to mean much: {truths}")


@pytest.mark.parametrize("game", GAMES)
def test_known_answers_are_never_contradicted(game):
    decided = 0
    for case in cases(game):
        state = case_start(game, case)
        verdict, line = solve(game, state, 12_000)
        assert verdict != ("lost" if case["winnable"] else "winnable")
        assert state.after(line).won == (verdict == "winnable")
        decided += verdict != "unknown"
    assert decided >= 5


@pytest.mark.parametrize("key", RULESETS)
def test_the_solver_agrees_with_brute_force_under_every_set_of_rules(key):
    check_against_brute_force(RULESETS[key].game, endgames(key, 400), 500)


def small_pyramid(parameters, chance):
    """Three or four rows and a few more cards, all of two or three families, in any pass."""
    lows = chance.sample(range(1, 7), chance.choice((2, 3)))
    ranks = [[card for card in PACK if card.rank == rank] for rank in range(KING + 1)]
    pairs = [pair for low in lows for pair in zip(ranks[low], ranks[KING - low], strict=True)]
    cards = [card for pair in chance.sample(pairs, 8) for card in pair] + ranks[KING][:2]
    chance.shuffle(cards)
    size = chance.choice((6, 10))
    drawn = chance.randint(size, len(cards))
    places = (*cards[:size], *[None] * (pyramid.SIZE - size))
    turns = chance.randrange(parameters.passes)
    return pyramid.Pyramid(
        places, tuple(cards[drawn:]), tuple(cards[size:drawn]), parameters, turns
    )


@pytest.mark.parametrize(("passes", "stock_in_play"), list(product((1, 3), (False, True))))
def test_pyramid_agrees_with_brute_force_whatever_its_parameters(passes, stock_in_play):
    parameters, chance = pyramid.Parameters(passes, stock_in_play), random.Random(passes)
    states = (small_pyramid(parameters, chance) for _ in range(400))
    check_against_brute_force("pyramid", states, 500)


@pytest.mark.parametrize("game", GAMES)
def test_a_rule_that_the_solver_does_not_know_gives_unknown(game):
    number, line = win(game)
    state = start(game, number).after(line[:-3])
    fields = [(name, int) for name in (*state.parameters._fields, "jokers")]
    with_jokers = NamedTuple("Parameters", fields)(*state.parameters, 2)
    assert solve(game, state).verdict == "winnable"
    assert solve(game, replace(state, parameters=with_jokers)) == ("unknown", ())


@pytest.mark.parametrize("game", GAMES)
def test_no_position_on_a_winning_line_is_called_lost(game):
    for case in cases(game):
        state = case_start(game, case)
        line = case["line"].split() if case["winnable"] else ()
        for length in range(0, len(line), 3):
            assert solve(game, state.after(line[:length]), 100).verdict != "lost"


def swept(tree, room, drops):
    search = Sweeps(tree, room, drops=drops)
    finish(search.run(1e6))
    return "lost" if search.proved_lost else "winnable" if search.win else "unknown"


def test_a_search_that_dropped_anything_proves_no_loss():
    starts = [case_start("montana", case) for case in cases("montana") if case["winnable"]]
    verdicts = {swept(MontanaTree(state, complete=True), 0, drops=True) for state in starts}
    assert "unknown" in verdicts and "lost" not in verdicts


@pytest.mark.parametrize("key", ["mountain", "pyramid.three-pass"])
def test_want_of_memory_changes_no_verdict(key, monkeypatch):
    game, states = RULESETS[key].game, [state for state in endgames(key, 25) if state.legal]
    before = [solve(game, state).verdict for state in states]
    monkeypatch.setattr(sweep, "_SHARD_SIZE", 1)
    trees = (next(GAMES[game].solver().searches(state, 1e6)).tree for state in states)
    assert [swept(tree, 0, drops=False) for tree in trees] == before


def test_montanas_complete_tree_has_just_the_moves_that_the_rules_do():
    solver, home_twos = GAMES["montana"].solver(), 0
    for number in range(1, 400):
        state = wander(start("montana", number), number % 9, number)
        tree, moves = MontanaTree(state, complete=True), solver.moves(state)
        children = tree.children(*finish(tree.roots()))
        assert {
            (*tree.moves(node), node[3].to_bytes(board.SIZE, "little")) for node in children
        } == {(move, board.board_of(state.play(move))) for move in moves}
        home_twos += any(state.ends(move)[0] in state.home for move in moves)
    assert home_twos >= 10


@pytest.mark.parametrize("key", ["mountain", "pyramid", "pyramid.three-pass"])
def test_a_tree_that_prunes_still_has_a_win_after_just_the_legal_moves_that_do(key):
    after_each = (state.play(move) for state in endgames(key, 400) for move in state.legal)
    check_against_brute_force(RULESETS[key].game, after_each, 200)


def test_montana_keeps_its_heuristic_up_to_date_move_by_move():
    for number in range(1, 40):
        tree, chance = MontanaTree(start("montana", number), complete=True), random.Random(number)
        nodes = finish(tree.roots())
        while nodes:
            for _, _, heuristic, position, ends, *_ in nodes:
                assert (heuristic, ends) == board.appraise(position.to_bytes(board.SIZE, "little"))
            nodes = tree.children(chance.choice(sorted(nodes)[-2:]))


@pytest.mark.parametrize("key", RULESETS)
def test_finished_games_and_an_empty_budget(key):
    game, (first, line) = RULESETS[key].game, wins_under(key)[0]
    assert solve(game, first.after(line)) == ("winnable", ())
    assert solve(game, first, 0) == ("unknown", ())
    over = RULESETS[key].start(numbered(1))
    while over.legal:
        wasteful = (move for move in over.legal if move in "drs")
        over = over.play(next(wasteful, None) or GAMES[game].guide().simple(over))
    assert over.status == "over" and solve(game, over) == ("lost", ())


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
    assert members(BLOCKERS[0]) == list(range(pyramid.SIZE - 1, 0, -1))
    assert members(BLOCKED[21]) == [15, 10, 6, 3, 1, 0]
