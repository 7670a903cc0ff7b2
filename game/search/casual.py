"""The casual player, by whose luck deals are graded, and what a list of deals must meet.

It makes any available play, chosen evenly at random, and draws, turns the waste or shuffles only
when there is none. Finding one Easy deal can take tens of thousands of its games, so each game has
a fast copy of it that works on card numbers and not on states.

A grade is defined by its mean rate of wins over the list. A band bounds each deal's own rate, and
is set so that the mean falls well inside the definition.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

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


class Band(NamedTuple):
    """The percentages of its games that the casual player may win on a deal of some grade."""

    low: int
    high: int
    batch: int  # deals to try at a time: enough to hold a few that pass


class Standard(NamedTuple):
    each: int  # deals of a grade
    bands: tuple[Band, ...] = ()  # Easy, Medium and Hard. With none, no deals are searched for.
    borrows: bool = False  # its deals are those of the original rules that the guide also wins
    rated_under: str = ""  # other rules for the casual player, if it nearly always wins under these
