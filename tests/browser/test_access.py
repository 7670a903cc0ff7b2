"""axe-core on every screen, the focus, and the computer's help as a screen reader meets it."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from game.games import schedule

from ..known import loss, win
from .player import DESK, PHONE, Player

# The button that opens each sheet, and the way on from there.
SHEETS = (
    *("menu", "new", "new number", "hint", "menu help", "menu settings about"),
    *(
        "menu settings",
        "menu settings name",
        "menu progress:scores",
        "menu give_up",
        "menu progress",
    ),
    *("menu progress progress:statistics", "menu progress progress:history"),
)


@pytest.mark.parametrize(
    "options", [PHONE, DESK | {"color_scheme": "dark"}], ids=["phone", "dark desktop"]
)
def test_axe_finds_nothing_on_any_screen(visit, axe, options):
    player = Player(visit("pyramid/1", reduced_motion="reduce", **options))
    player.play(loss("pyramid", 1))
    expect(player.captions).to_contain_text("No moves left")
    found = axe(player.page)
    player.press("waste-viewer")
    expect(player.dialog).to_have_count(1)
    found += axe(player.page)
    player.answer("dismiss")
    for game in ("montana", "pyramid", "mountain"):
        player.open(f"{game}/617")
        found += axe(player.page)
    player.press("lesson")
    found += axe(player.page)
    player.press("stop", "stock", "stock", "2.4")
    found += axe(player.page)
    for button, *actions in map(str.split, SHEETS):
        player.press(button)
        player.answer(*actions)
        expect(player.dialog).to_have_count(1)
        found += axe(player.page)
        player.answer("dismiss")
        expect(player.dialog).to_have_count(0)
    player.press("games")
    found += axe(player.page)
    player.dialog.get_by_text("Today's climb").click()
    assert found + axe(player.page) == []


def test_the_focus_shows_follows_the_pointer_and_comes_back_from_a_dialog(visit):
    player = Player(visit("montana/26151", **DESK))
    plain = player.picture()
    player.keys("ArrowRight", "ArrowDown")
    focused = player.page.locator(":focus")
    expect(focused).to_have_attribute("data-place", "2.2")
    expect(focused).to_have_css("outline-style", "solid")
    assert player.picture() != plain
    player.keys("Enter")
    assert "needs a gap straight after" in player.heard
    player.keys("m")
    expect(player.dialog).to_have_count(1)
    player.keys("Escape")
    expect(focused).to_have_attribute("data-place", "2.2")

    gap = player.page.get_by_role("button", name="gap, line 4, place 4, wants 8 of clubs")
    gap.evaluate("(button) => button.click()")  # as a screen reader presses
    assert "Moved the 8 of clubs" in player.heard


def test_the_focus_stays_on_a_control_in_a_lesson_and_a_review_begun_by_keyboard(visit):
    player = Player(visit("pyramid/1", **DESK))
    focused = player.page.locator("button:focus")

    def enter(*actions):
        for action in actions:
            player.look()
            player.dialog.locator(f'[data-answer="{action}"]').press("Enter")

    player.keys("d", "m")
    enter("help", "lesson")
    expect(player.captions).to_contain_text("Lesson")
    expect(focused).to_have_count(1)
    player.keys("Escape", "m")
    enter("give_up", "confirm:give_up")
    player.keys("m")
    enter("progress", "progress:history")
    player.dialog.locator('[data-answer^="pastgame"]').press("Enter")
    enter("review")
    expect(player.dialog).to_have_count(0)
    for key in ("ArrowRight", "ArrowLeft", "Escape"):
        expect(focused).to_have_count(1)
        player.keys(key)
    expect(player.dialog).to_have_count(1)


def test_hint_verdict_demo_and_share(visit):
    number, _ = win("pyramid")
    permissions = ["clipboard-read", "clipboard-write"]
    player = Player(visit(f"pyramid/{number}", permissions=permissions, **PHONE))
    player.press("hint")
    player.accept_help()
    expect(player.page.get_by_role("log")).to_contain_text(
        re.compile(r"(Pair|Draw|Discard) .+\. \w")
    )
    player.choose("verdict")
    expect(player.captions).to_contain_text("This can be won")
    player.choose("demo", "confirm:demo")
    expect(player.table).not_to_have_attribute("data-score", "0")
    player.press("stop")
    expect(player.captions).to_contain_text("your move")
    player.choose("share")
    expect(player.captions).to_contain_text("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()").endswith(f"/#pyramid/{number}")


@pytest.mark.parametrize("game", ["mountain", "montana"])
def test_the_solvers_run_on_the_pruned_runtime(visit, game):
    player = Player(visit(f"{game}/26151"))
    player.press("hint")
    player.accept_help()
    expect(player.captions).to_contain_text(re.compile(r"(Move|Draw|Shuffle).*\."))
    player.play("s" if game == "montana" else "d")
    player.choose("verdict")
    expect(player.captions).to_contain_text(re.compile("can(not)? be won"), timeout=120_000)


def test_the_daily_deal_follows_the_local_date(visit):
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # always on different dates
        player = Player(visit(timezone_id=zone))
        player.answer("climb")
        leg = schedule.climb(datetime.now(ZoneInfo(zone)).date())[0]
        expect(player.captions).to_contain_text("Daily")
        expect(player.page.get_by_role("log")).to_contain_text(f"deal {leg.deal}.")
