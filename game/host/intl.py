"""Dates and numbers by the browser's `Intl`, for both hosts that run in one."""

import json
from collections.abc import Callable
from datetime import date
from functools import lru_cache

from ..core.formats import Skeleton

# From the name of a class in Intl, a locale, options as JSON and a value, to the value's text.
Write = Callable[[str, str, str, float], str]

_EPOCH, _DAY = date(1970, 1, 1), 86_400_000
_PARTS: dict[Skeleton, dict[str, str]] = {
    "yMMMd": {"year": "numeric", "month": "short", "day": "numeric"},
    "MMMMEEEEd": {"month": "long", "weekday": "long", "day": "numeric"},
    "yMMMM": {"year": "numeric", "month": "long"},
    "E": {"weekday": "short"},
}


class Intl:
    def __init__(self, locale: str, write: Write, first_day: Callable[[str], int]) -> None:
        """`first_day` counts as Intl does, from 1 for Monday."""
        self._locale, self._first_day = locale, first_day
        self._write = lru_cache(256)(write)  # an open sheet is made again at every event

    @property
    def first_weekday(self) -> int:
        return int(self._first_day(self._locale)) - 1

    def day(self, day: date, parts: Skeleton) -> str:
        millis = (day - _EPOCH).days * _DAY
        return self._text("DateTimeFormat", millis, timeZone="UTC", **_PARTS[parts])

    def number(self, number: float, decimals: int) -> str:
        return self._text(
            "NumberFormat", number, minimumFractionDigits=decimals, maximumFractionDigits=decimals
        )

    def percentage(self, percent: int) -> str:
        return self._text("NumberFormat", percent / 100, style="percent")

    def _text(self, kind: str, value: float, **options: object) -> str:
        return self._write(kind, self._locale, json.dumps(options), float(value))
