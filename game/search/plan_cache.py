"""Following the guide from move to move, as a player of hints does, and as the Demo does.

The guide has no memory, and a search that finds a long win from one position may miss it from the
next. So a follower remembers each firm plan, by the positions along it. While the player keeps to
the plan, or undoes back to it, the advice is the rest of that plan. Anywhere else it is made anew.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic

from ..core.result import Result
from ..core.state import S
from .guide import HINT, Advice, Guide
from .pausing import Search

Line = tuple[str, ...]


def play(state: S, choose: Callable[[S], str | None]) -> Iterator[tuple[str, S]]:
    """Each move that a player makes, with the position after it."""
    while move := choose(state):
        state = state.play(move)
        yield move, state


class Follower(Generic[S]):
    def __init__(
        self, guide: Guide[S], aim: str, effort: int = HINT, plan: Iterable[str] = ()
    ) -> None:
        """`plan` is a line to follow from the first position that the follower is asked about."""
        self._guide, self._aim, self._effort = guide, aim, effort
        self._given = tuple(plan)
        self._plans: list[dict[S, Line]] = []  # the plan in use comes first

    def advise(self, state: S) -> Search[Advice | None]:
        """The move for any position, or None if the game is finished."""
        line = yield from self.foresee(state)
        return Advice(line[0], self._guide.reason(state, line)) if line else None

    def foresee(self, state: S) -> Search[Line]:
        """The move to make and any that are planned after it, without the cost of a reason."""
        if self._given:
            yield from self._remember(state, self._given)
            self._given = ()
        for index, known in enumerate(self._plans):
            if state in known:
                self._plans.insert(0, self._plans.pop(index))
                return known[state]
        if not state.legal:
            return ()
        plan = yield from self._guide.plan(state, self._aim, self._effort)
        if plan.firm:
            yield from self._remember(state, plan.line)
        return plan.line

    def _remember(self, state: S, line: Line) -> Search[None]:
        known = {}
        for index, move in enumerate(line):
            known[state] = line[index:]
            state = state.play(move)
            yield
        self._plans.insert(0, known)


def follow(guide: Guide[S], start: S, aim: str, effort: int) -> Search[tuple[Line, Result]]:
    """A whole game of taking the guide's advice: its moves, and how it came out."""
    follower, state, moves = Follower(guide, aim, effort), start, []
    while line := (yield from follower.foresee(state)):
        moves.append(line[0])
        state = state.play(line[0])
        yield
    return tuple(moves), Result.of(state, len(moves))
