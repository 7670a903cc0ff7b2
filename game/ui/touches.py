"""What each finger, or the mouse, is doing: a tap, a drag, or nothing.

A gesture is judged whole, from its press to its release and beside the other fingers. It is a tap
until it has gone further than a fingertip wobbles, and never again after that, even if it comes
back. Two fingers that move together are a pinch or a swipe, which is no move. A finger that stays
down while others come and go is only holding the phone. Nothing here knows a game.
"""

from dataclasses import dataclass, field
from math import dist

from .events import Drag, Press, Release
from .scene import Control

FINGER_WOBBLE, MOUSE_WOBBLE = 20, 14  # points; less than the smallest place is wide
SLIDE = 32  # points that a short slide may go, if it leaves its card
TOGETHER = 12  # points that two fingers must each move, to be moving together
OVERLAP = 0.7  # seconds that a tap may last, if another finger comes or goes meanwhile

Point = tuple[float, float]


@dataclass(eq=False)
class Touch:
    """A finger or a mouse button that is down."""

    press: Press
    control: Control | None  # what was under the press
    draggable: bool
    at: Point
    may_tap: bool = True
    strayed: bool = False  # whether the finger has ever gone too far for a tap
    left: bool = False  # whether the finger has ever gone too far for a short slide
    overlapped: bool = False
    outlasted: int = 0  # taps by other fingers
    met: dict[int, Point] = field(default_factory=dict)  # `at` when each other finger came down

    @property
    def name(self) -> str:
        return self.control.name if self.control else ""

    @property
    def offset(self) -> Point | None:
        """How far the touch has dragged its card, or None if it is not a drag."""
        if not (self.draggable and self.strayed):
            return None
        return self.at[0] - self.press.x, self.at[1] - self.press.y

    @property
    def short_slide(self) -> bool:
        """Whether a drag has stayed close to its card, and has not been brought back."""
        return self._beyond_wobble and not self.left

    @property
    def _beyond_wobble(self) -> bool:
        wobble = FINGER_WOBBLE if self.press.finger else MOUSE_WOBBLE
        return dist(self.press[:2], self.at) > wobble

    def move(self, to: Point) -> None:
        self.at = to
        on_control = self.control is not None and self.control.box.holds(*to)
        # A control that cannot be dragged stays pressed for as long as the finger is on it.
        if self._beyond_wobble and (self.draggable or not on_control):
            self.strayed, self.may_tap = True, False
        self.left |= dist(self.press[:2], to) > SLIDE and not on_control


class Touches:
    """The touches that may yet mean something, the oldest first."""

    def __init__(self) -> None:
        self.down: dict[int, Touch] = {}

    def press(self, touch: Touch) -> None:
        pointer = touch.press.pointer
        self.down.pop(pointer, None)  # This pointer's last release may have been lost.
        for other in self.down.values():
            other.met[pointer], touch.met[other.press.pointer] = other.at, touch.at
            other.overlapped = touch.overlapped = True
        self.down[pointer] = touch

    def move(self, event: Drag | Release) -> Touch | None:
        touch = self.down.get(event.pointer)
        if not touch:
            return None
        touch.move((event.x, event.y))
        for other in self.down.values():
            if other is not touch and _moved(touch, other) and _moved(other, touch):
                for one in (touch, other):
                    one.control, one.draggable, one.may_tap = None, False, False
        return touch

    def release(self, event: Release) -> Touch | None:
        touch = self.move(event)
        if not touch:
            return None
        del self.down[event.pointer]
        if touch.overlapped and event.time - touch.press.time > OVERLAP:
            touch.may_tap = False
        for other in self.down.values():
            other.outlasted += 1
            if touch.strayed or other.outlasted > 1:
                other.may_tap = False
        return touch


def _moved(touch: Touch, since: Touch) -> bool:
    return dist(touch.met[since.press.pointer], touch.at) > TOGETHER
