"""Dates and numbers by the browser's `Intl`, for both hosts that run in one."""

import json
from datetime import date, time
from functools import cache, lru_cache
from typing import Any

from ..core.formats import Skeleton

_EPOCH, _DAY, _MINUTE = date(1970, 1, 1), 86_400_000, 60_000
_PARTS: dict[Skeleton, dict[str, str]] = {
    "yMMMd": {"year": "numeric", "month": "short", "day": "numeric"},
    "MMMMEEEEd": {"month": "long", "weekday": "long", "day": "numeric"},
    "yMMMM": {"year": "numeric", "month": "long"},
    "E": {"weekday": "short"},
}


class Intl:
    def __init__(self, window: Any, locale: str, first_day: int) -> None:
        """`first_day` counts as Intl does, from 1 for Monday."""
        self.first_weekday = int(first_day) - 1

        @cache
        def formatter(kind: str, options: str) -> Any:
            return getattr(window.Intl, kind)(locale, window.JSON.parse(options))

        @lru_cache(256)  # an open sheet is made again at every event
        def write(kind: str, value: float, **options: object) -> str:
            return str(formatter(kind, json.dumps(options)).format(float(value)))

        self._write = write

    def day(self, day: date, parts: Skeleton) -> str:
        millis = (day - _EPOCH).days * _DAY
        return self._write("DateTimeFormat", millis, timeZone="UTC", **_PARTS[parts])

    def clock(self, moment: time) -> str:
        millis = (60 * moment.hour + moment.minute) * _MINUTE
        return self._write("DateTimeFormat", millis, timeZone="UTC", timeStyle="short")

    def number(self, number: float, decimals: int) -> str:
        return self._write(
            "NumberFormat", number, minimumFractionDigits=decimals, maximumFractionDigits=decimals
        )
