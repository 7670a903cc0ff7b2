"""The account of a finished game, its second try, and stepping through it."""

from datetime import date

from game.games import schedule
from game.games.catalogue import GAMES
from game.ui.events import Link

from ..known import careless, start
from .test_puzzles import follow_hints

PYRAMID_58038 = """3C+TS d d d d 2H+JH d d 2S+JD AC+QC d 3S+TD 6C+7D 4C+9H d d d d KD d d KS d d
    5H+8S AS+QH d 3H+TC 5C+8C 2C+JC AD+QS d d d d d 6H+7C d d d""".split()
MONTANA_112 = "QD KC 4D 6S 5D 8S 5C 9S JC 2S:1 7C 5H 7D 3S JS QS QC".split()


def given_up(sit, address, moves):
    seat = sit(address).rush(moves)
    seat.mode.give_up()
    return seat.rush(())


def tried_again(seat):
    seat.tap("try-again")
    seat.think()
    return seat.mode


def from_history(seat):
    seat.choose("progress", "progress:history", f"pastgame:{seat.attempt.id}")


def test_a_loss_has_one_account_before_and_after_its_second_try_is_won(sit):
    seat = sit("pyramid/58038").rush(PYRAMID_58038)
    game, told = seat.attempt, seat.panel.note
    assert told.startswith("A win was there until move 25. The idea: Let a pair wait. It was hard")
    assert seat.stage.journal.record(game.id).idea == "let-it-wait"
    marked = tried_again(seat).marked
    assert marked == game.moves[seat.mode.start] and "The idea" in seat.words
    follow_hints(seat)
    seat = seat.reloaded()
    seat.think()
    assert seat.mode.marked == marked and seat.mode.state == game.states[seat.mode.start]


def test_no_game_is_reviewed_from_its_menu(sit):
    seat = sit("pyramid/58038")
    for moves in (PYRAMID_58038[:5], PYRAMID_58038[5:]):
        seat.rush(moves).choose()
        assert "Review" not in seat.sheet_words
        seat.back()


def test_montana_is_tried_again_only_after_it_has_ended(sit):
    seat = sit("montana/112").rush(MONTANA_112)
    assert seat.mode.state.stuck and not seat.app.scene.control("try-again")


def test_montanas_second_try_has_a_goal_and_reaching_it_is_no_win_of_the_game(sit):
    seat = given_up(sit, "montana/112", MONTANA_112)
    game, journal = seat.attempt, seat.stage.journal
    assert "a way to get 8 cards home" in seat.panel.note and "win" not in seat.panel.note
    mode = tried_again(seat)
    assert "Get 8 cards home." in seat.words and mode.marked == "2S:1"
    assert mode.name == "Second try · Home 0/8"
    assert [record.id for record in journal.second_tries()] == [game.id]
    seat.play(["2S:1"])
    seat.think()
    assert "Not quite" in seat.words
    seat.wait(3)
    assert mode.state.places == game.states[9].places
    follow_hints(seat)
    record = journal.record(game.id)
    assert (seat.panel.headline, mode.state.score) == ("Goal reached!", 8)
    assert not (record.later_won or record.assisted or list(journal.second_tries()))


def test_a_goal_earns_no_star_of_a_daily(sit):
    today = date.today()
    number = schedule.leg(GAMES["montana"].original, today).deal
    seat = given_up(sit, f"montana/{number}/{today}", careless("montana", number)[:60])
    tried_again(seat)
    follow_hints(seat)
    assert seat.mode.state.score < 48
    assert not seat.panel.stars and not seat.stage.journal.marks.stars("montana", today)


def test_montanas_second_try_goes_on_after_a_reload_with_its_goal(sit):
    seat = given_up(sit, "montana/112", MONTANA_112)
    seat.play(tried_again(seat)._account.turn.line[:2])
    again = seat.reloaded()
    again.think()
    assert again.mode.state == seat.mode.state and again.mode.state.parameters.goal == 8


def test_a_montana_win_with_shuffles_is_celebrated_and_can_be_tried_again(sit):
    seat = sit("montana/112").rush(careless("montana", 112))
    assert seat.panel.glad and "a way" not in seat.panel.note
    assert [tool.name for tool in seat.panel.tools] == ["share", "try-again", "next_game"]
    assert tried_again(seat).state.parameters.goal > seat.mode.state.score
    assert not list(seat.stage.journal.second_tries())


def test_a_second_try_that_an_earlier_release_promised_is_withdrawn_if_there_is_none(sit):
    seat = sit("pyramid/3").rush(careless("pyramid", 3))
    game, journal = seat.attempt, seat.stage.journal
    journal.note_turning_point(game.id, 2)
    seat.choose(f"secondtry:{game.id}")
    seat.think()
    assert seat.attempt.played == game.played and not list(journal.second_tries())


def test_a_finished_game_is_stepped_through_from_history_and_left_as_it_was(sit):
    seat = sit("pyramid/3").rush(moves := careless("pyramid", 3))
    game = seat.attempt
    from_history(seat)
    seat.answer("review")
    seat.tap("later", "later", "earlier")
    assert seat.mode.state == start("pyramid", 3).play(moves[0])
    assert "Move 2 · Played" in seat.words
    seat.tap("play_on")
    assert (seat.mode.name, seat.moves) == ("Practice", tuple(moves[:1]))
    seat.send(Link("pyramid/4"))
    assert seat.stage.journal.record(game.id).moves.split() == moves
