import random
from dataclasses import replace
from functools import cache

import pytest

from game.games.catalogue import GAMES
from game.search import hindsight as review
from game.search.hindsight import find_slip
from game.search.pausing import UNKNOWN, Verdict, finish

from ..known import cases, start, win
from .positions import brute_force, case_start, simple_game


def look_back(game, first, moves, known=()):
    states = [first]
    for move in moves:
        states.append(states[-1].play(move))
    return finish(find_slip(GAMES[game].solver(), states, moves, known))


@cache
def slip_from(game, nth):
    """A winning line left late for careless moves, and the one that brute force shows to lose."""
    for seed in range(nth, 200, 2):
        number, line = win(game, seed)
        first, moves, chance = start(game, number), list(line[:-18]), random.Random(seed)
        state, truths = first.after(moves), [True]
        while len(truths) < 20 and (legal := [move for move in state.legal if move != "s"]):
            moves.append(chance.choice(legal))
            state = state.play(moves[-1])
            truths.append(truths[-1] and brute_force(state, 200))
        if False in truths:
            return first, moves, len(line) - 18 + truths.index(False) - 1, line
    raise AssertionError("No careless game was lost.")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("nth", [0, 1])
@pytest.mark.parametrize("shipped", [False, True])
def test_the_slip_is_found_with_a_better_move(game, nth, shipped):
    first, moves, index, line = slip_from(game, nth)
    finding = look_back(game, first, moves, line if shipped else ())
    assert (finding.kind, finding.index) == ("slipped", index)
    assert finding.better == finding.line[0] != moves[index]
    assert first.after(moves[:index]).after(finding.line).won


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_is_won_or_still_winnable_was_kept(game):
    number, line = win(game)
    first = start(game, number)
    assert look_back(game, first, line).kind == "kept"
    finding = look_back(game, first, line[:-5])
    assert finding.kind == "kept" and first.after(line[:-5]).after(finding.line).won
    assert look_back(game, first, (), line) == ("kept", 0, "", line)


def test_a_deal_that_could_never_be_won():
    first = case_start("pyramid", next(case for case in cases("pyramid") if not case["winnable"]))
    assert look_back("pyramid", first, ["d"] * 24).kind == "never"


def test_a_shuffle_can_be_the_slip():
    number, line = win("montana")
    first = start("montana", number)
    before = first.after(line[:-8])
    seed = next(s for s in range(99) if not brute_force(replace(before, seed=s).play("s"), 1000))
    finding = look_back("montana", replace(first, seed=seed), [*line[:-8], "s"], line)
    assert finding[:3] == ("slipped", len(line) - 8, line[-8])


def test_a_shuffle_that_revives_a_lost_game_is_not_called_never():
    first, moves, _, _ = slip_from("montana", 0)
    lost = first.after(moves)
    seed = next(s for s in range(99) if brute_force(replace(lost, seed=s).play("s"), 1000))
    assert look_back("montana", replace(lost, seed=seed), ["s"]).kind == "kept"
    assert look_back("montana", lost, []).kind == "never"


def test_what_cannot_be_proved_is_unknown(monkeypatch):
    monkeypatch.setattr(review, "_GLANCE", 50)
    monkeypatch.setattr(review, "_STUDY", 50)
    states, moves = simple_game("mountain", 617)
    assert look_back("mountain", states[0], moves).kind == "unknown"


def test_a_shuffle_between_two_winnable_positions_is_no_slip(monkeypatch):
    states, moves = simple_game("montana", 1)
    shuffle = moves.index("s")
    states, moves = states[shuffle : shuffle + 3], moves[shuffle : shuffle + 2]

    def solve(state, nodes):
        yield
        return UNKNOWN if state == states[-1] else Verdict("winnable", ("KH",))

    solver = GAMES["montana"].solver()
    monkeypatch.setattr(solver, "solve", solve)
    assert finish(find_slip(solver, states, moves)).kind == "unknown"
