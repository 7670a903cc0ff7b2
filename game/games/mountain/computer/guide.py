"""How the guide chooses a move in Mountain."""

from ....core.state import DRAW
from ....search.guide import Guide, Plan, find_win
from ....search.monte_carlo import Playout, best_on, race
from ....search.pausing import Search
from ..rules import NAMES, Mountain
from . import reasons
from .playout import Playouts
from .solver import MountainSolver

POINT = 1000  # what a playout scores for one point of the game

_DRAWS = 7000  # the budget for each unit of effort, in draws; a playout costs its draws plus ten


def _plan(state: Mountain, effort: int, seed: int) -> Search[Plan]:
    if len(state.legal) == 1:
        return Plan(state.legal)
    if state.parameters.open_stock:
        win = yield from find_win(MountainSolver(), state, effort)
        return win or Plan((best_on(playouts(state), state.stock),))
    budget = effort * _DRAWS // (len(state.stock) + 10)
    move = yield from race(playouts(state), state.stock, budget, seed)
    return Plan((move,))


def playouts(state: Mountain) -> dict[str, Playout]:
    """For each legal move, a quick game that starts with it."""
    quick = Playouts(state)
    return {move: _playout(quick, move) for move in state.legal}


def _playout(quick: Playouts, move: str) -> Playout:
    first = None if move == DRAW else NAMES.index(move)
    lead = round(POINT * quick.lead(first))
    return lambda order: lead + POINT * quick.score(first, order)


class MountainGuide(Guide[Mountain]):
    def plan(self, state: Mountain, aim: str, effort: int) -> Search[Plan]:
        return _plan(state, effort, self.seed)

    def reason(self, state: Mountain, line: tuple[str, ...]) -> str:
        return reasons.reason(state, line)

    def simple(self, state: Mountain) -> str | None:
        """Place every card that fits, as high as it will go."""
        return state.legal[-1] if state.legal else None
