"""The modelled players, by whose rates of winning deals are graded. Neither sees the stock.

The casual player makes any available play, chosen evenly at random, and draws or shuffles only when
there is none. The careful player weighs each play by the ideas that the game teaches. It is a
crowd: its weights are drawn afresh for each game, so that no deal is chosen for one policy's luck.

A model keeps a position in a list of integers, and uses only the Python that Numba can compile.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from ..core.state import State
from .pausing import T

Position = list[int]
Weights = list[float]  # the casual player has none
Chance = list[int]  # holds the state of a random number generator, for `roll`
Step = Callable[[Position, Weights, Chance], bool]
Crowd = tuple[tuple[float, float], ...]  # the lowest and the highest value of each weight

_MODULUS = 2**31 - 1


class Band(NamedTuple):
    """The lowest and highest percentages of their games on a deal that the two players may win."""

    casual: tuple[int, int]
    careful: tuple[int, int]
    batch: int  # how many deals to try in one job: enough to hold about one that passes
    promise: int = 0  # a deal whose `Model.promise` is lower is not worth a game


class Model(NamedTuple):
    """One game under its original rules, as the modelled players play it."""

    position: Callable[[Any], Position]  # from a state of the real rules
    dealt: Callable[[int], Position]  # from a deal's number
    step: Step  # makes the player's next move, or returns False if the game has ended
    is_won: Callable[[Position], bool]
    promise: Callable[[int], int]  # a cheap forecast, from a deal's number, of how easy it is
    crowd: Crowd
    bands: dict[str, Band]  # for each grade, and for the "first" Easy deals that a newcomer gets


def packed(values: list[T]) -> list[T]:
    """Marks a list whose length is now fixed. Compiled code holds it in an array, for speed."""
    return values


def roll(chance: Chance) -> float:
    """A random number between 0 and 1. Unlike `random`'s, it is the same when compiled."""
    chance[0] = chance[0] * 48271 % _MODULUS
    return chance[0] / _MODULUS


def seeded(number: int) -> Chance:
    return packed([number * 1_000_003 % (_MODULUS - 1) + 1])


def count_wins(
    step: Step,
    is_won: Callable[[Position], bool],
    start: Position,
    crowd: Crowd,
    careful: bool,
    games: int,
    chance: Chance,
) -> int:
    wins = 0
    for _ in range(games):
        position = start.copy()
        weights = packed([low + (high - low) * roll(chance) for low, high in crowd if careful])
        while step(position, weights, chance):
            pass
        wins += is_won(position)
    return wins


def win_rate(
    model: Model, state: State, player: Literal["casual", "careful"], games: int, seed: int = 0
) -> float:
    """The share of its games from any position that a player wins, in plain Python."""
    start, careful, chance = model.position(state), player == "careful", seeded(seed)
    return count_wins(model.step, model.is_won, start, model.crowd, careful, games, chance) / games
