"""Dates, times and numbers as players read them."""

from datetime import date, timedelta

_A_MONDAY = date(2024, 1, 1)


def written_day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def spoken_day(day: date) -> str:
    """With its weekday, and without its year."""
    return f"{day:%A} {day.day} {day:%B}"


def written_month(day: date) -> str:
    return f"{day:%B %Y}"


def first_weekday() -> int:
    """Monday is 0."""
    return 0


def weekdays() -> tuple[str, ...]:
    """Their short names, from the first of the week."""
    return tuple(f"{_A_MONDAY + timedelta(first_weekday() + n):%a}" for n in range(7))


def written_number(number: float, decimals: int = 0) -> str:
    return f"{number:,.{decimals}f}"


def written_share(part: int, whole: int) -> str:
    """A percentage that is 0 or 100 only if it is exactly so."""
    percent = round(100 * part / whole)
    return f"{min(max(percent, 1), 99) if 0 < part < whole else percent}%"


def written_time(millis: int) -> str:
    minutes, seconds = divmod(millis // 1000, 60)
    return f"{minutes}:{seconds:02}"
