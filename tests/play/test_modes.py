"""The Timer, help, the Demo and lessons."""

import pytest

from game.core import attempt as attempts
from game.games.catalogue import GAMES, RULESETS
from game.games.mountain.rules import NAMES, fit
from game.play.hosting import AT_ONCE
from game.play.stack import Dialog
from game.ui.blocks import Choice, Switch
from game.ui.events import Key, Link, Visibility

from ..known import loss, win


def run_demo(seat):
    while seat.mode.busy:
        seat.think()
        seat.wait(3)


def timed(sit, address):
    seat = sit(address)
    seat.choose("choose:timer", "dismiss")
    return seat


@pytest.mark.parametrize(("speed", "seconds"), [("slow", 6), ("medium", 4), ("fast", 2)])
def test_the_timer_draws_only_while_the_table_is_in_view(sit, speed, seconds):
    seat = sit("mountain/1")
    seat.choose()
    timer, speeds = (b for b in seat.sheet.blocks if isinstance(b, Switch | Choice))
    assert (timer.on, speeds.enabled) == (False, False)
    seat.answer(timer.action)
    seat.answer(f"choose:speed:{speed}")
    seat.wait(60)
    seat.answer("dismiss")
    assert seat.moves == ()
    assert seat.mode.alarm - seat.stage.clock.now == pytest.approx(seconds, abs=1)
    seat.wait(seconds)
    seat.wait(seconds)
    assert seat.moves == ("d", "d")


@pytest.mark.parametrize("way", ["reload", "background", "lesson", "Home"])
def test_the_timer_waits_until_a_reopened_game_is_touched(sit, way):
    seat = timed(sit, "mountain/1")
    seat.play("dd")
    if way == "reload":
        seat = sit()
    elif way == "background":
        seat.send(Visibility(False), Visibility(True))
    elif way == "lesson":
        seat.choose("help", "lesson")
        seat.tap("stop")
    else:
        seat.keys("g")
        seat.answer("start:mountain")
    seat.wait(60)
    seat.wait(60)
    assert len(seat.moves) == 2
    seat.tap("stock")
    seat.wait(5)
    assert len(seat.moves) == 4


def test_the_timer_waits_while_the_fit_panel_is_read(sit):
    seat = timed(sit, "mountain/1")
    seat.tap("2.1")
    seat.wait(60)
    seat.wait(60)
    assert seat.moves == ()
    seat.keys("escape")
    seat.wait(5)
    assert seat.moves == ("d",)


def test_the_timer_waits_for_an_answer_to_be_read_even_if_a_setting_changes(sit):
    seat = timed(sit, f"mountain/{win('mountain')[0]}")
    seat.choose("verdict")
    seat.choose("choose:speed:fast", "dismiss")
    seat.wait(60)
    assert "can be won" in seat.words
    seat.tap("close")
    seat.wait(5)
    assert seat.moves == ("d",)


def test_elapsed_time_is_saved_and_leaves_out_dialogs_and_lessons(sit):
    seat = sit("mountain/1")
    seat.wait(500)
    seat.tap("stock")
    seat.wait(100)
    seat.choose()
    seat.wait(500)
    seat.answer("help")
    seat.answer("lesson")
    seat.wait(300)
    seat.keys("g")
    seat.answer("start:mountain")
    seat.send(Visibility(False))
    assert 100 <= sit().attempt.millis / 1000 < 200


@pytest.mark.parametrize("assist", ["undo", "hint", "verdict"])
def test_the_player_is_told_before_the_first_help(sit, assist):
    seat = sit("pyramid/617", warned=False)
    seat.tap("stock")
    ask = seat.tap if assist in ("undo", "hint") else seat.choose
    ask(assist)
    assert "won't set a record" in seat.sheet_words
    seat.answer("dismiss")
    assert not seat.attempt.assisted
    ask(assist)
    seat.answer(f"confirm:{assist}")
    assert sit().attempt.assisted


def test_a_slip_is_taken_back_without_a_question_or_a_mark(sit):
    seat = sit("pyramid/617", warned=False)
    seat.play(["KD"])
    seat.tap("undo")
    assert (seat.sheet, seat.moves, seat.attempt.assisted) == (None, (), False)


def test_a_hint_before_the_first_move_is_not_forgotten(sit):
    sit("pyramid/617").tap("hint")
    assert [sit(address).attempt.assisted for address in ("", "pyramid/617")] == [True, True]


@pytest.mark.parametrize(
    ("key", "reason"), [("ctrl+z", "nothing to undo"), ("ctrl+y", "nothing to redo")]
)
def test_a_shortcut_that_can_do_nothing_says_why(sit, key, reason):
    seat = sit("pyramid/617")
    seat.send(Key(key))
    assert reason in seat.words


@pytest.mark.parametrize(
    ("address", "moves", "lit"),
    [("mountain/1", [], "d"), ("montana/26151", ["8C", "2C:4", "3C"], "s")],
)
def test_a_hint_points_to_a_draw_or_a_shuffle_when_that_is_all(sit, address, moves, lit):
    seat = sit(address)
    seat.play(moves)
    seat.tap("hint")
    seat.think()
    assert seat.mode.suggested == lit
    assert ("Draw a card." if lit == "d" else "Shuffle.") in seat.words


