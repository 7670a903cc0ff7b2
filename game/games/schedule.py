"""The daily climb's deals: an Easy, a Medium and a Hard one for every day.

A schedule is a file in assets/deals/, with a row for each day from its first, as in
`mountain/617 montana/25193 pyramid/232`, Easy first. After its last row it begins again, until a
later schedule takes over. `tools/draw_climb.py` draws one from the graded lists. No row may ever be
changed, added or taken out: links and saved games name these days.
"""

from datetime import date
from functools import cache
from typing import NamedTuple

from ..core.ruleset import Ruleset
from .catalogue import RULESETS
from .deals import FOLDER, GRADES

FIRST_DAY = date(2026, 1, 1)
_SCHEDULES = {FIRST_DAY: "climb.txt", date(2027, 1, 4): "climb-2027.txt"}


class Leg(NamedTuple):
    rules: Ruleset
    deal: int
    grade: str


@cache
def _rows(name: str) -> list[str]:
    return (FOLDER / name).read_text("utf-8").splitlines()


def _legs(start: date, day: date) -> tuple[Leg, ...]:
    """A day's deals by the schedule that begins on `start`."""
    rows = _rows(_SCHEDULES[start])
    named = (word.split("/") for word in rows[(day - start).days % len(rows)].split())
    return tuple(
        Leg(RULESETS[rules], int(deal), grade)
        for (rules, deal), grade in zip(named, GRADES, strict=True)
    )


def climb(day: date) -> tuple[Leg, ...]:
    """A day's three deals, in the order in which they are offered."""
    return _legs(max((start for start in _SCHEDULES if start <= day), default=FIRST_DAY), day)


def grade_of(rules: Ruleset, deal: int, day: date) -> str:
    """A daily's grade, or "" if unknown. An earlier release deals by an earlier schedule."""
    legs = (leg for start in _SCHEDULES for leg in _legs(start, day))
    return next((leg.grade for leg in legs if (leg.rules, leg.deal) == (rules, deal)), "")


def leg(rules: Ruleset, day: date) -> Leg | None:
    """The day's deal under these rules. House rules have none."""
    return next((each for each in climb(day) if each.rules == rules), None)
