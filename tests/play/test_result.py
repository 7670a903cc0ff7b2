"""A finished game's result on the table: how it comes, where it lies, and what a touch does."""

import time

import pytest

from game.core import words
from game.play.attempting import Attempting
from game.ui.actions import Do
from game.ui.blocks import Figure
from game.ui.events import Link, Viewport, Visibility
from game.ui.result import ResultPanel
from game.ui.scene import Box
from game.ui.table import Tool
from game.view.words import stamps

from ..known import attempt_at, careless, loss, win
from .test_habits import Fingers
from .test_in_view import Longer
from .test_layouts import scenes


@pytest.fixture
def fullest(monkeypatch):
    """Every result has all the parts that one can have."""

    def panel(mode):
        _ = words._
        figures = Figure(_("Score"), "64"), Figure(_("Shuffles"), "15"), Figure(_("Time"), "59:59")
        note = _("That is your best yet, by 4 points. You beat your friend’s 58, too.")
        tools = Tool(Do.SHARE, _("Share")), Tool(Do.NEXT_GAME, _("Next game"), urgent=True)
        stars, glad = (True, True, False), mode.attempt.won
        result = ResultPanel(_("You reached the peak!"), stars, figures, note, tools, glad)
        return result if mode.attempt.finished else None

    monkeypatch.setattr(Attempting, "result_panel", panel)


@pytest.fixture
def end(sit):
    """A table whose game has just ended."""

    def play_out(game, won=True, **settings):
        number, line = win(game) if won else (617, loss(game, 617))
        seat = sit(f"{game}/{number}")
        seat.stage.journal.choose(name="Zoë", **settings)
        for move in line[:-1]:
            seat.mode.play(move)
        seat.send(Viewport(390, 844))
        seat.play(line[-1:])
        return seat

    return play_out


def test_the_stars_land_one_by_one_and_then_come_the_score_and_the_buttons(end, fullest):
    seat, seen = end("mountain"), []
    while seat.app._composer.due:
        seat.wait(seat.app._composer.due - seat.stage.clock.now)
        scene = seat.app.scene
        seen.append((len(scene.awards), "Time 59:59" in seat.words, bool(scene.control("share"))))
    assert seen == [(0, False, False), (1, False, False), (2, False, False), (2, True, True)]
    assert (seat.app.scene.pointer, "2 stars of 3" in seat.words) == ("next_game", True)


def test_a_touch_skips_ahead_and_the_next_brings_the_cards_back(end, fullest):
    seat = end("pyramid")
    seat.tap("stock")
    scene = seat.app.scene
    assert scene.control("next_game")
    assert (sum(map(len, scene.celebration.rows)), any(p.shown for p in scene.pieces)) == (
        28,
        False,
    )
    seat.tap("stock")
    scene = seat.app.scene
    assert scene.control("next_game")
    assert (scene.celebration, any(piece.shown for piece in scene.pieces)) == (None, True)


def test_a_notice_waits_for_the_result_and_then_hides_no_card(sit):
    number, line = win("mountain")
    seat = sit("mountain/1")
    seat.stage.journal.save(attempt_at("mountain", 2, careless("mountain", 2)))
    seat.send(Link(f"mountain/{number}"))
    seat.play(line)
    assert "First place" not in seat.words
    seat.tap("1.1", "1.1")
    for viewport, scene in scenes(seat):
        (notice,) = (caption for caption in scene.captions if "First place" in caption.text)
        assert not any(notice.box.overlap(place.whole) for place in scene.places), viewport


def frames_stop(seat, monkeypatch):
    """Whether the game comes to rest within a few seconds."""
    later = time.monotonic() + 5
    monkeypatch.setattr(time, "monotonic", lambda: later)
    seat.app.frame()
    seat.app.frame()
    return seat.app.timeout != 0


def test_it_celebrates_only_while_it_is_watched(end, fullest, monkeypatch):
    seat = end("pyramid")
    seat.wait(2)
    assert not frames_stop(seat, monkeypatch)
    seat.send(Visibility(False))
    assert frames_stop(seat, monkeypatch)
    seat.send(Visibility(True))
    seat.tap("menu")
    assert frames_stop(seat, monkeypatch)
    seat.answer("dismiss")
    assert not frames_stop(seat, monkeypatch)


def test_with_reduced_motion_the_celebration_asks_for_no_frames(end, fullest, monkeypatch):
    seat = end("montana", reduced_motion=True)
    seat.wait(2)
    assert seat.app.scene.celebration
    assert frames_stop(seat, monkeypatch)


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("game", ["mountain", "montana"])
def test_score_buttons_and_final_position_are_in_view_in_a_long_language(
    end, fullest, monkeypatch, game, left_handed
):
    seat = end(game, won=False)
    stocks = [scene.control("stock") for _, scene in scenes(seat, left_handed=left_handed)]
    seat.wait(2)
    monkeypatch.setattr(words, "_in_use", [words.Translation("xx", Longer(), lambda count: 0)])
    for stock, (viewport, scene) in zip(stocks, scenes(seat), strict=True):
        buttons = [scene.control(name).box for name in ("share", "next_game")]
        cards = [piece.box for piece in scene.pieces if piece.shown]
        assert min(min(box.w, box.h) for box in buttons) >= 44, viewport
        assert min(min(box.w, box.h) for box in cards) >= 16, viewport
        for box in (*buttons, *(box for _, box in scene.words)):
            assert Box(0, 0, *viewport[:2]).overlap(box) == pytest.approx(box.w * box.h), viewport
            assert not any(map(box.overlap, cards)), viewport
        if stock and max(viewport[:2]) > 1.3 * min(viewport[:2]):  # as every phone and tablet is
            assert not any(map(stock.box.overlap, buttons)), viewport
        if viewport.height <= 568:
            for written, box in scene.words:
                assert stamps(written, box, 2)[0][0].height / 4 >= 8, (viewport, written.text)


@pytest.mark.parametrize("press", ["stock", "enter"])
def test_presses_in_rhythm_as_a_game_ends_leave_the_result_standing(sit, press):
    seat = sit("pyramid/617")
    for move in greedy(seat.mode.state)[:-1]:
        seat.mode.play(move)
    seat.send(Viewport(390, 844))
    hand, stock = Fingers(seat), seat.centre("stock")
    for _ in range(5):
        hand.keys("enter") if press == "enter" else hand.stroke(stock)
        hand.pause(0.45)
        seat.wait(0.55)
    assert (seat.app.scene.status, seat.sheet, seat.moves.count("d")) == ("over", None, 24)
    assert (seat.app.scene.pointer, seat.attempt.deal) == (seat.panel.main, 617)
    hand.pause(0.5)
    hand.keys("enter")
    assert seat.sheet or seat.app.scene.status == "playing"


def greedy(state):
    """A game that takes every pair, and so ends on a draw."""
    line = []
    while state.legal:
        line.append(state.legal[-1])
        state = state.play(line[-1])
    assert line[-1] == "d"
    return line
