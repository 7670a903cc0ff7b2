"""The review, as a player goes through it."""

import re

from game.games.catalogue import GAMES
from game.search.plan_cache import play
from game.ui.blocks import Curve, Menu
from game.ui.events import Link

from ..known import start, win
from .conftest import actions_in


def careless(game, number):
    return [move for move, _ in play(start(game, number), GAMES[game].guide().simple)]


def reviewed(sit, game, number, moves=None):
    seat = sit(f"{game}/{number}")
    seat.play(moves or careless(game, number))
    seat.choose("review")
    return seat


def blocks(seat, kind):
    return [block for block in seat.sheet.blocks if isinstance(block, kind)]


def test_it_says_what_it_has_found_while_it_looks(sit):
    seat, counts = reviewed(sit, "pyramid", 3), []
    while (lead := seat.sheet.blocks[0].text).startswith("Still looking"):
        counts.append(sum(len(menu.items) for menu in blocks(seat, Menu)))
        seat.app.frame()
    assert counts[0] == 0 and counts[-1] > 0 and "clear mistake" in lead


def test_from_the_costliest_decision_to_playing_on(sit):
    seat = reviewed(sit, "pyramid", 3)
    seat.think()
    (curve,), items = blocks(seat, Curve), blocks(seat, Menu)[0].items
    assert [item.badge for item in items] == sorted(pin.badge for pin in curve.pins) == ["1", "2"]
    assert all(pin.point in curve.points for pin in curve.pins)
    assert curve.points[-1].value == seat.stage.attempt.state.score

    worst, states = items[0], seat.stage.attempt.states
    played, better, reason = worst.detail.split("\n")
    index = int(re.match(r"Move (\d+)", worst.label)[1]) - 1
    assert played.endswith(seat.stage.game.table.describe(states[index], seat.moves[index]))
    seat.answer(worst.action)
    assert seat.stage.mode.state == states[index] and better in seat.words
    suggested = seat.stage.mode.suggested
    seat.tap("why")
    assert reason in seat.sheet_words
    seat.answer("dismiss")
    seat.tap("later", "earlier", "summary")
    seat.answer("dismiss")
    assert not seat.stage.attempt.assisted
    seat.tap("play_on")
    assert seat.stage.attempt.assisted and seat.stage.attempt.cursor == index
    assert seat.stage.mode.suggested == suggested and reason in seat.words
    seat.play([suggested])


def test_closing_the_summary_leaves_the_game_as_it_was(sit):
    seat = reviewed(sit, "pyramid", 3)
    before = seat.stage.attempt
    seat.answer("dismiss")
    assert seat.stage.mode.plays_attempt and not seat.stage.mode.thinking
    assert seat.stage.attempt == before and not before.assisted


def test_stepping_through_starts_at_the_deal(sit):
    seat = reviewed(sit, "pyramid", 3)
    seat.answer("table")
    assert seat.stage.mode.state == start("pyramid", 3) and "Move 1 · Played" in seat.words


def test_hindsight_stands_apart_and_shows_the_winning_move(sit):
    number, line = win("pyramid")
    seat = reviewed(sit, "pyramid", number, line[:-3])
    seat.think()
    fair, _, hindsight = seat.sheet_words.partition("With hindsight")
    assert "solver" not in fair and "still possible" in hindsight
    seat.answer(f"visit:{len(line) - 3}:solver")
    assert seat.stage.mode.suggested in seat.stage.mode.state.legal
    assert "With hindsight, this wins" in seat.words


def test_a_won_game_is_reviewed_whole_and_needs_no_hindsight(sit):
    number, line = win("pyramid")
    seat = sit(f"pyramid/{number}")
    seat.play(line)
    seat.wait(5)
    seat.answer("dismiss")
    seat.tap("undo")
    seat.choose("review")
    seat.think()
    assert re.search("[Yy]ou won|stock was kind", seat.sheet.blocks[0].text)
    assert "hindsight" not in seat.sheet_words


def test_a_stuck_montana_offers_a_review(sit):
    moves = careless("montana", 112)
    seat = sit("montana/112")
    seat.play(moves[: moves.index("s")])
    seat.tap("review")
    assert blocks(seat, Curve)[0].ends[1] == f"Move {seat.stage.attempt.state.moves}"
    seat.send(Link("pyramid/3"))
    assert seat.stage.mode.plays_attempt and not seat.sheet


def test_the_solver_says_what_it_knows_of_a_climb_that_took_every_card(sit):
    seat = reviewed(sit, "mountain", 15)
    seat.think()
    hindsight = seat.sheet_words.partition("With hindsight")[2]
    assert re.search(r"Move \d+ .* A win was possible before this, and not after it", hindsight)


def test_a_game_undone_to_its_deal_has_nothing_to_judge(sit):
    seat = sit("pyramid/3")
    seat.play("d")
    seat.tap("undo")
    seat.choose("browse:history")
    for _ in range(2):  # the game, and then its review
        offered = (str(action) for action in actions_in(seat.sheet))
        seat.answer(next(name for name in offered if name.startswith(("past:show", "past:review"))))
    seat.think()
    assert "not yet come to a real decision" in seat.sheet_words
    seat.answer("table")
    seat.tap("later", "play_on")
    assert seat.stage.mode.plays_attempt and seat.moves == ()
