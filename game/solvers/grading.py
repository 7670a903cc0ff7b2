"""How hard a deal is to win.

Easy:   simple play wins it, with no peeking and at most three shuffles.
Medium: simple play does not, but the solver's narrowest beam does, so there are many ways to win.
Hard:   that beam fails too, and it takes the next.

A deal that neither beam wins is left out.
"""

import math
from collections.abc import Collection
from typing import NamedTuple

from .base import Partner, S, finish
from .beam import Beam
from .playing import play

EASY_REDEALS = 3


class Graded(NamedTuple):
    grade: str
    par: int
    line: tuple[str, ...]


def simple_win(partner: Partner[S], start: S) -> tuple[str, ...]:
    """The moves by which simple play wins, or none if it fails or shuffles too often."""
    moves, state, redeals = [], start, 0
    for move, state in play(start, partner.simple):  # noqa: B007 - the last state is wanted
        moves.append(move)
        redeals += move in partner.redeals
        if redeals > EASY_REDEALS:
            return ()
    return tuple(moves) if state.won else ()


def grade(partner: Partner[S], start: S, wanted: Collection[str]) -> Graded | None:
    """A deal's grade and its best known win, unless it is none of the grades that are wanted."""
    narrow, wide = partner.widths[:2]

    def win(width: int) -> tuple[str, ...]:
        puzzle = partner.shortcut(start) or partner.puzzle(start)
        return finish(Beam(puzzle, width).run(math.inf)).line

    # Most deals are not wanted, so the cheap tests come first.
    if simple := simple_win(partner, start):
        name, known = "easy", simple if set(simple).isdisjoint(partner.redeals) else ()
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
