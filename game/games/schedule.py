"""The daily climb's deals: an Easy, a Medium and a Hard one for every day.

assets/deals/climb.txt has a row for each day from FIRST_DAY, as in
`mountain/617 montana/25193 pyramid/232`, Easy first. After its last row it begins again. It was
drawn once from the graded lists, and nothing writes it now, so that regrading cannot move a daily.
No row may ever be changed, added or taken out: links and saved games name these days.
"""

from datetime import date
from functools import cache
from typing import NamedTuple

from ..core.ruleset import Ruleset
from .catalogue import RULESETS
from .deals import FOLDER, GRADES

FIRST_DAY = date(2026, 1, 1)


class Leg(NamedTuple):
    rules: Ruleset
    deal: int
    grade: str


@cache
def _rows() -> list[str]:
    return (FOLDER / "climb.txt").read_text("utf-8").splitlines()


def climb(day: date) -> tuple[Leg, ...]:
    """A day's three deals, in the order in which they are offered."""
    row = _rows()[(day - FIRST_DAY).days % len(_rows())]
    named = (word.split("/") for word in row.split())
    return tuple(
        Leg(RULESETS[rules], int(deal), grade)
        for (rules, deal), grade in zip(named, GRADES, strict=True)
    )


def leg(rules: Ruleset, day: date) -> Leg | None:
    """The day's deal under these rules. House rules have none."""
    return next((each for each in climb(day) if each.rules == rules), None)
