"""Choosing a move when the player has seen every card, so that the guide may ask the solver."""

from collections.abc import Mapping

from ..core.cards import Card
from ..core.state import S
from .guide import Plan
from .monte_carlo import Playout, order_of
from .pausing import Search
from .solver import Solver

_NODES = 2000  # for each unit of effort


def find_win(solver: Solver[S], state: S, effort: int) -> Search[Plan | None]:
    verdict = yield from solver.solve(state, effort * _NODES)
    return Plan(verdict.line, firm=True) if verdict.line else None


def best_on(playouts: Mapping[str, Playout], stock: tuple[Card, ...]) -> str:
    """The move after which quick play does best on a known stock, or the first of equals."""
    order = order_of(stock)
    return max(playouts, key=lambda move: playouts[move](order))
