"""How a game came out, and the ways in which two results are compared."""

from collections.abc import Callable
from typing import NamedTuple

from .state import State


class Result(NamedTuple):
    won: bool
    score: int
    moves: int = 0  # draws count, and shuffles do not
    shuffles: int = 0

    @classmethod
    def of(cls, state: State, played: int) -> "Result":
        """The result of a position that was reached by a line of this length."""
        shuffles = state.counters.get("shuffles", 0)
        return cls(state.won, state.score, played - shuffles, shuffles)


class Board(NamedTuple):
    """A table of high scores. Its texts are translated when they are shown."""

    aim: str  # what the guide calls playing for this table
    title: str
    column: str
    par: str  # the label of the guide's figure
    figure: Callable[[Result], int]
    order: Callable[[Result], tuple[int, ...]]  # lowest first
    wins_only: bool = False
