"""Work that can be paused, and what a solver concludes."""

from collections.abc import Generator
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")

# Work that pauses about every 0.2 ms, so that a frame can take as much of it as it has time for.
# It is limited by nodes and never by time, so its answer is the same on every device.
Search = Generator[None, None, T]


class Verdict(NamedTuple):
    verdict: Literal["winnable", "lost", "unknown"]
    line: tuple[str, ...] = ()  # the moves that win


LOST, UNKNOWN = Verdict("lost"), Verdict("unknown")


def finish(search: Search[T]) -> T:
    """Run a search to its end without pausing."""
    try:
        while True:
            next(search)
    except StopIteration as stop:
        answer: T = stop.value
        return answer


def within(pauses: int, search: Search[T], otherwise: T) -> Search[T]:
    """A search's answer, or `otherwise` if it has not finished after `pauses` pauses."""
    for _ in range(pauses):
        try:
            next(search)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        yield
    return otherwise
