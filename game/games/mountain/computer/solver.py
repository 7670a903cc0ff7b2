"""Mountain's solver."""

from collections.abc import Iterator

from ....search.solver import Solver
from ....search.sweep import Sweeps
from ..rules import Mountain, Parameters
from .tree import MountainTree, Node

_ROOM = 12_000


class MountainSolver(Solver[Mountain]):
    def supports(self, state: Mountain) -> bool:
        # The solver sees the stock whether or not the player does.
        return state.parameters == Parameters(open_stock=state.parameters.open_stock)

    def searches(self, state: Mountain, nodes: float) -> Iterator[Sweeps[Node]]:
        yield Sweeps(MountainTree(state), _ROOM)
