"""The timer, assistance, the Demo, lessons and the review."""

from datetime import date

import pytest

from game.games import deals
from game.games.catalogue import GAMES
from game.games.mountain.rules import NAMES, fit
from game.play.playing import Playing
from game.search.pausing import finish
from game.storage.store import StoreError
from game.ui.blocks import Choice, Switch
from game.ui.events import Link, Press, Release, Visibility

from ..known import loss, start, win


def run_demo(seat):
    while not isinstance(seat.stage.mode, Playing):
        seat.think()
        seat.wait(3)


def test_a_new_player_gets_an_easy_deal_and_one_offer_of_a_lesson(sit):
    seat = sit()
    assert deals.grade_of(GAMES["mountain"].original, seat.stage.session.deal) == "easy"
    assert ("New to Mountain?" in seat.words, seat.sheet) == (True, None)
    again = sit()
    assert (again.stage.session.id, "New to" in again.words) == (seat.stage.session.id, False)


@pytest.mark.parametrize(("speed", "seconds"), [("slow", 6), ("medium", 4), ("fast", 2)])
def test_the_timer_draws_only_while_the_table_is_in_view(sit, speed, seconds):
    seat = sit("mountain/1")
    seat.choose()
    timer, speeds = (b for b in seat.sheet.blocks if isinstance(b, Switch | Choice))
    assert (timer.on, speeds.enabled) == (False, False)
    seat.answer(timer.action)
    seat.answer(f"set:menu:speed:{speed}")
    seat.wait(60)
    seat.answer("dismiss")
    seat.send(Visibility(False))
    seat.wait(60)
    seat.send(Visibility(True))
    assert seat.moves == ()
    assert seat.stage.mode.alarm - seat.stage.clock.now == pytest.approx(seconds, abs=1)
    seat.wait(seconds)
    assert seat.moves == ("d",)


def test_elapsed_time_is_saved_and_leaves_out_dialogs(sit):
    seat = sit("mountain/1")
    seat.wait(500)
    seat.tap("stock")
    seat.wait(100)
    seat.choose()
    seat.wait(500)
    seat.send(Visibility(False))
    assert 100 <= sit().stage.session.millis / 1000 < 200


@pytest.mark.parametrize("assist", ["undo", "hint", "verdict", "demo"])
def test_the_player_is_told_before_the_first_assistance(sit, assist):
    seat = sit("pyramid/617", warned=False)
    seat.tap("stock")
    seat.choose(assist)
    assert "high scores" in seat.sheet.blocks[0].text
    seat.answer("dismiss")
    assert not seat.stage.session.assisted
    seat.choose(assist, f"accept:{assist}")
    assert sit().stage.session.assisted


def test_new_and_replay_ask_first_and_can_be_taken_back(sit):
    seat = sit("mountain/1")
    seat.play("d" * 40)
    seat.tap("new")
    assert "will count as played" in seat.sheet.blocks[0].text
    seat.answer("dismiss")
    seat.choose("replay")
    assert len(seat.moves) == 40
    seat.answer("replay:sure")
    assert (seat.moves, seat.stage.session.deal) == ((), 1)
    seat.choose("return")
    assert len(seat.moves) == 40


def test_a_link_keeps_the_game_that_it_replaces_and_a_bad_one_changes_nothing(sit):
    seat = sit("mountain/1")
    seat.play("ddd")
    for address in ("golf/1", "mountain/0", "mountain/1/2"):
        seat.send(Link(address))
        assert (seat.sheet.name, len(seat.moves)) == ("message", 3)
    seat.send(Link("mountain/2"))
    assert (seat.stage.session.deal, seat.moves) == (2, ())
    seat.send(Link("mountain/1"))
    assert len(seat.moves) == 3


def test_a_result_is_stored_with_the_move_and_reset_score_clears_the_champion(sit):
    number, line = win("mountain")
    seat = sit(f"mountain/{number}")
    seat.play(line)
    assert sit().records.totals.won == 1
    seat.wait(3)
    seat.answer("save", name="x" * 25)
    assert "24 characters" in next(b.error for b in seat.sheet.blocks if hasattr(b, "error"))
    seat.answer("save", name="Ann")
    assert seat.app.scene.byline.text == "Ann"
    assert f"High {deals.par(GAMES['mountain'].original, number)}" in seat.words
    seat.choose("scores", "reset", "reset:sure")
    seat = sit()
    assert (seat.app.scene.byline, "High 0" in seat.words) == (None, True)


@pytest.mark.parametrize(
    ("address", "moves", "lit"),
    [("mountain/1", [], "d"), ("montana/26151", ["8C", "2C:4", "3C"], "s")],
)
def test_a_hint_points_to_a_draw_or_a_shuffle_when_that_is_all(sit, address, moves, lit):
    seat = sit(address)
    seat.play(moves)
    seat.tap("hint")
    seat.think()
    assert seat.stage.mode.suggested == lit
    assert ("Draw a card: " if lit == "d" else "Shuffle: ") in seat.words


def test_a_search_is_dropped_when_the_player_moves(sit):
    seat = sit("montana/26151")
    seat.stage.mode.verdict()
    assert seat.stage.mode.thinking
    seat.stage.mode.play("8C")
    assert not seat.stage.mode.thinking


