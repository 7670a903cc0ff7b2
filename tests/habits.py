"""How people really touch a screen, and a monkey that plays that way but knows what it meant."""

from math import cos, dist, sin, tau

from benchmarks.taps import taps_for
from game.core.state import DRAW
from game.ui.actions import Play
from game.ui.double_taps import FINGER_SPREAD
from game.ui.table import Lift

EDGE = (1, 1)  # where a thumb rests


class Hand:
    """Gestures. A subclass has centre(name), down, move, up, cancel, pause, look and view."""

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

    def wobble(self, where, angle=0, points=17):
        x, y = self.aim(where)
        self.stroke((x, y), (x + points * cos(angle), y + points * sin(angle)))

    def insist(self, where):
        """Tap without a pause to look until the table changes, and count the taps."""
        self._last, before = self.at(where), self.view()
        for taps in range(1, 10):
            self.stroke(self._last)
            if self.view() != before:
                return taps
            self.pause(0.25)
        raise AssertionError(f"Every tap on {where} was ignored.")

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


def false_starts(game, state, first):
    """The places that a tap selects, and that make no move with the place that is tapped next."""
    table = game.table
    places = {place for move in state.legal for place in table.involved(state, move)}
    places -= {first, "shuffle", "draw"}
    lifted = (place for place in sorted(places) if isinstance(table.tap(state, place), Lift))
    return [place for place in lifted if not table.moves_using(state, place, first)]


def make(hand, game, state, move, rng):
    """Make one move in any of the ways that people do, and say which."""
    taps = list(taps_for(game, state, [move]))
    involved = game.table.involved(state, move)
    habits = ["wobble", "resting thumb"]
    if move != DRAW:
        habits.append("double tap")
    if len(involved) == 2 and game.table.can_drag(state, involved[0]):
        habits.append("drag")
    if len(involved) == 2 and game.table.tap(state, involved[0]) == Lift(involved[0]):
        habits.append("card, then place")
    if len(taps) > 1:
        habits.append("two thumbs")
    if move not in "dsr" and game.table.tap(state, involved[0]) == Play(move):
        habits.append("short slide")
    if wrong := false_starts(game, state, taps[0]):
        habits += ["change of mind"] * 2
    habit = rng.choice(habits)

    if habit == "drag":
        hand.drag(*involved)
    elif habit == "two thumbs":
        hand.overlap(*taps)
    elif habit == "short slide":
        hand.wobble(involved[0], 0, 24)
    elif habit == "wobble":
        for name in taps:
            hand.wobble(name, rng.uniform(0, tau))
    elif habit == "resting thumb":
        hand.down(1, EDGE)
        for name in taps:
            hand.tap(name)
        hand.up(1)
    elif habit == "double tap":
        for name in taps:  # The tap that follows a double tap must be understood as well.
            hand.tap(name, times=2)
    else:
        for name in [rng.choice(wrong), *taps] if habit == "change of mind" else involved:
            hand.tap(name)
    return f"{move} by {habit}"


def hurry(hand, game, state, move):
    """Make a move, and at once another from a place that it used. Gives the moves that it made."""
    for name in taps_for(game, state, [move]):
        hand.tap(name)
    after = state.play(move)
    for place in game.table.involved(state, move) if move not in "dsr" else ():
        for following in game.table.moves_using(after, place):
            tap = game.table.tap(after, place)
            if tap in (Play(following), Lift(place)):
                assert hand.insist(place) <= 2, f"{following} straight after {move}"
                if tap == Lift(place):
                    hand.tap(
                        next(end for end in game.table.involved(after, following) if end != place)
                    )
                return [move, following]
    return [move]


def any_move(state, rng):
    """Seldom a draw or a shuffle, so that cards move."""
    plays = [move for move in state.legal if move not in ("d", "s", "r")]
    return rng.choice(plays if plays and rng.random() < 0.9 else list(state.legal))
