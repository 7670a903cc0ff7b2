import random
from dataclasses import replace
from functools import cache

import pytest

from game.games.catalogue import GAMES, RULESETS
from game.search import hindsight
from game.search.hindsight import find_turn
from game.search.pausing import LOST, UNKNOWN, Verdict, finish

from ..known import cases, start, win
from .positions import brute_force, case_start, simple_game, wins_under


def solver(game):
    return GAMES[game].solver()


def look_back(game, first, moves, known=()):
    states = [first]
    for move in moves:
        states.append(states[-1].play(move))
    return finish(find_turn(solver(game), states, moves, known))


@cache
def slip_from(key, nth):
    """A winning line left late for careless moves, and the one that brute force shows to lose."""
    for seed in range(nth, 200, 2):
        chance = random.Random(seed)
        first, line = chance.choice(wins_under(key))
        moves = list(line[:-18])
        state, truths = first.after(moves), [True]
        while len(truths) < 20 and (legal := [move for move in state.legal if move != "s"]):
            moves.append(chance.choice(legal))
            state = state.play(moves[-1])
            truths.append(truths[-1] and brute_force(state, 200))
        if False in truths:
            return first, moves, len(line) - 18 + truths.index(False) - 1, line
    raise AssertionError("No careless game was lost.")


@pytest.mark.parametrize("key", RULESETS)
@pytest.mark.parametrize("shipped", [False, True])
def test_the_slip_is_found_with_a_better_move(key, shipped):
    first, moves, index, line = slip_from(key, shipped)
    turn = look_back(RULESETS[key].game, first, moves, line if shipped else ())
    assert (turn.kind, turn.index) == ("slipped", index)
    assert turn.line[0] != moves[index]
    assert first.after(moves[:index]).after(turn.line).won


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_is_won_or_still_winnable_is_winnable_to_its_end(game):
    number, line = win(game)
    first = start(game, number)
    assert look_back(game, first, line).kind == "winnable"
    turn = look_back(game, first, line[:-5])
    assert turn.kind == "winnable" and first.after(line[:-5]).after(turn.line).won
    assert look_back(game, first, (), line) == ("winnable", 0, line)


def test_a_deal_that_could_never_be_won():
    first = case_start("pyramid", next(case for case in cases("pyramid") if not case["winnable"]))
    assert look_back("pyramid", first, ["d"] * 24).kind == "never"


def test_placing_every_card_that_fits_in_mountain_14_has_a_known_slip():
    states, moves = simple_game("mountain", 14)
    turn = look_back("mountain", states[0], moves)
    assert turn.kind == "slipped"
    assert states[turn.index].after(turn.line).won


def test_when_time_runs_out_the_last_known_win_is_given_and_no_slip_is_claimed(monkeypatch):
    states, moves = simple_game("mountain", 14)
    exact = look_back("mountain", states[0], moves)
    monkeypatch.setattr(hindsight, "_PAUSES", 5)
    rough = look_back(
        "mountain", states[0], moves, finish(solver("mountain").solve(states[0])).line
    )
    assert rough.kind == "winnable"
    assert rough.index <= exact.index
    assert states[rough.index].after(rough.line).won


@pytest.mark.parametrize(
    ("wins_to", "lost_from", "expected"),
    [
        (3, 9, ("winnable", 3)),
        (3, 4, ("slipped", 3)),
        (-1, 9, ("unknown", 0)),
        (-1, 0, ("never", 0)),
    ],
)
def test_no_more_is_claimed_than_was_proved(wins_to, lost_from, expected, monkeypatch):
    states, moves = simple_game("montana", 1)
    states, moves = states[:13], moves[:12]
    assert "s" not in moves and len(states[8].legal) > 2

    def solve(state, nodes):
        yield
        if state.moves <= wins_to:
            return Verdict("winnable", ("a move that was not made",))
        return LOST if state.moves >= lost_from else UNKNOWN

    doubter = solver("montana")
    monkeypatch.setattr(doubter, "solve", solve)
    turn = finish(find_turn(doubter, states, moves))
    assert turn[:2] == expected


def test_a_known_line_for_other_rules_proves_nothing():
    first, line = wins_under("pyramid.three-pass")[0]
    one_pass = replace(first, parameters=GAMES["pyramid"].original.parameters)
    assert look_back("pyramid", one_pass, [], line) == look_back("pyramid", one_pass, [])
