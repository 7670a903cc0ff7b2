"""Pyramid's solver."""

from ...search.solver import Solver
from .puzzle import PyramidPuzzle
from .rules import Pyramid


class PyramidSolver(Solver[Pyramid]):
    widths = (3, 100)

    def puzzle(self, state: Pyramid) -> PyramidPuzzle:
        return PyramidPuzzle(state)

    def proof(self, state: Pyramid) -> PyramidPuzzle:
        return PyramidPuzzle(state)
