"""A search, advanced in short slices.

While cards move, the search gets one slice a frame. While nothing moves, the slices follow one
another at once, and the host takes input between them, so a tap waits for one slice at most.
"""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from ..search.pausing import Search

T = TypeVar("T")

SLICE = 0.005  # seconds; finishing the step under way brings a slice to about 6 ms
_BEAT = 0.4  # seconds


class Thinking(Generic[T]):
    """A search in progress. To cancel it, discard this object."""

    def __init__(self, search: Search[T], then: Callable[[T], None]) -> None:
        self._search, self._then = search, then
        self._began = time.perf_counter()
        self.beat = 0  # counts up every _BEAT, to animate the dots that show thinking

    def advance(self) -> None:
        self.beat = int((time.perf_counter() - self._began) / _BEAT)
        deadline = time.perf_counter() + SLICE
        try:
            while time.perf_counter() < deadline:
                next(self._search)
        except StopIteration as stop:
            self._then(stop.value)
