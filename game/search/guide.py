"""The guide: the fair player behind Hint and the Demo, which sees only what a player has seen.

It chooses a move first and finds words for it afterwards, so a change to a reason never changes a
game. The deal lists depend on its choices: make them again after any change to how it chooses.
"""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from ..core.result import Result
from ..core.state import S
from .pausing import Search
from .solver import Solver

# How hard the guide thinks. A hint is waited for, while the Demo has time between its moves.
HINT, DEMO = 3, 18
_SOLVER_NODES = 2000  # for each unit of effort


class Plan(NamedTuple):
    line: tuple[str, ...]  # the move to make, and any that are foreseen after it
    firm: bool = False  # follow the whole line: it wins, or is too costly to plan again


class Advice(NamedTuple):
    move: str
    reason: str  # a whole translated sentence, to follow the one that describes the move


class Guide(ABC, Generic[S]):
    aims: tuple[str, ...] = ("score",)  # the first is the default

    def __init__(self, seed: int = 0) -> None:
        """`seed` fixes the guide's guesses at unseen cards. Players always get seed 0."""
        self.seed = seed

    @abstractmethod
    def plan(self, state: S, aim: str, effort: int) -> Search[Plan]:
        """What to do in a game that is still being played.

        The plan depends only on what a player has seen, and following it always ends the game.
        """

    @abstractmethod
    def reason(self, state: S, line: tuple[str, ...]) -> str:
        """Why the first move of a plan's line is worth making."""

    @abstractmethod
    def simple(self, state: S) -> str | None:
        """The move of a player who neither peeks nor plans: the baseline."""

    def pursues(self, state: S, aim: str) -> str:
        """The aim that the guide really plays for when given `aim`, under the state's rules."""
        return aim

    def pursuits(self, state: S) -> list[str]:
        """The aims that lead to different games."""
        return list(dict.fromkeys(self.pursues(state, aim) for aim in self.aims))

    def sort_key(self, result: Result, aim: str) -> tuple[int, ...]:
        """Sorts results by how well they meet an aim, best first."""
        return -result.score, result.moves

    def effort_matters(self, start: S, aim: str, hinted: Result) -> bool:
        """Whether the Demo may play differently from hints, whose result was `hinted`."""
        return True


def find_win(solver: Solver[S], state: S, effort: int) -> Search[Plan | None]:
    """Ask the solver for a winning plan. This is fair only once the player has seen every card."""
    verdict = yield from solver.solve(state, effort * _SOLVER_NODES)
    return Plan(verdict.line, firm=True) if verdict.line else None
