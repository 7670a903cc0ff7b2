"""On a phone: sizes, notches, touches that go wrong, Back, and resting."""

import io

import pygame
from playwright.sync_api import expect

from benchmarks.taps import taps_for
from game.games.catalogue import GAMES

from ..known import start, win
from .player import PHONE, Player

BOXES = """[...document.querySelectorAll("#table button, #toolbar button")].map((button) => {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2) === button;
    return { left, top, right, bottom, hit, least: button.dataset.action ? 44 : 24 };
})"""
COUNT_WAKES = """window.asked = { requestAnimationFrame: 0, setTimeout: 0, setInterval: 0 };
for (const name in asked) {
    const real = window[name];
    window[name] = (...args) => { asked[name] += 1; return real(...args) };
}"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.wait_for_function(f"canvas.width == {width} * devicePixelRatio")


def touch(session, kind, *points):
    touches = [{"x": x, "y": y} for x, y in points]
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def test_touch_alone_starts_a_deal_and_every_size_fits(visit):
    player = Player(visit(**PHONE))
    player.dialog.locator('[data-answer="start:mountain"]').tap()
    player.look()
    player.press("stock")
    assert "waste" in player.cards
    for game in GAMES:
        player.open(f"{game}/617")
        for width, height in ((320, 568), (568, 320), (360, 640), (640, 360)):
            resize(player, width, height)
            for box in player.page.evaluate(BOXES):
                assert box["hit"]
                assert 0 <= box["left"] <= box["right"] - box["least"] + 0.1 <= width
                assert 0 <= box["top"] <= box["bottom"] - box["least"] + 0.1 <= height
            assert player.page.evaluate("document.scrollingElement.scrollHeight") == height


def test_below_320_by_200_the_page_scrolls_and_presses_still_find_their_cards(visit):
    player = Player(visit("pyramid/617", viewport={"width": 260, "height": 150}))
    assert player.page.evaluate("[canvas.clientWidth, canvas.clientHeight]") == [320, 200]
    player.page.mouse.move(100, 100)
    player.page.mouse.wheel(60, 50)
    player.page.wait_for_function("scrollX >= 60 && scrollY >= 50")
    player.press("KD")
    expect(player.table).to_have_attribute("data-score", "1")


def test_nothing_lies_under_a_cut_out_on_either_side(visit):
    player = Player(visit("montana/1", **PHONE | {"viewport": {"width": 844, "height": 390}}))
    session = player.page.context.new_cdp_session(player.page)
    for left, right in ((60, 0), (0, 60)):
        insets = {"left": left, "right": right, "top": 0, "bottom": 20}
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        player.page.wait_for_function(
            f"{BOXES}.every((b) => b.left >= {left} && b.right <= {844 - right} && b.bottom <= 370)"
        )


def test_a_touch_drags_and_a_cancel_or_a_rotation_puts_the_card_back(visit):
    player = Player(visit("mountain/617", **PHONE))
    session = player.page.context.new_cdp_session(player.page)
    player.press("stock")  # an ace
    resting, cards = player.picture(), player.cards

    def drag():
        touch(session, "touchStart", player.centre("waste"))
        touch(session, "touchMove", player.centre("2.1"))

    drag()
    assert player.picture() != resting
    touch(session, "touchCancel")
    assert player.picture() == resting
    drag()
    resize(player, 844, 390)
    touch(session, "touchEnd")
    assert player.cards == cards
    drag()
    touch(session, "touchEnd")
    expect(player.table).to_have_attribute("data-score", "1")


def test_back_closes_a_dialog_and_a_hidden_timer_draws_nothing(visit):
    player = Player(visit("mountain/1", **PHONE))
    player.press("lesson")
    expect(player.captions).to_contain_text("Lesson")
    player.page.go_back()
    expect(player.captions).not_to_contain_text("Lesson")
    player.choose("settings", "choose:timer", "choose:speed:fast")
    player.set_hidden(True)
    player.page.go_back()
    expect(player.dialog.locator('[data-answer="settings"]')).to_be_visible()
    player.page.go_back()
    expect(player.dialog).to_have_count(0)
    expect(player.captions).to_contain_text("Mountain")
    player.page.wait_for_timeout(2500)
    assert "waste" not in player.cards
    player.set_hidden(False)
    player.press("1.1")  # the Timer waits for a touch
    expect(player.page.locator('[data-place="waste"][data-card]')).to_have_count(1)


def test_leaving_keeps_a_picture_of_the_game_but_not_of_a_lesson(visit):
    player = Player(visit("mountain/1", **PHONE))

    def pictured():
        player.set_hidden(True)
        player.set_hidden(False)
        return player.page.evaluate("'summit:picture' in localStorage")

    assert pictured()
    player.press("lesson")
    expect(player.captions).to_contain_text("Lesson")
    assert not pictured()


def test_a_table_at_rest_asks_for_nothing_and_is_silent_until_touched(visit):
    spy = """window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this) }
    };"""
    player = Player(visit("montana/26151", init_script=COUNT_WAKES + spy, **PHONE))
    player.picture()
    assert player.page.evaluate("contexts.length") == 0
    player.play(["8C"])
    player.page.wait_for_function(
        "contexts[0]?.currentTime && contexts[0].state == 'suspended'", polling=200
    )
    player.picture()
    asked = player.page.evaluate("asked")
    player.page.wait_for_timeout(1000)
    assert player.page.evaluate("asked") == asked

    player.set_hidden(True)
    player.set_hidden(False)
    player.play("s")
    player.page.wait_for_function("contexts[0].state == 'closed' && contexts[1]?.currentTime")


def test_a_win_celebrates_until_it_is_touched_and_never_out_of_sight(visit):
    number, line = win("pyramid")
    player = Player(visit(f"pyramid/{number}", init_script=COUNT_WAKES, **PHONE))

    def moving():
        player.page.wait_for_timeout(100)
        before = player.page.evaluate("asked.requestAnimationFrame")
        player.page.wait_for_timeout(400)
        return player.page.evaluate("asked.requestAnimationFrame") > before

    for name in taps_for(GAMES["pyramid"], start("pyramid", number), line):
        player.page.locator(f'[data-place="{name}"]').dispatch_event("click")
    expect(player.page.locator('[data-action="next_game"]')).to_be_focused()
    assert GAMES["pyramid"].triumph in player.heard
    assert moving()
    player.set_hidden(True)
    assert not moving()
    player.set_hidden(False)
    assert moving()
    player.page.touchscreen.tap(195, 500)
    player.picture()
    assert not moving()


def test_reduced_motion_shows_a_move_in_one_frame(visit):
    player = Player(
        visit("montana/26151", reduced_motion="reduce", init_script=COUNT_WAKES, **PHONE)
    )
    player.picture()
    asked = player.page.evaluate("asked.requestAnimationFrame")
    player.play("s")
    assert player.page.evaluate("asked.requestAnimationFrame") == asked
    assert list(player.cards.values()) == [
        str(c) for c in start("montana", 26151).play("s").places if c
    ]


def test_without_colour_vision_suits_marks_and_selection_still_differ(visit):
    player = Player(visit("pyramid/617", **PHONE))  # the bottom row is 8D 3D TC KD 5H 9S 3C
    session = player.page.context.new_cdp_session(player.page)

    def seen(place):
        """How light each pixel in and around a place looks, through each filter."""
        player.picture()
        box = player.page.locator(f'[data-place="{place}"]').bounding_box()
        clip = {"x": round(box["x"]), "y": round(box["y"]) - 8, "width": 50, "height": 90}
        views = []
        for kind in ("achromatopsia", "protanopia", "deuteranopia", "tritanopia"):
            session.send("Emulation.setEmulatedVisionDeficiency", {"type": kind})
            shot = pygame.image.load(io.BytesIO(player.page.screenshot(clip=clip)))
            views.append(pygame.image.tobytes(pygame.transform.grayscale(shot), "RGB")[::3])
        return views

    def differ(ones, others):
        pairs = (zip(one, other, strict=True) for one, other in zip(ones, others, strict=True))
        return all(sum(abs(a - b) > 40 for a, b in pair) > 250 for pair in pairs)

    marked = seen("7.2")
    assert not differ(marked, seen("7.2"))
    assert differ(marked, seen("7.7"))
    player.press("7.2")
    assert differ(marked, seen("7.2"))
    player.keys("Escape")
    player.choose("settings", "choose:mark_moves", "dismiss")
    assert differ(marked, seen("7.2"))
