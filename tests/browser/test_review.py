"""Luck or skill, in the page."""

from playwright.sync_api import expect

from game.games.catalogue import GAMES
from game.search.plan_cache import play

from ..known import start
from .player import PHONE, Player


def test_a_lost_game_is_reviewed_and_played_on(visit, axe):
    player = Player(visit("pyramid/3", reduced_motion="reduce", **PHONE))
    player.play(move for move, _ in play(start("pyramid", 3), GAMES["pyramid"].guide().simple))
    player.answer("review")
    expect(player.dialog).to_contain_text("This deal could not be won")
    expect(player.dialog.locator("#sheet-summary")).to_contain_text("2 clear mistakes")
    chart = player.dialog.get_by_role("img", name="It starts at")
    expect(chart.locator(".badge")).to_have_count(2)
    assert not axe(player.page)

    worst = player.dialog.get_by_role("button", name="Played:").first
    better = worst.get_by_text("Better:").inner_text().strip()
    player.answer(worst.get_attribute("data-answer"))
    expect(player.captions).to_contain_text(better)
    player.press("play_on")
    player.accept_help()
    expect(player.captions).to_contain_text(better.removeprefix("Better: "))
    expect(player.table).to_have_attribute("data-status", "playing")
