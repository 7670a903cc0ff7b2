"""Montana's solver."""

from collections.abc import Iterator

from ....search.solver import NODES, Solver
from ....search.sweep import Sweeps
from ..rules import SHUFFLE, Montana, Parameters
from .tree import MontanaTree, Node

# A search that is longer than any in the app has to keep more of what it will come back to.
_ROOM, _ROOM_FOR_LONG_SEARCH = 40_000, 250_000


class MontanaSolver(Solver[Montana]):
    redeals = (SHUFFLE,)

    def supports(self, state: Montana) -> bool:
        # Both are about shuffles, and the solver makes none.
        rules = state.parameters
        return rules == Parameters(shuffles=rules.shuffles, gaps_after_runs=rules.gaps_after_runs)

    def searches(self, state: Montana, nodes: float) -> Iterator[Sweeps[Node]]:
        room = _ROOM if nodes <= NODES else _ROOM_FOR_LONG_SEARCH
        for hasty in (True, False):
            yield Sweeps(MontanaTree(state, hasty=hasty), room, drops=True)
