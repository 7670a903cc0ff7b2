"""Today, daily deals, results and names, over several days."""

import time
from datetime import date, timedelta

import pytest

from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.journal.seats import Seat
from game.search.guide import DEMO
from game.search.pausing import finish
from game.search.plan_cache import follow
from game.ui.blocks import Field
from game.ui.events import Link, Visibility

from ..known import loss, start, win

PYRAMID = RULESETS["pyramid"]


@pytest.fixture
def sleep(monkeypatch):
    """`sleep()` moves the calendar on a day."""

    def a_day():
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + 24 * 3600)

    return a_day


def finished(seat, address, line):
    seat.send(Link(address))
    seat.play(line)
    seat.wait(3)
    seat.think()
    return seat.sheet_words


def as_the_guide(number):
    return finish(follow(GAMES["pyramid"].guide(), start("pyramid", number), "score", DEMO))[0]


def scenery(seat):
    return seat.sheet.blocks[1].examples[0].scenery


def asks_for_a_name(seat):
    return any(isinstance(block, Field) for block in seat.sheet.blocks)


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_is_playing_a_forgiving_deal_in_one_tap(sit, game):
    seat = sit()
    seat.answer(f"start:{game}")
    assert (seat.sheet, seat.app.scene.game) == (None, game)
    assert seat.stage.attempt.deal in deals.numbers(RULESETS[game], "easy")[:3]
    assert (sit().sheet, sit().stage.attempt.deal) == (None, seat.stage.attempt.deal)


def test_a_new_day_opens_on_today_unless_a_link_or_a_game_in_progress_comes_first(sit, sleep):
    seat = sit("pyramid/1")
    seat.play(loss("pyramid", 1))
    sleep()
    for again in (sit(), sit(seat=Seat.of(seat.stage.attempt).text)):
        assert (again.sheet.name, again.app.scene.status) == ("today", "playing")
    seat.send(Visibility(False), Visibility(True))
    assert (seat.sheet.name, seat.app.scene.status) == ("today", "playing")
    sleep()
    linked = sit("mountain/1")
    assert linked.sheet is None
    linked.play("d")
    sleep()
    assert (sit().sheet, sit().moves) == (None, ("d",))


def test_rules_and_grade_are_remembered_for_each_game(sit):
    seat = sit()
    seat.answer("rules:pyramid.three-pass")
    assert GAMES["pyramid"].presets[1].differs in seat.sheet_words
    seat.answer("start:pyramid.three-pass")
    seat.tap("new")
    seat.answer("start:pyramid.three-pass:hard")
    seat = sit("mountain")
    assert seat.stage.attempt.kind == "easy"
    seat.send(Link("pyramid"))
    seat.play("d")
    seat.tap("new")
    assert str(seat.sheet.buttons[-1].action) == "start:pyramid.three-pass:hard"
    seat.answer("dismiss")
    seat.tap("games")
    labels = [tile.button.label for tile in seat.sheet.blocks[0].tiles]
    assert labels == ["Continue" if game == "pyramid" else "Play" for game in GAMES]


def test_one_streak_covers_every_game_and_a_first_attempt_earns_stars(sit, sleep):
    seat = sit()
    seat.answer(f"start:pyramid:{date.today()}")
    seat.play(deals.line(PYRAMID, seat.stage.attempt.deal))
    seat.wait(3)
    assert "You matched the guide!" in seat.sheet_words
    sleep()
    seat = sit()
    assert "1-day streak" in seat.sheet_words
    seat.answer(f"start:mountain:{date.today()}")
    seat.play(loss("mountain", seat.stage.attempt.deal))
    seat.keys("g")
    marks = [tile.blocks[-1].items[0].marks for tile in seat.sheet.blocks[0].tiles]
    assert "2-day streak" in seat.sheet_words
    assert list(map(sum, marks)) == [1 if game == "mountain" else 0 for game in GAMES]


def test_starting_other_days_keeps_todays_daily_and_loses_nothing(sit):
    seat, today = sit(), date.today()
    for ago, moves in ((0, "ddddd"), (1, "d"), (2, "d")):
        day = today - timedelta(ago)
        seat.send(Link(f"mountain/{deals.daily(RULESETS['mountain'], day)}/{day}"))
        seat.play(moves)
    seat.choose("browse:calendar", f"browse:dailies:{today}", f"start:mountain:{today}")
    assert (len(seat.moves), seat.summary.total.played) == (5, 0)


