"""What the review needs to know of Pyramid."""

from ....core.cards import Card
from ....core.words import ngettext
from ....search.judging import HUNDREDTHS, StockJudge
from ....search.monte_carlo import Playout
from ..rules import SIZE, Pyramid
from . import reasons
from .guide import PyramidGuide, playouts
from .playout import unseen
from .solver import PyramidSolver


class PyramidJudge(StockJudge[Pyramid]):
    margin = 0.5
    swing = 2.5
    edge = 0.7

    def __init__(self) -> None:
        super().__init__(PyramidGuide(), PyramidSolver())

    def unseen(self, state: Pyramid) -> tuple[Card, ...]:
        return unseen(state)

    def playouts(self, state: Pyramid) -> dict[str, Playout]:
        def in_cards(playout: Playout) -> Playout:
            """The guide counts down from a cleared pyramid, and may add a bonus for one."""
            return lambda order: HUNDREDTHS * min(SIZE, SIZE + playout(order))

        return {move: in_cards(playout) for move, playout in playouts(state).items()}

    def is_routine(self, move: str) -> bool:
        return reasons.is_king(move)

    def contrast(self, state: Pyramid, better: str, played: str) -> str:
        return reasons.contrast(state, better, played)

    def worth(self, cost: float) -> str:
        count = max(1, round(cost))
        text = ngettext("Cost about {count} card", "Cost about {count} cards", count)
        return text.format(count=count)
