"""The optimiser: AdaGrad, which climbs on noisy slopes and needs no tuning to their size."""

from collections.abc import Mapping, Sequence
from math import sqrt


class Climber:
    def __init__(self, start: Sequence[float], strides: Sequence[float], caution: float) -> None:
        """A weight's first steps are about its stride, if its slopes are well above `caution`."""
        self.values = list(start)
        self._strides = strides
        self._squares = [caution**2] * len(start)

    def step(self, slopes: Mapping[int, float]) -> None:
        """Move some weights uphill, each by less the more that it has been pushed before."""
        for index, slope in slopes.items():
            self._squares[index] += slope * slope
            self.values[index] += self._strides[index] * slope / sqrt(self._squares[index])