def test_a_look_at_the_daily_does_not_displace_the_game_in_progress(sit):
    seat = sit("pyramid/1")
    seat.play("ddd")
    seat.tap("games")
    seat.answer(f"start:pyramid:{date.today()}")
    seat.tap("games")
    seat.answer("start:pyramid")
    assert (seat.stage.attempt.deal, len(seat.moves)) == (1, 3)


def test_a_replayed_daily_says_that_it_earns_no_stars_and_still_shows_as_won(sit):
    seat = sit()
    seat.answer(f"start:pyramid:{date.today()}")
    seat.play("d")
    seat.choose("replay")
    assert "This is a replay" in seat.words
    seat.play(deals.line(PYRAMID, seat.stage.attempt.deal))
    seat.wait(3)
    assert all(words in seat.sheet_words for words in ("This is a replay", "Won on a replay"))


def test_the_back_arrow_returns_to_the_sheet_that_led_here(sit):
    seat = sit()
    for hub, way in (("today", "settings"), ("result", "browse:scores")):
        seat.answer(way)
        seat.answer("back")
        assert seat.sheet.name == hub
        finished(seat, "pyramid/1", loss("pyramid", 1))
    seat.answer("next_game")
    seat.keys("f1")
    seat.answer("back")
    assert seat.sheet.name == "menu"


def test_today_left_open_across_midnight_offers_the_new_days_deal(sit, sleep):
    seat = sit()
    sleep()
    seat.wait(0)
    assert str(date.today()) in str(seat.app._sheet.blocks[0].tiles[0].blocks[-1].items[0].action)


def test_a_shared_daily_is_that_days_daily_wherever_it_is_opened(sit, sleep, monkeypatch):
    seat, day, shared = sit(), date.today(), []
    monkeypatch.setattr(seat.host, "share", lambda *parts: shared.extend(parts))
    seat.answer(f"start:pyramid:{day}")
    number = seat.stage.attempt.deal
    seat.play(deals.line(PYRAMID, number))
    seat.wait(3)
    seat.answer("share")
    text, link = shared
    assert (link, "★★★" in text, f"#{number}" in text) == (f"pyramid/{number}/{day}", True, True)
    sleep()
    seat.send(Link(link))
    assert (seat.stage.attempt.kind, seat.stage.attempt.day) == ("daily", str(day))
    seat.send(Link("pyramid/1"))
    seat.choose(
        "browse:scores", "browse:scores:pyramid:daily", f"start:pyramid:daily:{number}:{day}"
    )
    assert (seat.stage.attempt.deal, seat.stage.attempt.day) == (number, str(day))


def test_a_lost_game_can_match_the_guide_whose_par_is_worked_out_on_the_spot(sit):
    assert not deals.pars(PYRAMID, 1)
    seat = sit()
    words = finished(seat, "pyramid/1", as_the_guide(1))
    assert (seat.sheet.title, "You matched the guide!" in words) == ("Game over", True)
    assert "The guide did better" in finished(seat, "pyramid/1", loss("pyramid", 1))


def test_only_beating_an_earlier_score_is_a_new_high_score_and_the_name_is_asked_once(sit):
    (number, line), seat = win("pyramid"), sit()
    words = finished(seat, f"pyramid/{number}", loss("pyramid", number))
    assert ("New high score" in words, asks_for_a_name(seat), scenery(seat)) == (
        False,
        False,
        "",
    )
    assert "New high score" in finished(seat, f"pyramid/{number}", line)
    assert scenery(seat) == "pyramid"
    assert (asks_for_a_name(seat), str(seat.sheet.buttons[-1].action)) == (True, "next_game")
    seat.answer("next_game", name="")
    assert "New high score" not in finished(seat, f"pyramid/{number}", line)
    assert not asks_for_a_name(seat)


def test_a_name_is_never_dropped_in_silence_and_can_be_changed_and_reset(sit):
    (number, line), seat = win("mountain"), sit()
    finished(seat, f"mountain/{number}", line)
    assert sit().summary.total.won == 1
    seat.answer("dismiss", name="x" * 25)
    assert "limit is 24 characters" in seat.sheet_words
    seat.answer("dismiss", name="Ann")
    assert seat.app.scene.byline.text == "Ann"
    seat.choose("settings", "name")
    seat.answer("save", name="Bo")
    assert seat.app.scene.byline.text == "Bo"
    assert f"High {start('mountain', number).after(line).score}" in seat.words
    seat.choose("browse:scores", "reset:mountain", "confirm:reset:mountain")
    seat = sit()
    assert (seat.app.scene.byline, "High 0" in seat.words) == (None, True)
