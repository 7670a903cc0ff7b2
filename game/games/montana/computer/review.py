"""How Montana's moves are weighed, and where a game of it turned.

Every card is face up, so a move is judged by the cards that can come home before the next shuffle.
A narrow search often misses a plan, so a mistake has to be proved: the guide has a line that brings
some number home, and after the move that was played, no order of moves comes near that number.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ....search.guide import DEMO, HINT
from ....search.hindsight import Kind, Turn
from ....search.judging import Comparison, Judge
from ....search.pausing import Search
from ..rules import ALL_HOME, SHUFFLE, Montana
from .guide import MontanaGuide
from .solver import HomeSearch, MontanaSolver

_PROOF = 20_000  # nodes
_GAME_NODES, _LAYOUT_NODES = 16_000, 5000  # for finding the turn: in all, and between two shuffles
_CLEAR_GAIN = 3  # the least gain in cards home for which a second try is offered
_LONGEST = 15  # the most moves to a second try's goal


def _chances(
    states: Sequence[Montana], first: int, last: int, nodes: int
) -> Search[list[tuple[int, tuple[str, ...]]]]:
    """Between two shuffles, each short line to more cards home than the move played allowed.

    The positions are searched from the last one back. So a search covers only what the move played
    gave up, and everything that could follow that move has already been tried.
    """
    search, most, chances = HomeSearch(states[last], nodes, shortest=True), states[last].score, []
    for index in range(last, first - 1, -1):
        lines = yield from search.lines(states[index], ALL_HOME)
        chances += [(index, lines[n]) for n in lines if n > most and 0 < len(lines[n]) <= _LONGEST]
        most = max(most, *lines)
        if not search.complete:
            break
    return chances


class MontanaJudge(Judge[Montana]):
    margin = 2

    def __init__(self) -> None:
        super().__init__(MontanaGuide(), MontanaSolver())
        self._demo_lines: dict[Montana, tuple[str, ...]] = {}

    def find_turn(
        self, states: Sequence[Montana], moves: Sequence[str], known_line: Sequence[str]
    ) -> Search[Turn]:
        """The missed chance that would have brought most cards home. The latest wins a tie."""
        shuffles = [index for index, move in enumerate(moves) if move == SHUFFLE]
        layouts = list(pairwise([-1, *shuffles, len(moves)]))
        nodes = min(_LAYOUT_NODES, _GAME_NODES // len(layouts))
        turn, gain = Turn("unknown"), _CLEAR_GAIN
        for before, last in layouts:
            had = states[last].score
            for index, line in (yield from _chances(states, before + 1, last, nodes)):
                if (more := states[index].after(line).score - had) >= gain:
                    kind: Kind = "slipped" if index < len(moves) else "winnable"
                    turn, gain = Turn(kind, index, line), more
        return turn

    def second_try(self, state: Montana, line: Sequence[str]) -> Montana:
        return replace(state, parameters=state.parameters._replace(goal=state.after(line).score))

    def compare(
        self, states: Sequence[Montana], moves: Sequence[str], index: int
    ) -> Search[Comparison | None]:
        state, played = states[index], moves[index]
        line = (yield from self.guide.plan(state, "shuffles", HINT)).line
        if line[0] == played:
            return None
        best = state.after(move for move in line if move != SHUFFLE).score
        search, most = HomeSearch(state, _PROOF), state.score
        if played != SHUFFLE:
            most = max((yield from search.lines(states[index + 1], best)))
        clear = search.complete and best - most >= self.margin
        if clear and (yield from self._was_advised(states, moves, index, most)):
            return None
        telling = self.is_telling(line[0], moves[index + 1 :])
        return Comparison(line[0], best, min(best, most), clear, telling)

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
            # The Demo's plan is slow to make, and never falls far short of a hint's.
            line = (yield from self.guide.plan(start, "shuffles", HINT)).line
            if start.after(move for move in line if move != SHUFFLE).score - home >= self.margin:
                return False
            self._demo_lines[start] = (yield from self.guide.plan(start, "shuffles", DEMO)).line
        so_far = tuple(moves[first : index + 1])
        return self._demo_lines[start][: len(so_far)] == so_far
