"""Tells the second half of a double tap from a press that was meant.

A press can only be aimed at what the player has had time to see. So one that repeats the last, at
the same spot or on the same key and within a moment, is an echo if what lies there has changed
meanwhile: a card has left a gap, or a sheet has opened or closed. Whatever follows an echo as
quickly is one too. Every other press counts, however fast it comes: elsewhere, on another key, or
on something that is there to be pressed again and again, such as the stock.
"""

from math import dist
from typing import NamedTuple

from ..core.state import DRAW
from .actions import Do, Play
from .events import Key, Press
from .scene import Control, Scene

MOMENT = 0.4  # seconds from the end of one press, or from what it brought, to the next
RHYTHM = 1.8  # seconds after a press in which a sheet that opens by itself may meet the next
FINGER_SPREAD, MOUSE_SPREAD = 22, 8  # points between the halves of a double tap
PRESSING_KEYS = ("enter", "space")  # what the others do does not depend on what is under them
REPEATABLE = (Play(DRAW), Do.UNDO, Do.REDO, Do.HINT, Do.EARLIER, Do.LATER)


class Target(NamedTuple):
    """What a press falls on."""

    view: object  # differs whenever a sheet or another mode has taken the screen
    scene: Scene | None = None  # None where there is only the view to go by
    stock_draws: bool = True  # False where its top card is in play, or it turns the waste


class DoubleTapFilter:
    def __init__(self) -> None:
        self._last: tuple[Press | Key, Target] | None = None  # the last press that was meant
        self._latest = 0.0  # when that, or an echo of it, was last felt
        self._until = 0.0
        self._answer_due = False

    def forget(self) -> None:
        """The player has done something else, so the next press repeats nothing."""
        self._last = None

    def judge(self, press: Press | Key, target: Target) -> bool:
        """Take note of a press, and say whether it is an echo."""
        echo = False
        if self._last:
            first, seen = self._last
            soon = first.time < press.time < self._until
            echo = soon and _repeats(first, press) and _changed(seen, target, press)
        if not echo:
            self._last = press, target
        self.felt(press.time)
        return echo

    def felt(self, time: float) -> None:
        """A finger or a key went down, or came up."""
        self._latest, self._until, self._answer_due = time, time + MOMENT, True

    def shown(self, time: float, new_view: bool) -> None:
        """A frame is on the screen. On a slow phone, that may be long after its press."""
        if self._answer_due or (new_view and time - self._latest < RHYTHM):
            self._until = max(self._until, time + MOMENT)
        self._answer_due = False


def _repeats(first: Press | Key, second: Press | Key) -> bool:
    if isinstance(first, Key) and isinstance(second, Key):
        return first.name == second.name and first.name in PRESSING_KEYS
    if isinstance(first, Press) and isinstance(second, Press):
        spread = FINGER_SPREAD if second.finger else MOUSE_SPREAD
        return dist((first.x, first.y), (second.x, second.y)) <= spread
    return False


def _changed(before: Target, now: Target, press: Press | Key) -> bool:
    if before.view != now.view:
        return True
    if not (before.scene and now.scene):
        return before.scene is not now.scene
    if isinstance(press, Press):
        was, there = (scene.control_at(press.x, press.y) for scene in (before.scene, now.scene))
    else:
        there = now.scene.control(now.scene.pointer)
        was = before.scene.control(now.scene.pointer)
        if now.scene.pointer != before.scene.pointer and not (there and there.card):
            return True  # the card has gone, and the pointer has fallen on the stock or a slot
    if was and there and was.name == there.name == "stock" and now.stock_draws:
        return False
    return not _same(was, there)


def _same(was: Control | None, there: Control | None) -> bool:
    if not was or not there:
        return was is there
    if was.name != there.name:
        return False
    if there.action:
        return there.action in REPEATABLE
    return there.card == was.card
