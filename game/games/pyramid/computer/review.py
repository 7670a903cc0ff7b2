"""How Pyramid's moves are weighed."""

from ....core.cards import Card
from ....search.judging import HUNDREDTHS, StockJudge
from ....search.monte_carlo import Playout
from ..rules import SIZE, Pyramid
from . import reasons
from .guide import PyramidGuide, playouts
from .solver import PyramidSolver


class PyramidJudge(StockJudge[Pyramid]):
    margin = 0.5

    def __init__(self) -> None:
        super().__init__(PyramidGuide(), PyramidSolver())

    def unseen(self, state: Pyramid) -> tuple[Card, ...]:
        return state.unseen

    def playouts(self, state: Pyramid) -> dict[str, Playout]:
        def in_cards(playout: Playout) -> Playout:
            """Convert the guide's score (minus the cards left, or a win's bonus) to ours."""
            return lambda order: HUNDREDTHS * min(SIZE, SIZE + playout(order))

        return {move: in_cards(playout) for move, playout in playouts(state).items()}

    def is_routine(self, move: str) -> bool:
        return reasons.is_king(move)
