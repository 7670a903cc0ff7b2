"""Stepping through a finished game."""

from ..known import careless, start


def test_a_finished_game_is_stepped_through_and_left_as_it_was(sit):
    seat = sit("pyramid/3").rush(moves := careless("pyramid", 3))
    game = seat.attempt
    seat.choose("review")
    seat.tap("later", "later", "earlier")
    assert seat.mode.state == start("pyramid", 3).play(moves[0])
    assert "Move 2 · Played" in seat.words
    seat.tap("stop")
    assert seat.attempt[:7] == game[:7]


def test_playing_on_from_a_step_is_practice(sit):
    seat = sit("pyramid/3").rush(moves := careless("pyramid", 3))
    seat.choose("review")
    seat.tap("later", "play_on")
    assert (seat.mode.name, seat.moves) == ("Practice", tuple(moves[:1]))