def test_a_search_is_dropped_when_the_player_moves(sit):
    seat = sit("montana/26151")
    seat.mode.verdict()
    assert seat.mode.thinking
    seat.mode.play("8C")
    assert not seat.mode.thinking


@pytest.mark.parametrize("game", GAMES)
def test_show_me_plays_a_listed_deal_out_at_once(sit, game):
    number, line = win(game)
    seat = sit(f"{game}/{number}")
    seat.choose("verdict")
    assert "This can be won" in seat.words
    seat.tap("show")
    seat.answer("confirm:show")
    run_demo(seat)
    assert (seat.moves, seat.summary.total.played, seat.summary.tops) == (line, 0, {})


def test_the_demo_takes_over_can_be_stopped_and_its_game_is_not_counted(sit):
    seat = sit("pyramid/1")
    seat.tap("stock")
    seat.choose("demo", "confirm:demo")
    seat.think()
    seat.wait(3)
    seat.tap("stop")
    seat.wait(3)
    assert len(seat.moves) == 2
    seat.choose("demo")
    run_demo(seat)
    total = seat.summary.total
    assert (seat.app.scene.status, total.played, total.lost) == ("over", 0, 0)


def test_a_demo_that_is_stopped_before_it_moves_gave_nothing_away_and_is_no_help(sit):
    number, line = win("pyramid")
    seat = sit(f"pyramid/{number}")
    seat.choose("demo", "confirm:demo")
    seat.think()
    assert not seat.mode.suggested
    seat.tap("stop")
    seat.play(line)
    assert seat.summary.total.won == 1


def test_the_demo_stops_with_a_plain_message_at_the_last_move_that_a_game_can_hold(
    sit, monkeypatch
):
    monkeypatch.setattr(attempts, "MAX_MOVES", 3)
    seat = sit("mountain/1")
    seat.choose("demo", "confirm:demo")
    run_demo(seat)
    assert ("holds at most 3 moves" in seat.words, seat.sheet) == (True, None)


@pytest.mark.parametrize("key", RULESETS)
def test_a_lesson_is_played_on_the_table_and_leaves_the_game_alone(sit, key):
    seat, rules = sit(f"{key}/617"), RULESETS[key]
    attempt = seat.attempt
    seat.tap("lesson")
    for move, text in GAMES[rules.game].help(rules).lesson.steps:
        assert text in seat.words
        seat.play([move])
    seat.tap(seat.app.scene.places[0].name if "montana" in key else "stock")
    assert seat.mode.name == "Lesson"
    seat.tap("stop")
    assert (seat.mode.state, list(seat.stage.journal.unfinished())) == (attempt.state, [])


def test_the_lesson_is_offered_until_the_offer_is_answered(sit):
    assert ["New to Pyramid?" in sit("pyramid/1").words for _ in range(2)] == [True, True]
    seat = sit("pyramid/1")
    seat.play("d")
    assert "New to" in seat.words
    seat.tap("close")
    sit("mountain/1").play("dddd")
    assert "New to" not in sit("mountain/2").words
    assert "New to" not in sit("pyramid/1").words


def test_mountains_lesson_shows_all_five_ways():
    lesson = GAMES["mountain"].help(GAMES["mountain"].original).lesson
    state, ways = GAMES["mountain"].original.start(lesson.deal), set()
    for move, _ in lesson.steps:
        if move != "d":
            ways.add(fit(state.waste[-1], *state.open_slots[NAMES.index(move)]))
        state = state.play(move)
    assert len(ways) == 5


def test_montana_with_dead_gaps_and_no_shuffle_says_so_and_ends(sit):
    seat = sit("montana/1")
    seat.play(loss("montana", 1))
    seat.wait(3)
    assert "All four gaps are dead, and no shuffle is left." in seat.words


def test_after_an_exception_the_table_can_be_played_and_after_the_same_again_home_shows(sit):
    seat = sit("mountain/1")
    for shown in ("failure", "home"):
        seat.stage.open(Dialog(lambda: 1 / 0))
        seat.app.fail("ZeroDivisionError")
        seat.app.frame()
        assert seat.sheet.name == shown
        seat.answer("dismiss" if shown == "failure" else "start:mountain")
        seat.play("d")
    assert len(seat.moves) == 2


def test_a_search_is_not_kept_waiting_for_frames_while_nothing_moves(sit):
    seat = sit("montana/26151")
    while seat.app.timeout == 0:
        seat.app.frame()
    seat.choose("verdict")
    assert (bool(seat.mode.thinking), seat.app.timeout) == (True, AT_ONCE)


def test_a_table_at_rest_asks_for_no_frames(sit):
    seat = sit()
    seat.send(Link("mountain/1"))
    seat.tap("stock")
    assert seat.app.timeout == 0
    while seat.app.timeout == 0:
        seat.app.frame()
    assert seat.app.timeout is None
