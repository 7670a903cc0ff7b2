"""The shipped deals, each proved winnable. `summit grade` writes the files that this reads.

RULES.txt has a row for each deal: its number, grade and par. RULES.lines.txt has the number and the
winning line. It is far bigger, so it is read only when a line is wanted.
"""

from datetime import date
from functools import cache
from typing import NamedTuple

from ..core.files import ASSETS
from ..core.ruleset import Ruleset

GRADES = ("easy", "medium", "hard")
FOLDER = ASSETS / "deals"

FIRST_DAY = date(2026, 1, 1)


class _Entry(NamedTuple):
    grade: str
    par: int


@cache
def _entries(rules: Ruleset) -> dict[int, _Entry]:
    rows = map(str.split, (FOLDER / f"{rules.key}.txt").read_text("utf-8").splitlines())
    return {int(number): _Entry(grade, int(par)) for number, grade, par in rows}


@cache
def _lines(rules: Ruleset) -> dict[int, str]:
    rows = (FOLDER / f"{rules.key}.lines.txt").read_text("utf-8").splitlines()
    return {int(number): moves for number, moves in (row.split(" ", 1) for row in rows)}


@cache
def numbers(rules: Ruleset, grade: str) -> tuple[int, ...]:
    return tuple(number for number, entry in _entries(rules).items() if entry.grade == grade)


def grade_of(rules: Ruleset, number: int) -> str | None:
    entry = _entries(rules).get(number)
    return entry.grade if entry else None


def par(rules: Ruleset, number: int) -> int | None:
    """The best known result: points in Mountain, moves in Montana, and all 28 cards in Pyramid."""
    entry = _entries(rules).get(number)
    return entry.par if entry else None


def line(rules: Ruleset, number: int) -> tuple[str, ...] | None:
    """Moves that win from the deal and make par."""
    return tuple(_lines(rules)[number].split()) if number in _entries(rules) else None


def daily(rules: Ruleset, day: date) -> int:
    """The day's deal. The grades take turns, and none repeats until all have been dealt."""
    turn, grade = divmod((day - FIRST_DAY).days, len(GRADES))
    listed = numbers(rules, GRADES[grade])
    return listed[turn % len(listed)]
