"""Real habits, from the browser's input to the table. tests/play/test_habits.py has the rest."""

from playwright.sync_api import expect

from game.ui.double_taps import RHYTHM

from ..habits import EDGE
from ..known import start
from .fingers import ALT, CTRL, Fingers
from .player import DESK, PHONE, Player


def drawn(player, game, number):
    """How many cards, going by the one on the waste."""
    state, count = start(game, number), 0
    while (str(state.waste[-1]) if state.waste else None) != player.cards.get("waste"):
        state, count = state.play("d"), count + 1
    return count


def middle(locator):
    locator.hover()  # which waits for the sheet to come to rest
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_double_taps_on_the_toolbar_a_sheet_and_a_banner(visit):
    player = Player(visit("mountain/617", reduced_motion="reduce", **PHONE))
    hand = Fingers(player)
    for button in ("menu", "new"):
        player.press(button)
        title = player.dialog.get_by_role("heading").first.inner_text()
        player.keys("Escape")
        hand.tap(button, times=2)
        expect(player.dialog.get_by_role("heading").first).to_have_text(title)
        hand.tap((195, 2), times=2)  # beside the sheet
        expect(player.dialog).to_have_count(0)

    player.open("pyramid/617")
    player.press("stock", "waste-viewer")
    hand.tap(middle(player.dialog.locator(".primary")), times=2)  # over the toolbar
    expect(player.dialog).to_have_count(0)
    assert drawn(player, "pyramid", 617) == 1

    hand.tap("lesson", times=2)
    expect(player.captions).to_contain_text("Lesson")
    hand.tap("stop", times=2)
    expect(player.captions).not_to_contain_text("Lesson")

    hand.down(1, EDGE)
    hand.tap("stock", times=5)
    hand.up(1)
    assert drawn(player, "pyramid", 617) == 6

    hand.tap("games", times=2)  # The second tap falls on Home, and opens nothing there.
    expect(player.dialog.locator('[data-answer="climb"]')).to_be_visible()


def test_the_mouse_and_the_keys(visit):
    player = Player(visit("mountain/617", **DESK))
    hand, mouse = Fingers(player), player.page.mouse
    hand.key("d", "KeyD", repeats=30)  # held, and with nothing yet in focus
    assert drawn(player, "mountain", 617) == 1

    before = player.cards
    mouse.move(*player.centre("waste"))
    mouse.down()
    mouse.move(*player.centre("2.1"))
    mouse.down(button="right")
    mouse.up(button="right")
    mouse.up()
    assert player.cards == before

    hand.key(",", "KeyM")  # French
    hand.key(";", "KeyZ", CTRL)  # Dvorak
    assert (player.dialog.count(), player.cards) == (0, before)
    hand.key("в", "KeyD")  # Russian
    hand.key("d", "KeyH")  # Dvorak
    assert drawn(player, "mountain", 617) == 3

    player.open("montana/756")
    dealt = start("montana", 756)
    mouse.dblclick(*player.centre("TC"))
    hand.key("ß", "KeyS", ALT, repeats=2)  # Option+S on a Mac
    assert list(player.cards.values()) == [str(c) for c in dealt.after(["TC", "s"]).places if c]


def test_return_pressed_on_and_on_leaves_the_result_standing(visit):
    player = Player(visit("pyramid/8", **DESK))
    hand = Fingers(player)
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}

    def press(count):
        for kind, text in (("keyDown", "\r"), ("keyUp", "")):
            event = {"type": kind, "text": text, "timestamp": hand.now + count / 100}
            hand.session.send("Input.dispatchKeyEvent", enter | event)

    for count in range(25):
        press(count)
    main = player.page.locator('[data-action="next_game"]')
    expect(main).to_be_focused()
    for count in range(25, 30):
        press(count)
    expect(player.table).to_have_attribute("data-status", "over")
    player.page.wait_for_timeout(1000 * RHYTHM + 300)
    player.keys("Enter")
    expect(player.table).to_have_attribute("data-status", "playing")


def test_a_finger_that_is_reported_with_no_size_can_drag(visit):
    player = Player(visit("pyramid/617", **PHONE))
    player.page.locator('[data-card="8D"]').evaluate(
        """(button, [start, end]) => {
            const finger = { bubbles: true, width: 0, height: 0, pointerType: "touch" };
            const steps = { pointerdown: start, pointermove: end, pointerup: end };
            for (const [kind, [clientX, clientY]] of Object.entries(steps)) {
                button.dispatchEvent(new PointerEvent(kind, { ...finger, clientX, clientY }));
            }
        }""",
        [player.centre("8D"), player.centre("5H")],
    )
    expect(player.table).to_have_attribute("data-score", "2")


def test_voiceover_presses_the_button_and_not_the_place_that_it_reports(visit):
    player = Player(visit("pyramid/617.%20Try%20it", **PHONE))  # as a link comes from a chat
    player.page.locator('[data-place="stock"]').evaluate(
        """(button, [clientX, clientY]) => {
            const press = { bubbles: true, clientX, clientY, width: 0.33, height: 0.33, detail: 1 };
            for (const kind of ["pointerdown", "pointerup", "click"]) {
                button.dispatchEvent(new PointerEvent(kind, { ...press, pointerType: "touch" }));
            }
        }""",
        player.centre("KD"),
    )
    assert (drawn(player, "pyramid", 617), "KD" in player.cards.values()) == (1, True)
