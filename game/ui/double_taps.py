"""Tells the second half of a double tap from a press that was meant.

A press can only be aimed at what the player has had time to see. So a press that comes a moment
after another, at the same spot or on the same key, is an *echo* if the first press changed what the
second would do: a card has gone or been lifted, or a sheet has opened or closed. A press on the
place that a card has just left is an echo too. Only the first echo is ignored: a player who goes on
pressing there means it. As a game ends, presses in rhythm are ignored for just long enough to show
the result.
"""

from math import dist
from typing import NamedTuple

from ..core.state import DRAW
from .actions import Do, Play
from .events import Key, Press
from .scene import Control, Scene

MOMENT, RHYTHM = 0.4, 0.9  # seconds from one press's end, or its drawn effect, to the next
ENDING = 3.0  # seconds from a game's last move, after which presses in rhythm count again
FINGER_SPREAD, MOUSE_SPREAD = 22, 8  # points between the halves of a double tap
PRESSING_KEYS = ("enter", "space")  # the keys that press whatever is under the pointer
REPEATABLE = (Play(DRAW), Do.UNDO, Do.REDO, Do.HINT, Do.EARLIER, Do.LATER)


class Target(NamedTuple):
    """What a press falls on."""

    view: object  # differs whenever a sheet, a result or another mode has taken the screen
    scene: Scene | None = None  # None under a sheet
    stock_draws: bool = True  # False if a tap on the stock lifts a card or turns the waste
    move: str | None = None  # the move that the key plays wherever the pointer is, if any
    ended: bool = False  # whether the game on the table has a result


class DoubleTapFilter:
    def __init__(self) -> None:
        self._last: tuple[Press | Key, Target] | None = None  # the last press that was meant
        self._insisting: Press | Key | None = None  # the latest of a run whose echo was ignored
        self._since = 0.0  # when the latest press came or ended, or its effect was drawn
        self._answer_due = False

    def forget(self) -> None:
        """The player has done something else, so the next press repeats nothing."""
        self._last = None

    def ignores(self, press: Press | Key, target: Target) -> bool:
        """Record a press, and return whether it is an echo of the press before."""
        ignored = insists = False
        if self._last and self._last[0].time < press.time:
            first, before = self._last
            ending = target.ended and not before.ended and press.time < first.time + ENDING
            if ending and press.time < self._since + RHYTHM:
                ignored = _same_spot(first, press) or (_presses(first) and _presses(press))
            elif press.time < self._since + MOMENT:
                insists = self._insisting is not None and _same_spot(self._insisting, press)
                ignored = not insists and _unmeant(first, before, press, target)
        self._insisting = press if ignored or insists else None
        if not ignored:
            self._last = press, target
        self.felt(press.time)
        return ignored

    def felt(self, time: float) -> None:
        """Record the time at which a finger or a key went down, or came up."""
        self._since, self._answer_due = time, True

    def shown(self, time: float) -> None:
        """Record when a press's effect was drawn. On a slow phone, that may be much later."""
        if self._answer_due:
            self._since, self._answer_due = max(self._since, time), False


def _presses(press: Press | Key) -> bool:
    return isinstance(press, Key) and press.name in PRESSING_KEYS


def _same_spot(first: Press | Key, second: Press | Key) -> bool:
    """Whether two presses are at the same point on the screen, or of the same key."""
    if isinstance(first, Key) or isinstance(second, Key):
        return isinstance(first, Key) and isinstance(second, Key) and first.name == second.name
    spread = FINGER_SPREAD if second.finger else MOUSE_SPREAD
    return dist((first.x, first.y), (second.x, second.y)) <= spread


def _unmeant(first: Press | Key, before: Target, press: Press | Key, now: Target) -> bool:
    again = _same_spot(first, press)
    if isinstance(press, Key):
        if again and now.move and before.view == now.view:
            return Play(now.move) not in REPEATABLE
        again = again and _presses(press)
    if not (before.scene and now.scene):
        return again and before.view != now.view
    if isinstance(press, Press):
        was, there = (scene.control_at(press.x, press.y) for scene in (before.scene, now.scene))
    else:
        was, there = (scene.control(now.scene.pointer) for scene in (before.scene, now.scene))
        if again and now.scene.pointer != before.scene.pointer and not (there and there.card):
            return True  # the card has gone, and the pointer has fallen on the stock or a slot
    if before.view != now.view:  # Undo repeats, though its first press may have opened practice.
        return again and not (there and there.action and _same(was, there, lifted=False))
    if was and there and was.name == there.name == "stock" and now.stock_draws:
        return False
    if not again:
        return bool(isinstance(press, Press) and was and was.card and there and _empty(there))
    return not _same(was, there, lifted=before.scene.held != now.scene.held)


def _empty(place: Control) -> bool:
    return not (place.card or place.action or place.name == "stock")


def _same(was: Control | None, there: Control | None, lifted: bool) -> bool:
    if not was or not there:
        return was is there
    if was.name != there.name:
        return False
    if there.action:
        return there.action in REPEATABLE and there.label == was.label
    return there.card == was.card and not lifted
