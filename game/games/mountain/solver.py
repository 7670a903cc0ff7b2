"""Mountain's solver."""

from ...search.solver import Solver
from .puzzle import ByDraw, ByPlacing
from .rules import Mountain


class MountainSolver(Solver[Mountain]):
    widths = (20, 250, 1500, 8000)

    def puzzle(self, state: Mountain) -> ByDraw:
        return ByDraw(state)

    def proof(self, state: Mountain) -> ByPlacing:
        return ByPlacing(state)
