"""Dates and numbers as players read them. The host supplies each locale's conventions."""

from datetime import date, time, timedelta
from typing import Literal, Protocol

# Which parts of a date to write, in the notation of Unicode's locale data.
Skeleton = Literal["yMMMd", "MMMMEEEEd", "yMMMM", "E"]

_A_MONDAY = date(2024, 1, 1)


class Conventions(Protocol):
    @property
    def first_weekday(self) -> int:
        """The day on which a week begins, where Monday is 0."""

    def day(self, day: date, parts: Skeleton) -> str: ...

    def clock(self, moment: time) -> str: ...

    def number(self, number: float, decimals: int) -> str: ...


class _NoLocale:
    """Plain conventions for the command line, which has no host."""

    first_weekday = 0

    def day(self, day: date, parts: Skeleton) -> str:
        return day.isoformat()

    def clock(self, moment: time) -> str:
        return moment.isoformat("minutes")

    def number(self, number: float, decimals: int) -> str:
        return f"{number:,.{decimals}f}"


NO_LOCALE: Conventions = _NoLocale()
_in_use = [NO_LOCALE]


def adopt(conventions: Conventions) -> None:
    _in_use[0] = conventions


def written_day(day: date) -> str:
    return _in_use[0].day(day, "yMMMd")


def spoken_day(day: date) -> str:
    """A date with its weekday and without its year, for a screen reader."""
    return _in_use[0].day(day, "MMMMEEEEd")


def written_month(day: date) -> str:
    return _in_use[0].day(day, "yMMMM")


def written_clock(moment: time) -> str:
    """A time of day."""
    return _in_use[0].clock(moment)


def first_weekday() -> int:
    """The day on which the locale's week begins, where Monday is 0."""
    return _in_use[0].first_weekday


def weekdays() -> tuple[str, ...]:
    """The weekdays' short names, starting with the locale's first day of the week."""
    first = _A_MONDAY + timedelta(first_weekday())
    return tuple(_in_use[0].day(first + timedelta(n), "E") for n in range(7))


def written_number(number: float, decimals: int = 0) -> str:
    return _in_use[0].number(number, decimals)


def written_time(millis: int) -> str:
    minutes, seconds = divmod(millis // 1000, 60)
    return f"{minutes}:{seconds:02}"
