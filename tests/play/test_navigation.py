"""Where the player is: Back, reloads, second visits, and what Home's tiles resume."""

from datetime import date

import pytest

from game.games import puzzles
from game.journal import transfer
from game.play import stack
from game.ui import screens
from game.ui.events import Back, FileChosen, Link

from ..known import loss


def way_back(seat):
    """The kind of each screen that Back shows, down to Home."""
    shown = []
    while len(seat.stage.stack) > 1:
        seat.back()
        shown.append(type(seat.stage.stack[-1]).__name__)
    assert (seat.sheet.name, seat.mode) == ("home", None)
    return shown


@pytest.mark.parametrize("way", ["link", "second visit", "reload"])
def test_home_is_under_a_table_however_the_visit_began(sit, way):
    seat = sit("mountain/1").rush("d")
    seat = {"link": lambda: seat, "second visit": sit, "reload": seat.reloaded}[way]()
    assert seat.moves == ("d",)
    seat.tap("games")
    assert seat.stage.stack == stack.HOME
    seat.answer("start:pyramid")
    assert way_back(seat) == ["Home"]


def test_a_leg_goes_back_to_its_day_and_so_does_the_next_and_a_reload_keeps_that(sit):
    seat = sit()
    for action in ("progress", f"day:{date.today()}", "climb"):
        seat.answer(action)
    seat.rush(seat.mode.state.legal[:1]).choose("give_up", "confirm:give_up")
    seat.rush([]).tap("climb")
    assert way_back(seat.reloaded()) == ["Day", "Progress", "Home"]


def test_a_review_from_history_goes_back_a_level_at_a_time(sit):
    seat = sit("pyramid/2").rush(loss("pyramid", 2))
    game = seat.attempt.id
    seat.keys("g")
    for action in ("progress", "progress:history", f"pastgame:{game}", "review"):
        seat.answer(action)
    assert way_back(seat) == ["PastGame", "Progress", "Home"]


@pytest.mark.parametrize("way", ["Back", "reload", "tomorrow"])
def test_a_puzzle_keeps_its_moves(sit, sleep, way):
    seat = sit("montana/puzzle/30").rush(puzzles.trail("montana")[29].moves[1][:2])
    reached = seat.mode.state
    if way == "Back":
        seat.back()
        seat.answer("puzzle:montana:30")
    elif way == "reload":
        seat = seat.reloaded()
    else:
        sleep()
        seat = sit()
    assert (seat.sheet, seat.mode.name, seat.mode.state) == (None, "Puzzle 30", reached)


def test_the_rules_and_the_lesson_are_those_of_the_game_that_shows(sit):
    seat = sit("mountain/1").rush("d")
    seat.choose("progress")
    seat.stage.open(screens.Puzzle("pyramid", 1))
    seat.rush([]).tap("help")
    seat.answer("lesson")
    assert (seat.mode.name, seat.mode.game.id) == ("Lesson", "pyramid")
    seat.play([seat.mode.suggested])
    assert seat.reloaded().mode.state == seat.mode.state
    assert way_back(seat) == ["Puzzle", "Progress", "Game", "Home"]


def test_a_tile_resumes_the_game_that_was_last_on_its_table_whatever_the_clock_said(sit, sleep):
    sleep(1)
    seat = sit("pyramid/2").rush(loss("pyramid", 2))
    sleep(-1)
    for number in (3, 4):
        seat.send(Link(f"pyramid/{number}"))
        seat.rush("d")
    older = next(seat.stage.journal.at_deal(seat.attempt.rules, 3)).id
    for expected, detour in ((4, ()), (3, ("progress", "progress:history", f"pastgame:{older}"))):
        seat.keys("g")
        for action in (*detour, "game") if detour else ():
            seat.answer(action)
        seat.send(Link("mountain/1"), Back(9, {}))
        seat.answer("start:pyramid")
        assert (seat.attempt.deal, seat.moves) == (expected, ("d",))


def test_an_import_from_homes_settings_ends_on_home(sit, another_device):
    data = transfer.export(sit("mountain/1").rush("d").stage.journal).encode()
    with another_device():
        seat = sit()
    seat.answer("settings")
    seat.send(FileChosen(data))
    seat.answer("dismiss")
    assert (seat.sheet.name, seat.mode) == ("home", None)
    seat.answer("start:mountain")
    assert (seat.attempt.deal, seat.moves) == (1, ("d",))


def test_back_keeps_a_name_that_was_typed_and_is_never_held_up_by_one(sit):
    seat = sit()
    seat.answer("settings")
    for typed in ("Ann", "x" * 99):
        seat.answer("name")
        seat.send(Back(1, {"name": typed}))
        assert (seat.sheet.name, seat.stage.settings.name) == ("settings", "Ann")


@pytest.mark.parametrize("typed", ["x.org/s/#pyramid/4745", "#pyramid%2F4745"])
def test_a_link_can_be_pasted_for_a_deals_number_and_a_bad_one_is_marked_there(sit, typed):
    seat = sit("mountain/1")
    seat.tap("new")
    seat.answer("number")
    seat.answer("go", deal="#pyramid/47x5")
    assert (seat.sheet.name, "47x5" in seat.sheet_words) == ("number", True)
    seat.answer("go", deal=typed)
    assert (seat.sheet, seat.mode.game.id, seat.attempt.deal) == (None, "pyramid", 4745)


def test_a_resume_point_that_names_what_is_gone_or_damaged_opens_what_is_left(sit):
    sit("pyramid/1")
    gone = screens.Practice("a" * 12), screens.Puzzle("pyramid", 999)
    point = stack.written((*stack.HOME, screens.Settings(), *gone)) + '\n{"screen":"Day"}\n['
    assert sit(resume_point=point).stage.stack == (*stack.HOME, screens.Settings())


def test_the_stack_never_outgrows_a_browsers_history():
    levels = stack.HOME
    for number in range(99):
        levels = stack.opened(levels, screens.PastGame(str(number)))
    assert (levels[0], len(levels)) == (screens.Home(), stack.MAX_DEPTH + 1)
