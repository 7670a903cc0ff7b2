"""The picture of the table that a return visit shows while the game opens."""

import pytest
from playwright.sync_api import expect

from .player import Player
from .test_loader import PHONE, saved_picture
from .test_loader import gate as gate


@pytest.mark.parametrize(
    "press",
    [lambda page: page.touchscreen.tap(300, 700), lambda page: page.keyboard.press("d")],
    ids=["a tap", "a key"],
)
def test_a_press_on_it_is_answered(hosting, gate, visit, press):
    options = {"init_script": saved_picture(), "viewport": PHONE, "has_touch": True}
    page = visit(url=hosting.url, wait=False, **options)
    picture, alert = page.locator("#loading-picture"), page.get_by_role("alert")
    expect(picture).to_have_css("filter", "none")
    expect(alert).to_be_empty()
    press(page)
    expect(alert).to_have_text("One moment: the game is still opening.")
    expect(alert).to_be_visible()
    expect(picture).not_to_have_css("filter", "none")


def test_none_is_kept_of_the_bare_table_under_home(visit):
    player = Player(visit())
    player.picture()
    player.set_hidden(True)
    assert player.page.evaluate("localStorage['summit:picture']") is None
    player.set_hidden(False)
    player.answer("climb")
    expect(player.dialog).to_have_count(0)
    player.set_hidden(True)
    assert player.page.evaluate("localStorage['summit:picture']")
