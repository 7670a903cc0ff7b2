"""The solver, which sees every card and says whether a game can still be won."""

import math
from abc import ABC, abstractmethod
from typing import Generic

from ..core.state import S, State
from .beam import Beam
from .dive import Dive
from .pausing import LOST, UNKNOWN, Search, Verdict
from .puzzle import Puzzle

NODES = 250_000  # two or three seconds in CPython
_DIVE_SHARE = 2  # nodes of the dive for each node of a beam


class Solver(ABC, Generic[S]):
    redeals: tuple[str, ...] = ()  # moves that deal afresh, which the solver never plays
    widths: tuple[int, ...]  # of the beams that it tries in turn

    @abstractmethod
    def puzzle(self, state: S) -> Puzzle:
        """The game as the solver sees it, with every card known."""

    def shortcut(self, state: S) -> Puzzle | None:
        """The game without some moves that seldom help. Beams try it first: it proves no loss."""
        return None

    def proof(self, state: S) -> Puzzle | None:
        """The game in the form that is quickest to exhaust, if it has one without cycles."""
        return None

    def solve(self, state: S, nodes: int | None = NODES) -> Search[Verdict]:
        """Whether the game can be won. With None for nodes, it goes on while that can help."""
        if state.status != "playing":
            return Verdict("winnable") if state.won else LOST
        verdict = yield from self._search(state, math.inf if nodes is None else nodes)
        if verdict.verdict == "winnable" and not (yield from _wins(state, verdict.line)):
            raise RuntimeError(f"The solver's line does not win: {' '.join(verdict.line)}")
        return verdict

    def _search(self, state: S, nodes: float) -> Search[Verdict]:
        """Ever wider beams look for a win. Between them, one dive works at proving a loss."""
        shortcut = self.shortcut(state)
        puzzle = shortcut or self.puzzle(state)
        yield
        dive = Dive(proof) if (proof := self.proof(state)) else None
        verdict, depth = UNKNOWN, 0
        for widest in self.widths:
            if verdict != UNKNOWN or (dive and widest * depth > nodes):
                break
            yield
            # A beam that runs out of nodes half-way finds nothing, so the last one is cut to fit.
            width = int(max(1, min(widest, nodes / max(1, depth))))
            beam = Beam(puzzle, width)
            verdict = yield from beam.run(nodes)
            nodes -= beam.expanded
            depth = beam.expanded // width
            if verdict == LOST and puzzle is shortcut:
                verdict, puzzle = UNKNOWN, self.puzzle(state)
            if dive and verdict == UNKNOWN:
                turn = min(nodes, _DIVE_SHARE * beam.expanded)
                verdict = yield from dive.run(turn)
                nodes -= turn
        if dive:
            if verdict == UNKNOWN:
                verdict = yield from dive.run(nodes)
            yield from dive.release()
        return verdict


def _wins(state: State, line: tuple[str, ...]) -> Search[bool]:
    """Whether a line wins under the real rules, of which a puzzle is only a fast copy."""
    for move in line:
        if move not in state.legal:
            return False
        state = state.play(move)
        yield
    return state.won
