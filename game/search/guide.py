"""The guide: the fair player behind Hint and the Demo, which sees only what a player has seen."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from ..core.state import S
from .pausing import Search

# How hard the fair player thinks. A hint is waited for, while the Demo has time between its moves.
HINT, DEMO = 3, 18


class Advice(NamedTuple):
    move: str
    reason: str  # a few words, in lower case and with no full stop
    then: tuple[str, ...] = ()  # the rest of a plan that is too costly to make again


class Guide(ABC, Generic[S]):
    aims: tuple[str, ...] = ("score",)  # the first is the default

    @abstractmethod
    def advise(self, state: S, aim: str, effort: int = HINT) -> Search[Advice | None]:
        """The fair player's move, or None if no useful move is left.

        It depends only on what a player can see, and following it always ends the game.
        """

    @abstractmethod
    def simple(self, state: S) -> str | None:
        """The move of a player who neither peeks nor plans: the baseline."""
