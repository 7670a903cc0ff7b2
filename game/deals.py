"""The shipped deals, each proved winnable. `summit grade` writes the files that this reads.

GAME.txt has a row for each deal: its number, grade and par. GAME.lines.txt has the number and the
winning line. It is far bigger, so it is read only when a line is wanted.
"""

from datetime import date
from functools import cache
from typing import NamedTuple

from .files import ASSETS

GRADES = ("easy", "medium", "hard")
FOLDER = ASSETS / "deals"

FIRST_DAY = date(2026, 1, 1)


class _Entry(NamedTuple):
    grade: str
    par: int


@cache
def _entries(game: str) -> dict[int, _Entry]:
    rows = map(str.split, (FOLDER / f"{game}.txt").read_text("utf-8").splitlines())
    return {int(number): _Entry(grade, int(par)) for number, grade, par in rows}


@cache
def _lines(game: str) -> dict[int, str]:
    rows = (FOLDER / f"{game}.lines.txt").read_text("utf-8").splitlines()
    return {int(number): moves for number, moves in (row.split(" ", 1) for row in rows)}


@cache
def numbers(game: str, grade: str) -> tuple[int, ...]:
    return tuple(number for number, entry in _entries(game).items() if entry.grade == grade)


def grade_of(game: str, number: int) -> str | None:
    entry = _entries(game).get(number)
    return entry.grade if entry else None


def par(game: str, number: int) -> int | None:
    """The best known result: points in Mountain, moves in Montana, and all 28 cards in Pyramid."""
    entry = _entries(game).get(number)
    return entry.par if entry else None


def line(game: str, number: int) -> tuple[str, ...] | None:
    """Moves that win from the deal and make par."""
    return tuple(_lines(game)[number].split()) if number in _entries(game) else None


def daily(game: str, day: date) -> int:
    """The day's deal. The grades take turns, and none repeats until all have been dealt."""
    turn, grade = divmod((day - FIRST_DAY).days, len(GRADES))
    listed = numbers(game, GRADES[grade])
    return listed[turn % len(listed)]
