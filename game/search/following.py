"""Whole games, played by the computer from any position."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic

from ..core.state import S
from .guide import Advice, Guide
from .pausing import Search


def play(state: S, choose: Callable[[S], str | None]) -> Iterator[tuple[str, S]]:
    """Each move that a player makes, with the position after it."""
    while move := choose(state):
        state = state.play(move)
        yield move, state


class Follower(Generic[S]):
    """Takes the fair player's advice move after move, keeping to any plan that comes with it."""

    def __init__(self, guide: Guide[S], aim: str, effort: int, plan: Iterable[str] = ()) -> None:
        self._guide, self._aim, self._effort = guide, aim, effort
        self._plan = list(plan)

    def advise(self, state: S) -> Search[Advice | None]:
        """The next move. `state` must be the position after the last one."""
        if self._plan:
            return Advice(self._plan.pop(0), "follows its plan")
        advice = yield from self._guide.advise(state, self._aim, self._effort)
        self._plan = list(advice.then) if advice else []
        return advice
