"""A result is final. Whatever is played after it is practice, kept beside the game."""

import json
from datetime import date

import pytest

from game.games import deals, schedule
from game.games.catalogue import RULESETS
from game.journal import transfer
from game.ui.events import Link, StorageChanged

from ..known import loss, win

NUMBER, LINE = win("pyramid")
LEG = schedule.leg(RULESETS["pyramid"], date.today())
DAILY = f"pyramid/{LEG.deal}/{date.today()}"


def exported(seat):
    games = json.loads(transfer.export(seat.stage.journal))["attempts"]
    return [tuple(game["moves"].split()) for game in games]


def given_up(seat, moves):
    seat.rush(moves).choose("give_up", "confirm:give_up")
    return seat.rush([])


def open_in_history(seat, game):
    seat.keys("g")
    for action in ("progress", "progress:history", f"pastgame:{game}"):
        seat.answer(action)


def test_a_loss_that_is_won_in_practice_keeps_its_moves_and_its_figures(sit):
    seat = given_up(sit(f"pyramid/{NUMBER}", warned=False), LINE[:5])
    game, figures = seat.attempt, seat.summary.total
    seat.keys("ctrl+z")
    assert (seat.sheet, "Your result stands." in seat.words) == (None, True)
    seat.rush(LINE[5:])
    assert (seat.panel.glad, "That was practice." in seat.panel.note) == (True, True)
    assert (exported(seat), seat.summary.total) == ([LINE[:5]], figures)
    open_in_history(seat, game.id)
    assert all(w in seat.sheet_words for w in ("Given up · Later won with help", "Practice", "Won"))
    seat.answer("game")
    assert (seat.mode.state, seat.panel.headline) == (game.state, "Given up")


@pytest.mark.parametrize("way", ["History", "Undo", "tile", "tomorrow"])
def test_practice_can_be_resumed(sit, sleep, way):
    seat = given_up(sit("pyramid/617"), "d")
    seat.keys("ctrl+z")
    game = seat.rush(["KD", "d"]).attempt.id
    if way == "History":
        seat.tap("new")
        seat.answer("start:pyramid:easy")
        open_in_history(seat, game)
        seat.answer("practice")
    elif way == "Undo":
        seat.back()
        seat.keys("ctrl+z")
    elif way == "tile":
        seat.keys("g")
        seat.answer("start:pyramid")
    else:
        sleep()
        seat = sit()
    assert (seat.mode.name, seat.moves) == ("Practice", ("d", "KD", "d"))


def test_undoing_a_win_and_finishing_it_again_makes_no_second_game(sit):
    number, line = win("montana")
    seat = sit(f"montana/{number}").rush(line)
    seat.keys(*["ctrl+z"] * 3)
    assert seat.mode.name == "Practice"
    seat.tap("finish")
    for _ in range(5):
        seat.wait(1)
    assert (seat.app.scene.status, exported(seat), seat.summary.total.won) == ("won", [line], 1)


def test_redoing_a_games_own_moves_leads_back_to_its_result(sit):
    seat = sit(f"pyramid/{NUMBER}").rush(LINE)
    before = seat.panel
    seat.keys("ctrl+z", "ctrl+z", "ctrl+y", "ctrl+y")
    assert (seat.panel, len(seat.stage.stack), seat.attempt.assisted) == (before, 2, False)


def test_the_demo_asks_first_and_then_leaves_its_game_out_of_every_figure(sit):
    seat = sit(f"pyramid/{NUMBER}").rush(LINE)
    figures = seat.summary
    seat.send(Link(DAILY))
    seat.choose("demo")
    assert all(words in seat.sheet_words for words in ("won't count", "earns no star"))
    seat.answer("confirm:demo")
    seat.think()
    seat.wait(3)
    seat.tap("stop")
    given_up(seat, [])
    assert (seat.attempt.demo, sit().summary, any(seat.panel.stars)) == (True, figures, False)


def test_a_result_shows_the_stars_of_this_try_and_why_one_is_missing(sit, monkeypatch):
    seat, shared = sit(DAILY).rush(deals.line(LEG.rules, LEG.deal)), []
    seat.stage.journal.choose(name="Ann")
    monkeypatch.setattr(seat.host, "share", lambda text, link: shared.append(text))
    assert (seat.panel.stars, "star" in seat.panel.note) == ((True,) * 3, False)
    seat.choose("replay")
    given_up(seat, "d").choose("share")
    assert (seat.panel.stars, "☆☆☆" in shared[0]) == ((False,) * 3, True)
    assert "first star is for playing to the end. Your best stars stay." in seat.panel.note
    seat.choose("replay")
    assert "second star" in seat.rush(loss("pyramid", LEG.deal)).panel.note
    seat.choose("replay")
    seat.tap("hint")
    assert "third star" in seat.rush(deals.line(LEG.rules, LEG.deal)).panel.note
    assert seat.stage.journal.marks.stars("pyramid", date.today()) == 3


def test_a_stored_second_try_that_is_not_of_this_game_begins_afresh(sit):
    seat = sit(f"pyramid/{NUMBER}").rush(loss("pyramid", NUMBER))
    seat.tap("try-again")
    start = seat.rush([]).mode.state
    game, turn = seat.mode.own_game, seat.attempt.cursor
    stranger = game.for_practice(0)
    for move in LINE[: turn + 1]:
        stranger = stranger.play(move)
    assert stranger.played[:turn] != game.played[:turn]
    seat.stage.journal.save_practice(stranger, second_try=True)
    assert seat.reloaded().rush([]).mode.state == start


def test_a_lost_dailys_result_shows_the_star_that_its_practice_won(sit):
    seat = sit(DAILY).rush(loss("pyramid", LEG.deal))
    practice = seat.attempt.for_practice(0)
    for move in deals.line(LEG.rules, LEG.deal):
        practice = practice.play(move)
    seat.stage.journal.save_practice(practice, second_try=True)
    seat.send(StorageChanged())
    assert seat.panel.stars == (True, True, False)
    assert seat.panel.note.startswith("You won it later")
