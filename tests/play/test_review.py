"""The review, as a player goes through it."""

import re

from game.games.catalogue import GAMES
from game.search.plan_cache import play
from game.ui.actions import Do
from game.ui.blocks import Menu

from ..known import start, win
from .conftest import actions_in


def careless(game, number):
    return [move for move, _ in play(start(game, number), GAMES[game].guide().simple)]


def reviewed(sit, game, number, moves=None, **options):
    seat = sit(f"{game}/{number}", **options)
    seat.play(moves or careless(game, number))
    if not seat.stage.attempt.finished:
        seat.choose("give_up", "confirm:give_up")
    seat.choose("review")
    return seat


def items(seat):
    return [item for block in seat.sheet.blocks if isinstance(block, Menu) for item in block.items]


def test_it_leads_to_a_second_try_and_does_not_give_the_answer_away(sit):
    seat = reviewed(sit, "mountain", 15)
    assert "Looking back" in seat.sheet_words
    seat.think()
    assert re.match("It came down to|Part luck", seat.sheet.blocks[0].text)
    assert "Better" not in seat.sheet_words
    index = int(re.search(r"Move (\d+) · Played", seat.sheet_words)[1]) - 1
    seat.answer("try-again")
    seat.think()
    assert seat.stage.mode.state == seat.stage.attempt.states[index] and not seat.sheet
    seat.tap("stop")
    assert seat.panel and not seat.sheet


def test_playing_on_from_the_turn_is_a_second_try(sit):
    seat = reviewed(sit, "pyramid", 112522, ["3S+TC", "KH"])
    seat.think()
    assert "Pick the right partner" in seat.sheet_words
    seat.answer("details")
    seat.answer("table")
    assert seat.stage.mode.state == start("pyramid", 112522)
    seat.tap("try-again")
    seat.think()
    assert seat.stage.mode.marked == "3S+TC"


def test_with_no_win_to_miss_the_costliest_decision_leads_to_playing_on(sit):
    seat = reviewed(sit, "pyramid", 3, warned=False)
    seat.think()
    assert "could never be won" in seat.sheet.blocks[0].text
    assert Do.TRY_AGAIN not in actions_in(seat.sheet)
    (worst,), states = items(seat), seat.stage.attempt.states
    played, better = worst.detail.split("” ")
    index = int(re.match(r"Move (\d+)", worst.label)[1]) - 1
    assert played.endswith(seat.stage.game.table.describe(states[index], seat.moves[index]))
    seat.answer("details")
    assert items(seat)[0] == worst and len(items(seat)) == 2
    seat.answer(worst.action)
    assert seat.stage.mode.state == states[index] and better in seat.words
    suggested = seat.stage.mode.suggested
    seat.tap("later", "earlier", "play_on")
    assert not seat.stage.attempt.assisted
    seat.answer("confirm:play_on")
    assert seat.stage.attempt.assisted and seat.stage.attempt.cursor == index
    assert seat.stage.mode.suggested == suggested


def test_closing_the_summary_leaves_the_game_as_it_was(sit):
    seat = reviewed(sit, "pyramid", 3)
    before = seat.stage.attempt
    seat.answer("dismiss")
    assert seat.stage.mode.plays_attempt and not seat.sheet
    assert seat.stage.attempt == before and not before.assisted


def test_a_won_game_needs_no_second_try(sit):
    number, line = win("pyramid")
    seat = sit(f"pyramid/{number}")
    seat.play(line)
    seat.wait(5)
    seat.choose("review")
    seat.think()
    assert re.match("A (well-played )?win", seat.sheet.blocks[0].text)
    assert Do.TRY_AGAIN not in actions_in(seat.sheet)
