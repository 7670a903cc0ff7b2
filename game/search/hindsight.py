"""Where a game was lost: the move between a position proved winnable and one proved lost."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Generic, Literal, NamedTuple

from ..core.state import S
from .pausing import LOST, Search, Verdict, within
from .solver import Solver

_GLANCE = 30_000  # nodes for each position on the way to the slip
_STUDY = 200_000  # for the one that is left in doubt
_PAUSES = 25_000  # for the whole review


class Finding(NamedTuple):
    """What can be proved about a game. In Montana, "winnable" means without another shuffle.

    slipped: position `index` was winnable, by `line`, which starts with `better`. The next was
        lost. If shuffles gave the player several chances, this is the last such place.
    never:   it was lost from the deal, and again after every shuffle.
    kept:    it was won, or `line` still wins from the last position.
    unknown: none of these could be proved.
    """

    kind: Literal["slipped", "never", "kept", "unknown"]
    index: int = 0  # type: ignore[assignment]  # hides tuple.index, which no caller wants
    better: str = ""
    line: tuple[str, ...] = ()


def find_slip(
    solver: Solver[S], states: Sequence[S], moves: Sequence[str], known_line: Sequence[str] = ()
) -> Search[Finding]:
    """Review a game. states[i] comes before moves[i], and known_line wins from states[0]."""
    review = _Hindsight(solver, states, moves, tuple(known_line))
    return within(_PAUSES, review.find(), Finding("unknown"))


class _Hindsight(Generic[S]):
    def __init__(
        self, solver: Solver[S], states: Sequence[S], moves: Sequence[str], known: tuple[str, ...]
    ) -> None:
        self._solver, self._states, self._moves = solver, states, moves
        self._proved: dict[int, Verdict] = {}
        if known:
            self._learn(0, Verdict("winnable", known))

    def find(self) -> Search[Finding]:
        last = len(self._moves)
        # A lost game stays lost only until a shuffle, so each stretch between two is taken apart.
        starts = [i + 1 for i, move in enumerate(self._moves) if move in self._solver.redeals]
        always_lost = True
        for first, beyond in reversed(list(pairwise([0, *starts, last + 1]))):
            index = yield from self._last_not_lost(first, beyond)
            if index < first:
                continue
            verdict = self._proved.get(index)
            if verdict and index == last:
                return Finding("kept", index, line=verdict.line)
            if verdict and self._proved.get(index + 1) == LOST:
                return Finding("slipped", index, verdict.line[0], verdict.line)
            always_lost = False
        return Finding("never" if always_lost else "unknown")

    def _last_not_lost(self, first: int, beyond: int) -> Search[int]:
        """The position before the earliest of a stretch that can be proved lost."""
        low, high = first - 1, beyond
        while True:
            # A stretch is most often lost at its end, and that is the quickest to prove.
            while high - low > 1:
                middle = high - 1 if high == beyond else (low + high) // 2
                if (yield from self._is_lost(middle, _GLANCE)):
                    high = middle
                else:
                    low = middle
            if low < first or not (yield from self._is_lost(low, _STUDY)):
                return low
            low, high = first - 1, low

    def _is_lost(self, index: int, nodes: int) -> Search[bool]:
        if index not in self._proved:
            verdict = yield from self._solver.solve(self._states[index], nodes)
            if verdict.verdict == "unknown":
                return False
            self._learn(index, verdict)
        return self._proved[index].verdict == "lost"

    def _learn(self, index: int, verdict: Verdict) -> None:
        """Keep a verdict. A win holds for as long as the player followed its line."""
        self._proved[index] = verdict
        for step, (played, winning) in enumerate(
            zip(self._moves[index:], verdict.line, strict=False), 1
        ):
            if played != winning:
                break
            self._proved[index + step] = Verdict("winnable", verdict.line[step:])
