"""The picture always comes back, and its memory is bounded."""

import io

import pygame
from playwright.sync_api import expect

from .fingers import Fingers
from .player import PHONE, Player


def pinch(hand, start, end):
    for finger, side in enumerate((-1, 1)):
        hand.down(finger, (195 + side * start, 400))
    for step in range(1, 9):
        for finger, side in enumerate((-1, 1)):
            hand.move(finger, (195 + side * (start + (end - start) * step / 8), 400))
    hand.up(0)
    hand.up(1)


def test_after_a_lost_canvas_or_the_background(visit, chromium):
    player = Player(visit("mountain/617", reduced_motion="reduce", **PHONE))
    picture = player.picture()
    player.page.evaluate("canvas.oncontextrestored = () => (window.restored = true); null")
    chromium.new_browser_cdp_session().send("Browser.crashGpuProcess")
    player.page.wait_for_function("window.restored", polling=100)
    assert player.picture() == picture

    player.set_hidden(True)
    player.page.evaluate("canvas.getContext('2d').clearRect(0, 0, canvas.width, canvas.height)")
    player.set_hidden(False)
    assert player.picture() == picture


def test_after_a_pinch_and_when_the_browser_darkens_pages(visit):
    player = Player(visit("mountain/617", is_mobile=True, reduced_motion="reduce", **PHONE))
    hand, page = Fingers(player), player.page
    player.keys("F1")
    expect(player.dialog).to_have_count(1)
    pinch(hand, 40, 100)
    page.wait_for_function("visualViewport.scale > 1.5")
    player.keys("Escape")
    page.wait_for_function(
        """visualViewport.scale == 1
        && !document.querySelector("meta[name=viewport]").content.includes("maximum")"""
    )

    # Where the page cannot undo a magnification, the player can.
    hand.session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1.2})
    expect(page.locator("[data-magnified]")).to_have_count(1)
    page.screenshot()  # the compositor learns of what may be pinched with the next frame
    pinch(hand, 100, 10)
    page.wait_for_function("visualViewport.scale == 1")

    hand.session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    player.open("pyramid/617")
    player.keys(*"d" * 1)  # the last is a spade
    player.press("waste-viewer")
    spade = pygame.image.load(io.BytesIO(player.dialog.locator(".card .icon").first.screenshot()))
    paper, ink = (spade.get_at(at).grayscale().r for at in ((0, 0), spade.get_rect().center))
    assert abs(paper - ink) > 150


def test_a_huge_dense_screen_takes_under_200_megabytes(visit):
    options = {"viewport": {"width": 3840, "height": 2160}, "device_scale_factor": 4}
    player = Player(visit("mountain/617", reduced_motion="reduce", **options))
    player.press("stock")
    assert "waste" in player.cards
    assert player.page.evaluate("pyodide._module.HEAP8.length") < 200e6
    assert player.page.evaluate("canvas.width * canvas.height * 4") < 30e6
