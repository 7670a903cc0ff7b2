"""Luck or skill: a game's decisions, each judged on what could be seen when it was made.

A review can be read at any moment while it runs. It first glances along the game for a rough curve
of the player's prospects, and then weighs the decisions, starting where that curve falls furthest,
so that the costliest tend to be found first. The order changes no judgement. Last it goes over the
curve with more care.

Luck is what is left over: how far the prospects moved while cards were unseen, beyond what the
player's decisions account for.
"""

from bisect import bisect_right
from collections.abc import Hashable, Sequence
from itertools import accumulate, pairwise
from typing import Generic, Literal

from ..core.state import S
from .judging import GLANCE, STUDY, Comparison, Judge
from .pausing import Search

Luck = Literal["bad", "good", ""]

_POINTS = 70  # the most on the curve: enough for every position of a game of one pass
_LEVEL = 2  # margins that all the small differences may add up to, in play as good as the guide's


class Review(Generic[S]):
    def __init__(self, judge: Judge[S], states: Sequence[S], moves: Sequence[str]) -> None:
        """states[i] comes before moves[i]."""
        self.judge, self.states, self.moves = judge, states, moves
        self.decisions: list[int] | None = None  # until they have been counted
        self.weighed: dict[int, Comparison | None] = {}  # None where the guide agrees
        self.luck: Luck = ""
        self.done = False  # with the decisions and the luck
        self._prospects: dict[int, float] = {}
        self._reveals = list(accumulate(map(_reveals, states, moves), initial=0))  # so far

    @property
    def mistakes(self) -> dict[int, Comparison]:
        """By the index of the move, the costliest first."""
        clear = [(index, found) for index, found in self.weighed.items() if found and found.clear]
        return dict(sorted(clear, key=lambda mistake: (-mistake[1].cost, mistake[0])))

    @property
    def level_with_guide(self) -> bool:
        return not self.mistakes and self._cost(len(self.moves)) <= _LEVEL * self.judge.margin

    @property
    def curve(self) -> dict[int, float]:
        """The prospects at some of the positions, in order. Empty until the glance is over."""
        points = dict(self._prospects)
        for index, found in sorted(self.mistakes.items()):
            if index in points and self.judge.guide.guesses(self.states[index]):
                continue  # an estimate from other guesses would only make the curve jagged
            points[index] = found.best
            if self._reveals[index] == self._reveals[index + 1]:
                points[index + 1] = found.played
        # What was in reach after moves that showed nothing new was in reach before them too.
        for later, index in pairwise(sorted(points, reverse=True)):
            if self._reveals[index] == self._reveals[later]:
                points[index] = max(points[index], points[later])
        return dict(sorted(points.items()))

    def reason(self, index: int) -> str:
        """Why a mistake's better move is better."""
        return self.judge.reason(self.states[index], self.moves[index], self.mistakes[index])

    def run(self) -> Search[None]:
        self._prospects = yield from self._survey(GLANCE)
        yield from self.assess()
        self._prospects = yield from self._survey(STUDY)

    def assess(self) -> Search[None]:
        """Everything but the curve."""
        yield from self._weigh()
        self.luck = yield from self._measure_luck()
        self.done = True

    def _weigh(self) -> Search[None]:
        decisions = []
        for index, move in enumerate(self.moves):
            if self.judge.is_decision(self.states[index], move):
                decisions.append(index)
            yield
        self.decisions = decisions
        known: dict[tuple[Hashable, str], Comparison | None] = {}  # a game can go round in circles
        for index in self._steepest_first(decisions):
            key = self.judge.key(self.states[index]), self.moves[index]
            if key not in known:
                known[key] = yield from self.judge.compare(self.states, self.moves, index)
            self.weighed[index] = known[key]
            yield

    def _steepest_first(self, decisions: list[int]) -> list[int]:
        points = list(self._prospects)
        rises = [after - before for before, after in pairwise(self._prospects.values())]
        if not rises:
            return decisions
        return sorted(decisions, key=lambda index: rises[bisect_right(points, index) - 1])

    def _survey(self, effort: int) -> Search[dict[int, float]]:
        last, prospects = len(self.moves), {}
        for index in sorted({last * point // _POINTS for point in range(_POINTS + 1)}):
            prospects[index] = yield from self._prospects_at(index, effort)
            yield
        return prospects

    def _prospects_at(self, index: int, effort: int) -> Search[float]:
        state = self.states[index]
        if not state.legal:
            return state.score
        return (yield from self.judge.prospects(state, effort))

    def _cost(self, beyond: int) -> float:
        """Of the decisions before a position, whether or not each was clear by itself."""
        return sum(found.cost for i, found in sorted(self.weighed.items()) if found and i < beyond)

    def _measure_luck(self) -> Search[Luck]:
        guesses, last = self.judge.guide.guesses, len(self.moves)
        if not guesses(self.states[0]) or self.states[-1].legal:
            return ""
        shown = next((i for i, state in enumerate(self.states) if not guesses(state)), last)
        expected = (yield from self._prospects_at(0, 4 * STUDY)) + self.judge.edge
        change = (yield from self._prospects_at(shown, GLANCE)) - expected
        luck = change + self._cost(shown)
        if luck <= -self.judge.swing:
            return "bad"
        # Costs are estimates, and many of them must not add up to luck that never showed.
        return "good" if luck >= self.judge.swing and change > 0 else ""


def _reveals(state: S, move: str) -> int:
    return int(state.reveals(move))
