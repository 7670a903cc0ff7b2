"""The solver, which sees every card and says whether a game can still be won."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Generic

from ..core.state import S, State
from .pausing import LOST, UNKNOWN, Search, Verdict
from .sweep import Sweeps

NODES = 250_000  # two or three seconds in CPython
_PACE = 8  # moves that are replayed between pauses


class Solver(ABC, Generic[S]):
    redeals: tuple[str, ...] = ()  # moves that deal afresh, which the solver never plays

    @abstractmethod
    def supports(self, state: S) -> bool:
        """Whether the solver knows every rule that this state is played under."""

    @abstractmethod
    def searches(self, state: S, nodes: float) -> Iterator[Sweeps[Any]]:
        """The searches to try in turn. `nodes` is the budget that they share."""

    def moves(self, state: S) -> list[str]:
        """The legal moves that deal nothing afresh."""
        return [move for move in state.legal if move not in self.redeals]

    def key(self, state: S) -> Hashable:
        """A key that two positions share if the same moves follow from both."""
        return state

    def reachable(self, start: S, limit: int) -> Search[list[S] | None]:
        """Every position that can follow, by the rules alone, or None if they pass the limit."""
        found, keys = [start], {self.key(start)}
        for state in found:  # `found` grows during the loop, and so serves as the queue
            for after in map(state.play, self.moves(state)):
                if self.key(after) not in keys:
                    keys.add(self.key(after))
                    found.append(after)
            if len(found) > limit:
                return None
            yield
        return found

    def solve(self, state: S, nodes: int | None = NODES) -> Search[Verdict]:
        """Whether the game can be won. With None for nodes, the search has no limit."""
        if state.status != "playing":
            return Verdict("winnable") if state.won else LOST
        if not self.supports(state):
            return UNKNOWN
        left = math.inf if nodes is None else nodes
        for search in self.searches(state, left):
            yield from search.run(left)
            left -= search.expanded
            if search.proved_lost:
                return LOST
            if search.win:
                # A tree is only a fast copy of the rules, so the real rules check its line.
                line = yield from winning_line(state, search.tree.moves(search.win))
                if line is None:
                    raise RuntimeError("The solver's line does not win.")
                return Verdict("winnable", line)
        return UNKNOWN


def winning_line(state: State, moves: Iterable[str]) -> Search[tuple[str, ...] | None]:
    """Return the moves if they are legal and win, and otherwise None."""
    line = []
    for move in moves:
        if move not in state.legal:
            return None
        state = state.play(move)
        line.append(move)
        if len(line) % _PACE == 0:
            yield
    return tuple(line) if state.won else None
