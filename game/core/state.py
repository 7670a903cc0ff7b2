"""What all games have in common. A move is a short string, such as "d" or "6H+7S"."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, Self, TypeVar

from .cards import InputError
from .words import _, later

Status = Literal["playing", "won", "over"]

DRAW = "d"
EMPTY_STOCK = later("The stock is empty, and the waste is never turned over.")


class Refused(InputError):
    """A move that the rules do not allow. The message gives the reason."""


class State(ABC):
    """A position. It never changes: playing a move gives a new one."""

    @staticmethod
    @abstractmethod
    def read_move(typed: str) -> str:
        """A move as a person typed it, in the spelling that `legal` uses."""

    @property
    @abstractmethod
    def score(self) -> int: ...

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @abstractmethod
    def _moves(self) -> Iterable[str]:
        """Every move that is allowed, given that the game is not yet won."""

    @abstractmethod
    def _after(self, move: str) -> Self:
        """The position after a legal move."""

    @abstractmethod
    def _why_not(self, move: str) -> str:
        """The reason that a well-spelt move is not legal."""

    @abstractmethod
    def reveals(self, move: str) -> bool:
        """Whether a legal move shows a new card, so that taking it back is help."""

    @property
    def counters(self) -> dict[str, int]:
        """What the game counts besides its score."""
        return {}

    @cached_property
    def legal(self) -> tuple[str, ...]:
        """The only authority on what may be played."""
        return () if self.won else tuple(self._moves())

    @property
    def status(self) -> Status:
        if self.won:
            return "won"
        return "playing" if self.legal else "over"

    def play(self, move: str) -> Self:
        if move not in self.legal:
            move = self.read_move(move)
        if move in self.legal:
            return self._after(move)
        if self.won:
            raise Refused(_("The game is won: there is nothing more to play."))
        if not self.legal:
            raise Refused(_("The game is over: there is nothing more to play."))
        raise Refused(self._why_not(move))

    def after(self, moves: Iterable[str]) -> Self:
        state = self
        for move in moves:
            state = state.play(move)
        return state


S = TypeVar("S", bound=State)
