"""Real touches and keys, through Chromium's own input pipeline."""

import time

from ..habits import Hand

CTRL, ALT = 2, 1


class Fingers(Hand):
    """A gesture's events carry their own times, so a busy machine cannot split a double tap."""

    def __init__(self, player):
        self.player, self.centre = player, player.centre
        self.session = player.page.context.new_cdp_session(player.page)
        self.points = {}
        self.now = time.time()

    def aim(self, where):
        point = super().aim(where)
        if not self.points:
            self.now = max(self.now, time.time())
        return point

    def _send(self, kind, points):
        self.pause(0.001)
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        event = {"type": kind, "touchPoints": touches, "timestamp": self.now}
        self.session.send("Input.dispatchTouchEvent", event)

    def down(self, finger, point):
        self.points[finger] = point
        self._send("touchStart", self.points)

    def move(self, finger, point):
        self.points[finger] = point
        self._send("touchMove", self.points)

    def up(self, finger):
        self._send("touchEnd", {finger: self.points.pop(finger)})

    def cancel(self):
        self.points = {}
        self._send("touchCancel", {})

    def pause(self, seconds):
        self.now += seconds

    def look(self):
        self.player.page.wait_for_timeout(1000 * max(0, self.now - time.time()))
        self.player.look()
        self.now = time.time()

    def view(self):
        return self.player.cards, self.player.page.locator("#table [aria-pressed]").count()

    def key(self, key, code, modifiers=0, repeats=0):
        """As a layout that has `key` where an American keyboard has `code`."""
        event = {"key": key, "code": code, "modifiers": modifiers}
        for count in range(1 + repeats):
            down = {"type": "keyDown", "autoRepeat": count > 0}
            self.session.send("Input.dispatchKeyEvent", event | down)
        self.session.send("Input.dispatchKeyEvent", event | {"type": "keyUp"})
