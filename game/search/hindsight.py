"""Where a game was lost: between the last position proved winnable and the first proved lost.

A lost game stays lost, so the turn is found by bisection. The solver cannot decide every position,
so there are two boundaries to find: the earliest loss that it can prove, and the latest win. When
they meet, the turn is known to the move. The moves must not include a shuffle.
"""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple

from ..core.state import S
from .pausing import LOST, UNKNOWN, Search, within
from .solver import Solver, winning_line

GLANCE = 3000  # nodes for a quick look at a position
STUDY = 40_000  # nodes for a position that a quick look leaves in doubt
_ROUNDS = 400, STUDY  # nodes for each position, in each round of the bisection
_DEAL = 12_000  # nodes for the first position, which alone can show that no win ever existed
_PAUSES = 1000  # the most pauses in the whole search, since the player is waiting for it

Kind = Literal["slipped", "winnable", "never", "unknown"]


class Turn(NamedTuple):
    """What can be proved about a game.

    slipped:  `line` wins from position `index`, and nothing wins after the move played there.
    winnable: `line` wins from position `index`, the last that is known to be winnable.
    never:    the game was lost from the deal.
    unknown:  none of these could be proved.
    """

    kind: Kind
    index: int = 0  # type: ignore[assignment]  # hides tuple.index, which no caller wants
    line: tuple[str, ...] = ()


def find_turn(
    solver: Solver[S], states: Sequence[S], moves: Sequence[str], known_line: Sequence[str] = ()
) -> Search[Turn]:
    """Find where a game turned. states[i] precedes moves[i]; `known_line` may win the deal."""
    bisection = _Bisection(solver, states, moves)
    if line := (yield from winning_line(states[0], known_line)):
        bisection.learn_win(0, line)
    yield from within(_PAUSES, bisection.search(), None)
    return bisection.turn()


class _Bisection(Generic[S]):
    def __init__(self, solver: Solver[S], states: Sequence[S], moves: Sequence[str]) -> None:
        self._solver, self._states, self._moves = solver, states, moves
        self._last_win, self._first_loss = -1, len(states)
        self._line: tuple[str, ...] = ()  # wins from `_last_win`

    def search(self) -> Search[None]:
        if self._last_win < 0:
            yield from self._decide(0, _DEAL)
        for nodes in _ROUNDS:
            undecided: list[int] = []
            while untried := self._untried(undecided):
                index = untried[len(untried) // 2]
                if not (yield from self._decide(index, nodes)):
                    undecided.append(index)

    def turn(self) -> Turn:
        if self._last_win < 0:
            return Turn("unknown" if self._first_loss else "never")
        slipped = self._last_win + 1 == self._first_loss < len(self._states)
        return Turn("slipped" if slipped else "winnable", self._last_win, self._line)

    def learn_win(self, index: int, line: tuple[str, ...]) -> None:
        """Record a win from `index`, and on for as long as the player followed its line."""
        while line and index < len(self._moves) and self._moves[index] == line[0]:
            index, line = index + 1, line[1:]
        self._last_win, self._line = index, line

    def _learn_loss(self, index: int) -> None:
        """Record a loss at `index`, and back through any forced moves that led there."""
        while index and len(self._solver.moves(self._states[index - 1])) == 1:
            index -= 1
        self._first_loss = index

    def _untried(self, undecided: list[int]) -> range:
        """Positions to try: after the undecided ones (a loss is easier to prove), else before."""
        doubts = range(self._last_win + 1, self._first_loss)
        if not (stuck := [index for index in undecided if index in doubts]):
            return doubts
        return range(max(stuck) + 1, doubts.stop) or range(doubts.start, min(stuck))

    def _decide(self, index: int, nodes: int) -> Search[bool]:
        verdict = yield from self._solver.solve(self._states[index], nodes)
        if verdict == LOST:
            self._learn_loss(index)
        elif verdict != UNKNOWN:
            self.learn_win(index, verdict.line)
        return verdict != UNKNOWN
