"""How a game came out, and the ways in which two results are compared."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from .state import State

End = Literal["won", "over", "given_up"]
STAR_SHUFFLES = 3  # the most shuffles with which a daily earns its third star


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


class FirstResult(NamedTuple):
    """How a game ended. A result is final, and all statistics are derived from results."""

    end: End
    at: int  # milliseconds since 1970, by a clock that may have been wrong
    serial: int  # like `at`, but always greater than an earlier result's, for ordering
    date: str = ""  # the local day
    score: int = 0
    moves: int = 0
    shuffles: int = 0
    millis: int = 0
    assisted: bool = False
    demo: bool = False
    beat_high: bool = False  # Mountain's second way to win

    @property
    def result(self) -> Result:
        return Result(self.end == "won", self.score, self.moves, self.shuffles)

    @property
    def is_win(self) -> bool:
        """Whether the game was won by the rules, or by beating the High."""
        return self.end == "won" or self.beat_high

    @property
    def stars(self) -> int:
        """The stars that a daily earns with this result."""
        if self.demo or self.end == "given_up":
            return 0
        if self.end == "over":
            return 1
        return 2 if self.assisted or self.shuffles > STAR_SHUFFLES else 3


class Board(NamedTuple):
    """A table of high scores. Its texts are translated when they are shown."""

    aim: str  # the name under which the guide plays for this table
    title: str
    column: str
    figure: Callable[[Result], int]
    order: Callable[[Result], tuple[int, ...]]  # sort key, lowest first
    wins_only: bool = False
