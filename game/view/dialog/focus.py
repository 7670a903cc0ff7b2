"""Which target has the focus: at first, after a change, and after an arrow key."""

from ...ui.pointer import DIRECTIONS
from ...ui.scene import Box
from .frame import Frame, Stop

_NEAR_THE_TOP = 48


def first(frame: Frame) -> Stop | None:
    """The first focus: a field, the primary button, or a control at the top of the body."""
    stops = frame.stops
    wanted = (
        *(stop for stop in stops if stop.target.field),
        *(stop for stop in stops if stop.target.primary and stop.page is frame.foot),
        *(stop for stop in stops if stop.target.primary),
        *(stop for stop in stops if stop.page is frame.body and stop.target.box.y < _NEAR_THE_TOP),
    )
    return wanted[0] if wanted else None


def counterpart(stop: Stop | None, old: Frame, new: Frame) -> Stop | None:
    """A target's match in a new layout: the same action or field, or else the same Tab index."""
    if stop is None:
        return None
    stops, name = new.stops, (stop.target.action, stop.target.field)
    in_turn = stops[min(old.stops.index(stop), len(stops) - 1)]
    alike = (
        other for other in (in_turn, *stops) if (other.target.action, other.target.field) == name
    )
    return next(alike, in_turn)


def neighbour(frame: Frame, stop: Stop, arrow: str) -> Stop | None:
    """The nearest target in an arrow's direction. Left and Right keep to their row."""
    dx, dy = DIRECTIONS[arrow]
    here = _unrolled(frame, stop)
    found = []
    for other in frame.stops:
        there = _unrolled(frame, other)
        across, down = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        apart_x = max(0, abs(across) - (here.w + there.w) / 2)
        if dx and across * dx > (here.w + there.w) / 2 - 1 and abs(down) < here.h / 2:
            found.append((abs(across) + abs(down), other))
        elif dy and down * dy > 1:
            apart_y = there.y - here.y if dy > 0 else here.bottom - there.bottom
            found.append((abs(apart_y) + min(4 * apart_x, 40) + abs(across) / 100, other))
    return min(found, key=lambda pair: pair[0])[1] if found else None


def _unrolled(frame: Frame, stop: Stop) -> Box:
    """Where a target would be on a card that was long enough not to scroll."""
    return frame.box(stop, 0).moved(0, frame.overflow if stop.page is frame.foot else 0)
