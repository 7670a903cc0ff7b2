"""Plays the built site as a person does, knowing only what the page shows."""

from math import dist

from playwright.sync_api import expect

from benchmarks.driver import wait_until_playable
from game.ui.double_taps import FINGER_SPREAD, MOMENT

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "device_scale_factor": 2}
DESK = {"viewport": {"width": 1280, "height": 800}}

_CENTRE = """(selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
CARDS = """Object.fromEntries([...document.querySelectorAll("#table [data-card]")]
    .map(({ dataset }) => [dataset.place, dataset.card]))"""


class Player:
    def __init__(self, page):
        self.page = page
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.table = page.locator("#table")
        self.dialog = page.locator("dialog[open]")
        self.captions = page.locator("#captions")
        self._pressed = None

    def centre(self, name):
        """Of a place, a card or a toolbar button."""
        kinds = ("place", "card", "action")
        return self.page.evaluate(_CENTRE, ",".join(f'[data-{kind}="{name}"]' for kind in kinds))

    def press(self, *names):
        for name in names:
            spot = self.centre(name)
            if name != "stock":
                self._aim(spot)
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*spot)
            self._pressed = spot

    def look(self):
        """Take the moment that tells a second press from the rest of a double tap."""
        self.page.wait_for_timeout(1000 * MOMENT + 50)

    def _aim(self, spot):
        if self._pressed and dist(spot, self._pressed) <= FINGER_SPREAD:
            self.look()

    def answer(self, *actions):
        for action in actions:
            button = self.dialog.locator(f'[data-answer="{action}"]').first
            button.hover()
            while not (box := button.bounding_box()):  # The sheet has just been rebuilt.
                button.hover()
            spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            self._aim(spot)
            button.click()
            self._pressed = spot

    def choose(self, *actions):
        self.press("menu")
        self.answer(*actions)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def play(self, moves, press=None):
        press = press or self.press
        for move in moves:
            if move in "ds":
                press({"d": "stock", "s": "shuffle"}[move])
            elif ":" in move:
                press(move[:2])
                if self.page.locator("#table [aria-pressed]").count():
                    press(f"{move[-1]}.1")
            else:
                press(*move.split("+"))

    def accept_help(self):
        expect(self.dialog).to_contain_text("with help")
        self.keys("Enter")
        expect(self.dialog).to_have_count(0)

    def reload(self):
        self.page.reload(wait_until="commit")
        wait_until_playable(self.page)

    def open(self, address):
        self.page.evaluate("(address) => { location.hash = address }", address)
        self.page.wait_for_function(
            "history.state !== null || document.querySelector('dialog[open]')"
        )

    def set_hidden(self, hidden):
        """Headless Chromium shows every tab, so this is the event that switching away sends."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    @property
    def cards(self):
        return self.page.evaluate(CARDS)

    @property
    def heard(self):
        return self.page.get_by_role("log").inner_text()

    @property
    def storage(self):
        stored = self.page.evaluate("({ ...localStorage })")
        return {key: text for key, text in stored.items() if key != "summit:picture"}

    def picture(self):
        """The canvas once it has stopped changing."""
        shots = [None, self.page.evaluate("canvas.toDataURL()")]
        while shots[-1] != shots[-2]:
            self.page.wait_for_timeout(400)
            shots.append(self.page.evaluate("canvas.toDataURL()"))
        return shots[-1]
