"""What the review needs to know of Montana.

Every card is face up, so a move is judged by the cards that can come home before the next shuffle.
A narrow search often misses a plan, so a mistake has to be proved: the guide has a line that brings
so many home, and after the move that was played, no order of moves comes near it.
"""

from collections.abc import Hashable, Sequence

from ....core.words import _, ngettext
from ....search.guide import DEMO, HINT
from ....search.judging import Comparison, Judge
from ....search.pausing import Search
from ..rules import ALL_HOME, SHUFFLE, Montana
from . import reasons
from .guide import MontanaGuide
from .reach import Reach, reach

_GLANCE = 150  # nodes for each unit of effort
_PROOF = 20_000  # nodes


class MontanaJudge(Judge[Montana]):
    margin = 2

    def __init__(self) -> None:
        super().__init__(MontanaGuide())
        self._demo_lines: dict[Montana, tuple[str, ...]] = {}

    def key(self, state: Montana) -> Hashable:
        return state.places, state.shuffles

    def is_decision(self, state: Montana, move: str) -> bool:
        """A move that is the only one but for shuffling gives nothing up."""
        return bool(set(state.legal) - {move, SHUFFLE})

    def prospects(self, state: Montana, effort: int) -> Search[float]:
        return (yield from reach(state, ALL_HOME, effort * _GLANCE)).home

    def compare(
        self, states: Sequence[Montana], moves: Sequence[str], index: int
    ) -> Search[Comparison | None]:
        state, played = states[index], moves[index]
        line = (yield from self.guide.plan(state, "shuffles", HINT)).line
        if line[0] == played:
            return None
        theirs = state.after(move for move in line if move != SHUFFLE).score
        if played == SHUFFLE:
            ours = Reach(state.score, proved=True)
        else:
            ours = yield from reach(states[index + 1], theirs, _PROOF)
        clear = ours.proved and theirs - ours.home >= self.margin
        if clear and (yield from self._was_advised(states, moves, index, ours.home)):
            return None
        return Comparison(line[0], theirs, min(theirs, ours.home), clear)

    def _was_advised(
        self, states: Sequence[Montana], moves: Sequence[str], index: int, home: int
    ) -> Search[bool]:
        """Whether the guide plays this move to save moves, or as part of the Demo's long plan."""
        state = states[index]
        if self.guide.pursues(state, "moves") == "moves":
            for effort in (HINT, DEMO):
                if (yield from self.guide.plan(state, "moves", effort)).line[0] == moves[index]:
                    return True
        first = next(i for i, earlier in enumerate(states) if earlier.shuffles == state.shuffles)
        start = states[first]
        if start not in self._demo_lines:
            # That plan is slow to make, and never falls far short of what a hint foresees.
            line = (yield from self.guide.plan(start, "shuffles", HINT)).line
            if start.after(move for move in line if move != SHUFFLE).score - home >= self.margin:
                return False
            self._demo_lines[start] = (yield from self.guide.plan(start, "shuffles", DEMO)).line
        so_far = tuple(moves[first : index + 1])
        return self._demo_lines[start][: len(so_far)] == so_far

    def reason(self, state: Montana, played: str, found: Comparison) -> str:
        return reasons.contrast(state, found.better, played, int(found.best), int(found.played))

    def worth(self, cost: float) -> str:
        count = round(cost)
        return ngettext("Cost {count} card", "Cost {count} cards", count).format(count=count)

    def caption(self) -> str:
        return _("Cards in reach before a shuffle")
