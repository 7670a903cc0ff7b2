"""Pyramid's solver."""

from collections.abc import Iterator

from ....search.solver import Solver
from ....search.sweep import Sweeps
from ..rules import Parameters, Pyramid
from .tree import Node, PyramidTree

_ROOM = 15_000


class PyramidSolver(Solver[Pyramid]):
    def supports(self, state: Pyramid) -> bool:
        rules = state.parameters
        return rules == Parameters(passes=rules.passes, stock_in_play=rules.stock_in_play)

    def searches(self, state: Pyramid, nodes: float) -> Iterator[Sweeps[Node]]:
        yield Sweeps(PyramidTree(state), _ROOM)
