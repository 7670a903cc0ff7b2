"""How hard a deal is to win.

Easy:   simple play wins it, with no peeking and at most three shuffles.
Medium: simple play does not, but the solver's narrowest beam does, so there are many ways to win.
Hard:   that beam fails too, and it takes the next.

A deal that neither beam wins is left out.
"""

import math
from collections.abc import Collection
from typing import NamedTuple

from ..core.state import S
from .beam import Beam
from .following import play
from .guide import Guide
from .pausing import finish
from .solver import Solver

EASY_REDEALS = 3


class Graded(NamedTuple):
    grade: str
    par: int
    line: tuple[str, ...]


def simple_win(guide: Guide[S], solver: Solver[S], start: S) -> tuple[str, ...]:
    """The moves by which simple play wins, or none if it fails or shuffles too often."""
    moves, state, redeals = [], start, 0
    for move, state in play(start, guide.simple):  # noqa: B007 - the last state is wanted
        moves.append(move)
        redeals += move in solver.redeals
        if redeals > EASY_REDEALS:
            return ()
    return tuple(moves) if state.won else ()


def grade(guide: Guide[S], solver: Solver[S], start: S, wanted: Collection[str]) -> Graded | None:
    """A deal's grade and its best known win, unless it is none of the grades that are wanted."""
    narrow, wide = solver.widths[:2]

    def win(width: int) -> tuple[str, ...]:
        puzzle = solver.shortcut(start) or solver.puzzle(start)
        return finish(Beam(puzzle, width).run(math.inf)).line

    # Most deals are not wanted, so the cheap tests come first.
    if simple := simple_win(guide, solver, start):
        name, known = "easy", simple if set(simple).isdisjoint(solver.redeals) else ()
    elif set(wanted) <= {"easy"}:
        return None
    else:
        known = win(narrow)
        name = "medium" if known else "hard"
    if name not in wanted or not (lines := [line for line in (known, win(wide)) if line]):
        return None
    # The shortest win is the best in every game: in Mountain it leaves most in the stock.
    line = min(lines, key=len)
    end = start.after(line)
    return Graded(name, end.counters.get("moves", end.score), line)
