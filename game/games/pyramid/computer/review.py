"""What the review needs to know of Pyramid."""

from ....core.cards import Card
from ....core.state import DRAW
from ....search.judging import HUNDREDTHS, Comparison, StockJudge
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
            """The guide counts down from a cleared pyramid, and may add a bonus for one."""
            return lambda order: HUNDREDTHS * min(SIZE, SIZE + playout(order))

        return {move: in_cards(playout) for move, playout in playouts(state).items()}

    def is_routine(self, move: str) -> bool:
        return reasons.is_king(move)

    def reason(self, state: Pyramid, played: str, found: Comparison) -> str:
        if found.telling:
            return reasons.why(state, found.better, [played])
        return reasons.why(state, DRAW, [played]) if reasons.discarded(played) else ""
