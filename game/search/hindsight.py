"""Where a game was lost: between the last position proved winnable and the next one proved lost.

A lost game stays lost until a shuffle, so each stretch between shuffles is bisected on its own,
the last first. The solver cannot decide every position, so there are two boundaries to find: the
earliest loss that it can prove, and the latest win. When they meet, the slip is known to the move.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Generic, Literal, NamedTuple

from ..core.state import S
from .pausing import LOST, UNKNOWN, Search, Verdict, within
from .solver import Solver, winning_line

_GLANCE = 15_000  # nodes for each position on the way to the slip
_STUDY = 200_000  # for those that are then left in doubt
_PAUSES = 30_000  # for the whole review


class Finding(NamedTuple):
    """What can be proved about a game. In Montana, "winnable" means without another shuffle.

    slipped: position `index` was winnable, by `line`, which starts with `better`. The next was
        lost. If shuffles gave the player several chances, this is the last that can be proved.
    never:   it was lost from the deal, and again after every shuffle.
    kept:    it was won, or `line` still wins from the last position.
    unknown: none of these could be proved. The last two fields say what could.
    """

    kind: Literal["slipped", "never", "kept", "unknown"]
    index: int = 0  # type: ignore[assignment]  # hides tuple.index, which no caller wants
    better: str = ""
    line: tuple[str, ...] = ()
    last_winnable: int | None = None  # the position from which `line` wins
    # The first position after that one to be proved lost. With no winnable position, the one
    # from which they are all lost.
    first_lost: int | None = None


def find_slip(
    solver: Solver[S], states: Sequence[S], moves: Sequence[str], known_line: Sequence[str] = ()
) -> Search[Finding]:
    """Review a game. states[i] comes before moves[i], and known_line may win from states[0]."""
    review = _Hindsight(solver, states, moves)
    yield from review.trust(known_line)
    yield from within(_PAUSES, review.search(), None)
    return review.finding()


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
        for nodes in (_GLANCE, _STUDY):
            for stretch in reversed(self._stretches):
                if stretch.stop > self._last_winnable + 1:
                    yield from self._narrow(stretch, nodes)

    def finding(self) -> Finding:
        winnable, count = self._last_winnable, len(self._states)
        if winnable < 0:
            lost_from = max(set(range(count)) - self._lost, default=-1) + 1
            first_lost = lost_from if lost_from < count else None
            return Finding("unknown" if lost_from else "never", first_lost=first_lost)
        line = self._wins[winnable]
        if winnable == count - 1:
            return Finding("kept", winnable, "", line, winnable)
        first_lost = min((index for index in self._lost if index > winnable), default=None)
        if first_lost == winnable + 1:
            return Finding("slipped", winnable, line[0], line, winnable, first_lost)
        return Finding("unknown", 0, "", line, winnable, first_lost)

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
        return set(self._states[index].legal) <= {self._moves[index], *self._solver.redeals}
