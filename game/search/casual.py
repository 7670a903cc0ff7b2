"""The casual player, by whose luck deals are graded.

It makes any available play, chosen evenly at random, and draws, turns the waste or shuffles only
when there is none. Finding one Easy deal can take tens of thousands of its games, so each game has
a fast copy of it that works on card numbers and not on states.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

Chance = Callable[[], float]  # gives an even spread of numbers from 0 up to 1


class Casual(ABC):
    @abstractmethod
    def __init__(self, parameters: Any, number: int) -> None:
        """Ready to play one deal again and again, under a ruleset's parameters."""

    @abstractmethod
    def wins(self, chance: Chance) -> bool:
        """Whether it wins one game from the deal."""

    def count_wins(self, games: int, chance: Chance) -> int:
        return sum(self.wins(chance) for _ in range(games))
