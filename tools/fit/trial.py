"""Fitting by trial, for the guides, whose score is all that can be seen of their weights.

Each step nudges every weight up or down at random, and plays some deals with that nudge and with
its opposite. The difference is a noisy slope for all the weights at once, a method known as SPSA.
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from game.core.ruleset import Ruleset

from .climber import Climber
from .weights import Weights

_NUDGE = 0.3  # as a share of the weight that is shipped, so a zero stays a zero


class Trial(NamedTuple):
    rules: Ruleset
    weights: Weights
    score: Callable[[Any], float]  # of a game from this start, with the weights that are installed
    measure: str  # what the score is
    batch: int  # deals for each step
    steps: int  # for a thorough fit

    def fit(self, values: Sequence[float], batches: Iterable[Sequence[Any]]) -> list[float]:
        chance = Random(0)
        sizes = [_NUDGE * abs(weight) for weight in self.weights.shipped]
        climber = Climber(values, sizes, caution=0.5)
        for starts in batches:
            signs = [chance.choice((-1, 1)) for _ in sizes]
            scores = []
            for way in (1, -1):
                nudges = zip(climber.values, signs, sizes, strict=True)
                self.weights.install([value + way * sign * size for value, sign, size in nudges])
                scores.append(fmean(map(self.score, starts)))
            gain = scores[0] - scores[1]
            climber.step({index: sign * gain for index, sign in enumerate(signs)})
        return climber.values
