"""Montana's solver."""

from ...search.solver import Solver
from .puzzle import MontanaPuzzle
from .rules import SHUFFLE, Montana


class MontanaSolver(Solver[Montana]):
    widths = (25, 120, 850, 4000, 10_000)
    redeals = (SHUFFLE,)

    def puzzle(self, state: Montana) -> MontanaPuzzle:
        return MontanaPuzzle(state)

    def shortcut(self, state: Montana) -> MontanaPuzzle:
        return MontanaPuzzle(state, restless_twos=False)
