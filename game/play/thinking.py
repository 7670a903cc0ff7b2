"""A search, advanced a little in each frame."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from ..search.pausing import Search

T = TypeVar("T")

SLICE = (
    0.005  # seconds; the step that is under way when it ends takes a frame's share to about 6 ms
)


class Thinking(Generic[T]):
    """Dropping this drops the search."""

    def __init__(self, search: Search[T], then: Callable[[T], None]) -> None:
        self._search, self._then = search, then
        self._slices = 0

    @property
    def beat(self) -> int:
        """Counts up a few times a second, for a sign of life that is cheap to draw."""
        return self._slices // 20

    def advance(self) -> None:
        self._slices += 1
        deadline = time.perf_counter() + SLICE
        try:
            while time.perf_counter() < deadline:
                next(self._search)
        except StopIteration as stop:
            self._then(stop.value)