@pytest.mark.parametrize("game", GAMES)
def test_show_me_plays_a_listed_deal_out_at_once(sit, game):
    number, line = win(game)
    seat = sit(f"{game}/{number}")
    seat.choose("verdict")
    assert "Solver, seeing every card: this can be won" in seat.words
    seat.tap("show")
    run_demo(seat)
    assert (seat.moves, seat.records.totals.assisted, seat.records.highs) == (line, 1, ())


def test_the_demo_takes_over_can_be_stopped_and_charges_no_loss(sit):
    seat = sit("pyramid/1")
    seat.tap("stock")
    seat.choose("demo")
    seat.think()
    seat.wait(3)
    seat.tap("stop")
    seat.wait(3)
    assert len(seat.moves) == 2
    seat.choose("demo")
    run_demo(seat)
    totals = seat.records.totals
    assert (seat.app.scene.status, totals.played, totals.lost) == ("over", 1, 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_played_on_the_table_and_leaves_the_game_alone(sit, game):
    seat = sit(f"{game}/617")
    session = seat.stage.session
    seat.tap("lesson")
    for move, text in GAMES[game].help(GAMES[game].original).lesson.steps:
        assert text in seat.words
        seat.play([move])
    seat.tap("stop")
    assert (seat.stage.mode.state, seat.records.totals.played) == (session.state, 0)


def test_mountains_lesson_shows_all_five_ways():
    lesson = GAMES["mountain"].help(GAMES["mountain"].original).lesson
    state, ways = GAMES["mountain"].original.start(lesson.deal), set()
    for move, _ in lesson.steps:
        if move != "d":
            ways.add(fit(state.waste[-1], *state.open_slots[NAMES.index(move)]))
        state = state.play(move)
    assert len(ways) == 5


def test_the_review_marks_the_slip_and_plays_on_from_there(sit):
    number, _ = win("pyramid")
    line, solve = loss("pyramid", number), GAMES["pyramid"].solver().solve
    seat = sit(f"pyramid/{number}")
    seat.play(line)
    seat.choose("review")
    seat.think()
    at = seat.stage.session.states.index(seat.stage.mode.state)
    assert f"slipped at move {at + 1}. Better:" in seat.words
    assert finish(solve(start("pyramid", number).after(line[: at + 1]))).verdict == "lost"

    timeline = seat.app.scene.timeline
    seat.send(Press(timeline.x, timeline.centre[1]), Release(*timeline.centre))
    seat.keys("right")
    assert seat.stage.mode.state == seat.stage.session.states[1]
    seat.tap("slip", "play_on")
    seat.play([seat.stage.mode.suggested])
    assert finish(solve(seat.stage.session.state)).verdict == "winnable"


def test_the_timer_waits_for_an_answer_to_be_read(sit):
    seat = sit(f"mountain/{win('mountain')[0]}")
    seat.choose("set:menu:timer", "verdict")
    seat.wait(60)
    assert "can be won" in seat.words
    seat.tap("close")
    seat.wait(5)
    assert seat.moves == ("d",)


def test_finishing_todays_deal_marks_the_calendar_and_starts_a_streak(sit):
    seat, today = sit("pyramid"), date.today()
    seat.choose("calendar", f"day:pyramid:{today}")
    seat.play(deals.line(GAMES["pyramid"].original, deals.daily(GAMES["pyramid"].original, today)))
    seat.choose("calendar")
    figures, month = seat.sheet.blocks[:2]
    assert (figures.figures[0].value, month.days[today.day - 1].result) == ("1 day", "won")
    assert seat.records.highs[0].kind == "daily"


def test_montana_with_dead_gaps_and_no_shuffle_says_so_and_ends(sit):
    seat = sit("montana/1")
    seat.play(loss("montana", 1))
    seat.wait(3)
    assert seat.sheet.blocks[0].text == "All four gaps are dead, and no shuffle is left."


def test_a_window_that_slept_catches_up_with_a_game_that_was_played_on_and_left(sit):
    one = sit("mountain/1")
    one.play("dd")
    two = sit("mountain/1")
    one.play("d" * 10)
    one.send(Link("mountain/2"))
    two.send(Visibility(True))
    assert len(two.moves) == 12


def test_the_next_move_stores_what_a_failing_store_refused(sit, monkeypatch):
    seat = sit("mountain/1")

    def full(*_):
        raise StoreError

    with monkeypatch.context() as patch:
        patch.setattr(seat.host.store, "put", full)
        seat.choose("settings", "set:settings:four_colour", "dismiss")
        assert "not being saved" in seat.words
    seat.play("d")
    assert ("not being saved" in seat.words, sit().stage.settings.four_colour) == (False, True)


def test_a_sheet_that_fails_again_leaves_the_table_playable(sit):
    seat = sit("mountain/1")
    for _ in range(2):
        seat.stage.sheet = lambda: 1 / 0
        seat.app.fail("ZeroDivisionError")
        if seat.sheet:
            seat.answer("dismiss")
        seat.play("d")
    assert len(seat.moves) == 2


def test_a_table_at_rest_asks_for_no_frames(sit):
    seat = sit("mountain/1")
    seat.tap("stock")
    assert seat.app.patience == 0
    while seat.app.patience == 0:
        seat.app.frame()
    assert seat.app.patience is None
