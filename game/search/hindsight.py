"""Where a game was lost: between the last position proved winnable and the next one proved lost.

A lost game stays lost until a shuffle, so each stretch between shuffles is bisected on its own,
the last first. The solver cannot decide every position, so there are two boundaries to find: the
earliest loss that it can prove, and the latest win. When they meet, the turn is known to the move.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Generic, Literal, NamedTuple

from ..core.state import S
from .pausing import LOST, UNKNOWN, Search, Verdict, within
from .solver import Solver, winning_line

GLANCE = 3000  # nodes for each position on the way to the turn
STUDY = 40_000  # for those that are then left in doubt
_PAUSES = 4000  # for the whole search, since a result waits for it


class Turn(NamedTuple):
    """What can be proved about a game. In Montana, a win means one without another shuffle.

    slipped:  `line` wins from position `index`, and the next position was lost. If shuffles gave
        the player several chances, this is the last that can be proved.
    winnable: `line` wins from position `index`, the last that is known to be winnable.
    never:    it was lost from the deal, and again after every shuffle.
    unknown:  none of these could be proved.
    """

    kind: Literal["slipped", "winnable", "never", "unknown"]
    index: int = 0  # type: ignore[assignment]  # hides tuple.index, which no caller wants
    line: tuple[str, ...] = ()


def find_turn(
    solver: Solver[S], states: Sequence[S], moves: Sequence[str], known_line: Sequence[str] = ()
) -> Search[Turn]:
    """states[i] comes before moves[i], and known_line may win from states[0]."""
    hindsight = _Hindsight(solver, states, moves)
    yield from hindsight.trust(known_line)
    yield from within(_PAUSES, hindsight.search(), None)
    return hindsight.turn()


class _Hindsight(Generic[S]):
    def __init__(self, solver: Solver[S], states: Sequence[S], moves: Sequence[str]) -> None:
        self._solver, self._states, self._moves = solver, states, moves
        self._wins: dict[int, tuple[str, ...]] = {}
        self._lost: set[int] = set()
        self._spent: dict[int, int] = {}  # the most nodes that have failed on each position
        starts = [index for index, move in enumerate(moves, 1) if move in solver.redeals]
        self._stretches = [range(*ends) for ends in pairwise([0, *starts, len(states)])]

    def trust(self, known: Sequence[str]) -> Search[None]:
        """A known win says nothing of the positions before its own last shuffle."""
        if line := (yield from winning_line(self._states[0], known)):
            redeals = (index for index, move in enumerate(line, 1) if move in self._solver.redeals)
            start = max(redeals, default=0)
            if tuple(self._moves[:start]) == line[:start]:
                self._learn_win(start, line[start:])

    def search(self) -> Search[None]:
        # Every stretch has its glance before any is studied, or one could take all the time.
        for nodes in (GLANCE, STUDY):
            for stretch in reversed(self._stretches):
                if stretch.stop > self._last_winnable + 1:
                    yield from self._narrow(stretch, nodes)

    def turn(self) -> Turn:
        index = self._last_winnable
        if index < 0:
            return Turn("never" if len(self._lost) == len(self._states) else "unknown")
        return Turn("slipped" if index + 1 in self._lost else "winnable", index, self._wins[index])

    @property
    def _last_winnable(self) -> int:
        return max(self._wins, default=-1)

    def _narrow(self, stretch: range, nodes: int) -> Search[None]:
        while doubts := [i for i in stretch if i > self._last_winnable and i not in self._lost]:
            failed = [index for index in doubts if self._spent.get(index, 0) >= nodes]
            # Losses are easier to prove the later they are, and a stretch is most often lost at
            # its end. So those come first, and then any wins before the positions that failed.
            later = [index for index in doubts if index > max(failed, default=-1)]
            earlier = [index for index in doubts if index < min(failed, default=-1)]
            if not (untried := later or earlier):
                return
            index = stretch[-1] if stretch[-1] in untried else untried[len(untried) // 2]
            verdict: Verdict = yield from self._solver.solve(self._states[index], nodes)
            if verdict == UNKNOWN:
                self._spent[index] = nodes
            elif verdict == LOST:
                self._learn_loss(index, stretch)
            else:
                self._learn_win(index, verdict.line)

    def _learn_win(self, index: int, line: tuple[str, ...]) -> None:
        """A win holds for as long as the player followed its line."""
        while line and index < len(self._moves) and self._moves[index] == line[0]:
            index, line = index + 1, line[1:]
        self._wins[index] = line

    def _learn_loss(self, index: int, stretch: range) -> None:
        """A loss holds to the end of its stretch, and back through any moves that were forced."""
        while index > stretch.start and self._was_forced(index - 1):
            index -= 1
        self._lost.update(range(index, stretch.stop))

    def _was_forced(self, index: int) -> bool:
        return set(self._solver.moves(self._states[index])) <= {self._moves[index]}
