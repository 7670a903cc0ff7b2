"""Luck or play: where a game turned, and its decisions, each judged on what could be seen then.

The gap between a lost game and the win that it missed is put down to play if the game turned on a
clear mistake, or with nothing hidden. Otherwise play answers for what the clear mistakes cost, and
the hidden cards for the rest. A review can be read at any moment while it runs.
"""

from collections.abc import Hashable, Sequence
from typing import Generic, Literal

from ..core.state import S
from .hindsight import STUDY, Turn, find_turn
from .judging import Comparison, Judge
from .pausing import LOST, Search

Cause = Literal["play", "both", "luck"]


class Review(Generic[S]):
    def __init__(self, judge: Judge[S], states: Sequence[S], moves: Sequence[str]) -> None:
        """states[i] comes before moves[i]."""
        self.judge, self.states, self.moves = judge, states, moves
        self.turn: Turn | None = None  # of a game that was not won, once it is found
        self.cause: Cause | None = None  # of a win that was missed, once it is known
        self.weighed: dict[int, Comparison | None] = {}  # None where the guide agrees
        self.done = False

    @property
    def mistakes(self) -> dict[int, Comparison]:
        """By the index of the move, the costliest first."""
        clear = [(index, found) for index, found in self.weighed.items() if found and found.clear]
        return dict(sorted(clear, key=lambda mistake: (-mistake[1].cost, mistake[0])))

    @property
    def gap(self) -> int:
        """By how much the win that was missed would have beaten the score."""
        assert self.turn
        return self.states[self.turn.index].after(self.turn.line).score - self.states[-1].score

    @property
    def cost(self) -> int:
        """Of all the clear mistakes."""
        costs = [found.cost for found in self.mistakes.values()]
        return max(1, round(sum(costs))) if costs else 0

    def reason(self, index: int) -> str:
        """Why a mistake's better move is better, if a count at the table shows it."""
        return self.judge.reason(self.states[index], self.moves[index], self.mistakes[index])

    def find_turn(self, known_line: Sequence[str] = ()) -> Search[None]:
        """`known_line` may win from the deal."""
        if not self.states[-1].won:
            self.turn = yield from find_turn(self.judge.solver, self.states, self.moves, known_line)

    def account(self) -> Search[None]:
        """Weigh the decisions, and tell luck from play. The turn has to be found first."""
        missed = self.turn if self.turn and self.turn.line else None
        # A single unseen card is known as well as any other.
        if missed and len(self.judge.unseen(self.states[missed.index])) <= 1:
            self.cause = "play"
        yield from self._weigh()
        if missed and not self.cause:
            self.cause = self._cause(missed)
        self.done = True

    def _weigh(self) -> Search[None]:
        known: dict[Hashable, Comparison | None] = {}  # a game can go round in circles
        for index, move in enumerate(self.moves):
            if self.judge.is_decision(self.states[index], move):
                key = self.judge.solver.key(self.states[index]), *self.moves[index : index + 2]
                if key not in known:
                    known[key] = yield from self.judge.compare(self.states, self.moves, index)
                found = known[key]
                if found and found.clear and (yield from self._spoils_a_win(index, found.better)):
                    found = None
                self.weighed[index] = found
            yield

    def _spoils_a_win(self, index: int, move: str) -> Search[bool]:
        """A move with better odds is not held up as better if a second try would refuse it."""
        solver, turn = self.judge.solver, self.turn
        if not (turn and turn.line) or index > turn.index:
            return False
        if any(later in solver.redeals for later in self.moves[index : turn.index]):
            return False
        return (yield from solver.solve(self.states[index].play(move), STUDY)) == LOST

    def _cause(self, turn: Turn) -> Cause:
        if not self.mistakes:
            return "luck"
        if turn.kind == "slipped":
            return "play" if turn.index in self.mistakes else "both"
        return "play" if self.cost >= self.gap else "both"
