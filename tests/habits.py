"""How people really touch a screen, and a monkey that plays that way but knows what it meant."""

from math import cos, dist, sin, tau

from benchmarks.taps import taps_for
from game.core.state import DRAW
from game.ui.double_taps import FINGER_SPREAD

EDGE = (1, 1)  # where a thumb rests


class Hand:
    """Gestures. A subclass has centre(name), down, move, up, cancel, pause(seconds) and look."""

    _last = None

    def at(self, where):
        return self.centre(where) if isinstance(where, str) else where

    def aim(self, where):
        """The point to press, once the press could not be taken for the rest of a double tap."""
        point = self.at(where)
        if self._last and dist(point, self._last) <= FINGER_SPREAD:
            self.look()
        self._last = point
        return point

    def stroke(self, *path, finger=0):
        """Press, go through these points, and release at once, aimed or not."""
        start, *rest = map(self.at, path)
        self.down(finger, start)
        for point in rest:
            self.move(finger, point)
        self.pause(0.05)
        self.up(finger)
        self.pause(0.05)

    def tap(self, where, times=1):
        point = self.aim(where)
        for _ in range(times):
            self.stroke(point)

    def wobble(self, where, angle=0):
        x, y = self.aim(where)
        self.stroke((x, y), (x + 17 * cos(angle), y + 17 * sin(angle)))

    def drag(self, source, *path):
        self.stroke(self.aim(source), *path)

    def overlap(self, first, second):
        """Two thumbs, the second down before the first is up."""
        one, other = self.aim(first), self.aim(second)
        self.down(0, one)
        self.down(1, other)
        self.up(0)
        self.up(1)

    def pinch(self, first, second):
        """Two fingers that go to each other's places."""
        one, other = self.aim(first), self.aim(second)
        self.down(0, one)
        self.down(1, other)
        self.move(0, other)
        self.move(1, one)
        self.up(0)
        self.up(1)


def fidget(hand, places, rng):
    """Something that is no move, on any two places."""
    one, other = rng.sample(places, 2)
    habit = rng.choice(["second thoughts", "pinch", "interruption"])
    if habit == "second thoughts":
        hand.drag(one, EDGE, other, one)
    elif habit == "pinch":
        hand.pinch(one, other)
    else:
        hand.down(0, hand.aim(one))
        hand.move(0, hand.at(other))
        hand.cancel()
    return f"{habit} on {one} and {other}"


def make(hand, game, state, move, rng):
    """Make one move in any of the ways that people do, and say which."""
    taps = list(taps_for(game, state, [move]))
    involved = game.table.involved(state, move)
    habits = ["wobble", "resting thumb"]
    if move != DRAW:
        habits += ["double tap", "triple tap"]
    if len(involved) == 2 and game.table.can_drag(state, involved[0]):
        habits.append("drag")
    if len(taps) > 1:
        habits.append("two thumbs")
    habit = rng.choice(habits)

    if habit == "drag":
        hand.drag(*involved)
    elif habit == "two thumbs":
        hand.overlap(*taps)
    elif habit == "wobble":
        for name in taps:
            hand.wobble(name, rng.uniform(0, tau))
    elif habit == "resting thumb":
        hand.down(1, EDGE)
        for name in taps:
            hand.tap(name)
        hand.up(1)
    else:
        for name in taps:  # so the tap that follows a double tap must be understood as well
            hand.tap(name, times=2 if habit == "double tap" else 3)
    return f"{move} by {habit}"


def any_move(state, rng):
    """Seldom a draw or a shuffle, so that cards move."""
    plays = [move for move in state.legal if move not in ("d", "s", "r")]
    return rng.choice(plays if plays and rng.random() < 0.9 else list(state.legal))
