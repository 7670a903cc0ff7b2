"""The second try, Statistics and the puzzles, in the page."""

from playwright.sync_api import expect

from game.games import puzzles

from ..known import win
from ..play.test_puzzles import UNLUCKY
from .player import DESK, PHONE, Player


def test_a_loss_is_told_and_tried_again_by_keyboard(visit, axe):
    player = Player(visit("pyramid/69175", reduced_motion="reduce", **DESK))
    player.play(UNLUCKY)
    expect(player.captions).to_contain_text("until move 8. The idea: Let a pair wait. It was hard")
    expect(player.page.get_by_role("log")).to_contain_text("A win was there until move 8.")
    player.page.locator('[data-action="try-again"]').press("Enter")
    expect(player.captions).to_contain_text("Last time's move is marked.")
    expect(player.page.get_by_role("log")).to_contain_text("Played: ")
    expect(player.page.locator("button:focus")).to_have_count(1)
    assert not axe(player.page)


def test_statistics_speak_their_gauge(visit, axe):
    number, line = win("pyramid")
    player = Player(visit(f"pyramid/{number}", reduced_motion="reduce", **PHONE))
    player.play(line[:3])
    player.choose("give_up", "confirm:give_up")
    player.choose("progress:scores")
    expect(player.dialog.get_by_role("img", name="You 0 of 1 · Casual model 0.")).to_be_visible()
    assert not axe(player.page)


def test_a_puzzle_survives_a_reload_and_its_mark_is_kept(visit, axe):
    player = Player(visit("pyramid/puzzle/2", reduced_motion="reduce", **PHONE))
    before = player.cards
    player.reload()
    assert player.cards == before and "#" not in player.page.url.removesuffix("#pyramid")
    player.play(puzzles.trail("pyramid")[1].moves[1])
    expect(player.captions).to_contain_text("Solved at the first try!")
    player.reload()
    player.press("trail:pyramid:1")
    expect(player.dialog.get_by_role("button", name="Puzzle 2 · Solved at the")).to_be_visible()
    assert not axe(player.page)
    summit = player.dialog.get_by_role("button", name="Stage 20 · Mixed ideas · Solved: 0 of 10.")
    summit.press("Enter")
    expect(player.dialog.get_by_role("button", name="Puzzle 200")).to_be_visible()
    expect(summit).to_be_focused()
