"""What the review needs to know of Montana.

Every card is face up, so a move is judged by the cards that can come home before the next shuffle.
A narrow search often misses a plan, so a mistake has to be proved: the guide has a line that brings
so many home, and after the move that was played, no order of moves comes near it.
"""

from collections.abc import Sequence

from ....core.words import ngettext
from ....search.guide import DEMO, HINT
from ....search.judging import Comparison, Judge
from ....search.pausing import Search
from ..rules import SHUFFLE, Montana
from .guide import MontanaGuide
from .solver import MontanaSolver, Reach, reach

_PROOF = 20_000  # nodes


class MontanaJudge(Judge[Montana]):
    margin = 2

    def __init__(self) -> None:
        super().__init__(MontanaGuide(), MontanaSolver())
        self._demo_lines: dict[Montana, tuple[str, ...]] = {}

    def compare(
        self, states: Sequence[Montana], moves: Sequence[str], index: int
    ) -> Search[Comparison | None]:
        state, played = states[index], moves[index]
        line = (yield from self.guide.plan(state, "shuffles", HINT)).line
        if line[0] == played:
            return None
        best = state.after(move for move in line if move != SHUFFLE).score
        if played == SHUFFLE:
            most = Reach(state.score, proved=True)
        else:
            most = yield from reach(states[index + 1], best, _PROOF)
        clear = most.proved and best - most.home >= self.margin
        if clear and (yield from self._was_advised(states, moves, index, most.home)):
            return None
        telling = self.is_telling(line[0], moves[index + 1 :])
        return Comparison(line[0], best, min(best, most.home), clear, telling)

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
        count = int(found.best)
        text = ngettext(
            "{count} card could have come home before a shuffle, but after this at most {most}.",
            "{count} cards could have come home before a shuffle, but after this at most {most}.",
            count,
        )
        return text.format(count=count, most=int(found.played))
