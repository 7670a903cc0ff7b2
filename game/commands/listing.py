"""A list of deals while it is being made, in the two files that games/deals.py reads."""

from collections.abc import Iterable
from pathlib import Path

from ..core.cards import InputError
from ..core.ruleset import Ruleset
from ..games.deals import GRADES, read_pars, read_rates
from ..search.grading import Graded


class Listing:
    def __init__(self, folder: Path, rules: Ruleset) -> None:
        self.deals: dict[int, Graded] = {}
        self._index = folder / f"{rules.key}.txt"
        self._lines = folder / f"{rules.key}.lines.txt"

    def load(self) -> "Listing":
        if not self._index.exists():
            return self
        try:
            lines = {number: tuple(line) for number, *line in _rows(self._lines)}
            self.deals = {
                int(number): Graded(
                    int(number), grade, read_rates(rates), read_pars(pars), lines[number]
                )
                for number, grade, rates, *pars in _rows(self._index)
            }
            self.deals = {deal.number: deal for deal in sorted(self.deals.values(), key=_order)}
        except (KeyError, TypeError, ValueError, FileNotFoundError):
            fault = f"{self._index} or its lines are damaged. Start again with --afresh."
            raise InputError(fault) from None
        return self

    def of_grade(self, grade: str) -> list[Graded]:
        """A grade's deals in numerical order, which is the order in which they were found."""
        return sorted(deal for deal in self.deals.values() if deal.grade == grade)

    def add(self, deals: Iterable[Graded]) -> None:
        self.deals |= {deal.number: deal for deal in deals}

    def save(self) -> None:
        deals = sorted(self.deals.values(), key=_order)
        # Write the lines first, so that an interruption never leaves a listed deal with no line.
        _replace(self._lines, [(str(deal.number), *deal.line) for deal in deals])
        _replace(self._index, map(_index_row, deals))


def _order(deal: Graded) -> tuple[int, int, int]:
    return GRADES.index(deal.grade), -deal.rates[0] if deal.grade == "easy" else 0, deal.number


def _index_row(deal: Graded) -> tuple[str, ...]:
    pars = (f"{aim}={par.score}/{par.moves}/{par.shuffles}" for aim, par in deal.pars.items())
    return str(deal.number), deal.grade, "/".join(map(str, deal.rates)), *pars


def _rows(path: Path) -> list[list[str]]:
    return [row.split() for row in path.read_text("utf-8").splitlines()]


def _replace(path: Path, rows: Iterable[tuple[str, ...]]) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text("".join(f"{' '.join(row)}\n" for row in rows), "utf-8", newline="\n")
    draft.replace(path)
