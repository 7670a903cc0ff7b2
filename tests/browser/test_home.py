"""Home on every screen, and the way back to a row of History."""

from playwright.sync_api import expect

from game.ui.double_taps import MOMENT

from ..journal.conftest import Tab
from .player import DESK, PHONE, Player

_HIDDEN = """() => [...document.querySelectorAll("dialog button, dialog h2, .camp, .flag")]
    .filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    }).map((part) => part.outerHTML)"""


def title(player):
    return player.dialog.locator("h2")


def test_home_fills_the_screen_and_shows_everything_without_scrolling(visit):
    player = Player(visit("montana/1", **PHONE))
    player.press("close", "shuffle", "games")  # With the lesson declined, Home lists the stars.
    expect(player.dialog).to_contain_text("Continue")
    for width, height in ((390, 844), (390, 664), (844, 390), (820, 1180), (1280, 800)):
        player.page.set_viewport_size({"width": width, "height": height})
        screen = {"x": 0, "y": 0, "width": width, "height": height}
        assert player.dialog.locator(".sheet").bounding_box() == screen
        assert player.page.evaluate(_HIDDEN) == []
        peak, card = (player.dialog.locator(part).bounding_box() for part in (".climb", ".group"))
        assert abs(peak["y"] + peak["height"] - card["y"]) < 0.5
    assert player.dialog.get_by_role("button").count() == 9


def test_history_is_come_back_to_at_the_same_row_with_the_focus_on_it(visit, tmp_path):
    tab = Tab()
    for number in range(1, 41):
        tab.give_up(number, "pyramid")
    (file := tmp_path / "games.json").write_bytes(tab.export())
    player = Player(visit(**DESK))
    page = player.page
    with page.expect_file_chooser() as chooser:
        player.answer("settings", "import")
    chooser.value.set_files(file)
    expect(title(player)).to_have_text("Imported")
    player.answer("dismiss", "progress", "progress:history", "progress:history:2")

    def press(*names):
        for name in names:
            page.wait_for_timeout(1000 * MOMENT + 50)
            player.dialog.get_by_role("button", name=name).click()

    row = player.dialog.get_by_role("button", name="#4 ")
    row.scroll_into_view_if_needed()
    place = row.bounding_box()

    def by_way_of_the_game():
        press("Open")
        expect(player.dialog).to_have_count(0)
        page.go_back()
        expect(page.locator(":focus")).to_have_text("Open")
        press("Back")

    for way_back in (page.go_back, by_way_of_the_game):
        press("#4 ")
        expect(title(player)).to_have_text("Pyramid")
        way_back()
        expect(row).to_be_focused()
        assert row.bounding_box() == place
    press("#4 ", "Delete")
    expect(title(player)).to_have_text("Delete this game?")
    player.keys("Escape")
    expect(page.locator(":focus")).to_have_text("Delete")
    press("Delete", "Delete")
    expect(page.locator(":focus")).to_contain_text("#3 ")
