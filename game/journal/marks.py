"""Marks: numbers that can only rise, such as a day's stars or how well a puzzle was solved.

A mark is a row whose revision is its value, so no merge can take one away.
"""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from enum import IntEnum
from itertools import count

from ..games.catalogue import GAMES
from .codec import is_count
from .records import day_mark
from .settings import DEVICE, Preferences
from .store import Header, Row, Store

COPY = f"{DEVICE}marks"  # a local copy of every mark, for when the database is late or cleared
_PREFIX = "mark:"


class PuzzleMark(IntEnum):
    NEW, MISSED, SOLVED, FIRST_TRY = range(4)


class Marks:
    def __init__(
        self, store: Store, preferences: Preferences, complete: Callable[[], bool]
    ) -> None:
        self._store, self._preferences, self._store_is_complete = store, preferences, complete

    def get(self, name: str) -> int:
        copied = self._copy.get(name, 0)
        return max(self._store.revision(_PREFIX + name), copied if is_count(copied) else 0)

    def by_name(self) -> dict[str, int]:
        stored = (key.removeprefix(_PREFIX) for key in self._store.index if key.startswith(_PREFIX))
        return {name: self.get(name) for name in sorted({*stored, *self._copy})}

    def raise_to(self, marks: Iterable[tuple[str, int]]) -> None:
        self._store.put(Row(Header(_PREFIX + name, value)) for name, value in marks)
        if self._all_known:
            self._preferences.set({COPY: self.by_name()})

    def stars(self, game: str, day: date) -> int:
        return max(0, self._day(game, day) - 1)

    def ended(self, day: date, game: str = "") -> bool:
        """Whether that game's daily has been ended, or with no game, any of the day's."""
        return any(self._day(each, day) for each in GAMES if game in ("", each))

    def streak(self, today: date) -> int:
        """Days in a row with a daily ended, up to yesterday or later.

        Today may be still to come, and the player may have come from where it is two days later.
        """
        lasts = (today + timedelta(ahead) for ahead in range(-1, 3))
        return max(next(n for n in count() if not self.ended(d - timedelta(n))) for d in lasts)

    def puzzle(self, key: str) -> PuzzleMark:
        return PuzzleMark(min(self.get(f"puzzle/{key}"), PuzzleMark.FIRST_TRY))

    def note_puzzle(self, key: str, solved: bool) -> None:
        """A puzzle has been solved, or else missed: by a move that loses, or by asking."""
        untried = self._all_known and not self.puzzle(key)
        mark = PuzzleMark.FIRST_TRY if untried else PuzzleMark.SOLVED
        self.raise_to([(f"puzzle/{key}", int(mark if solved else PuzzleMark.MISSED))])

    @property
    def _copy(self) -> dict[str, int]:
        marks = self._preferences.get(COPY)
        return marks if isinstance(marks, dict) else {}

    @property
    def _all_known(self) -> bool:
        return self._store_is_complete() or COPY in self._store.index

    def _day(self, game: str, day: date) -> int:
        return min(self.get(day_mark(game, day)[0]), 4)
