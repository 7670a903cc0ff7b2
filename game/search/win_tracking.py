"""Keeps a known winning line while a player tries moves of their own, as in a puzzle."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Generic

from ..core.state import S
from .hindsight import STUDY, find_turn
from .pausing import LOST, Search
from .puzzles import reordered
from .solver import Solver


class WinTracker(Generic[S]):
    """A move that keeps to the held win needs no check. After any other, `check` looks for a new
    win to hold. So there is always a position on the player's line from which a hint wins.
    """

    def __init__(self, solver: Solver[S], win: tuple[str, ...]) -> None:
        self.win = win  # the held win, as every move from the deal
        self._solver = solver

    def sure(self, played: Sequence[str]) -> int:
        """How many of the moves played agree with the held win."""
        pairs = zip(played, self.win, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def check(self, states: Sequence[S], played: tuple[str, ...]) -> Search[bool]:
        """Whether the moves played are proved to lose. If so, `sure` gives the losing move."""
        sure, last = self.sure(played), len(played)
        while sure < last and (
            line := (yield from reordered(states[sure], self.win[sure:], played[sure]))
        ):
            self.win, sure = played[:sure] + line, sure + 1
        if sure == last:
            return False
        verdict = yield from self._solver.solve(states[last], STUDY)
        if verdict.line:
            self.win = played + verdict.line
        elif verdict == LOST and last > sure + 1:
            unsure = states[sure : last + 1], played[sure:]
            turn = yield from find_turn(self._solver, *unsure, self.win[sure:])
            self.win = played[: sure + turn.index] + turn.line
        return verdict == LOST
