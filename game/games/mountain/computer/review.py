"""How Mountain's moves are weighed."""

from collections.abc import Sequence

from ....core.cards import Card
from ....core.state import DRAW
from ....search.judging import HUNDREDTHS, StockJudge
from ....search.monte_carlo import Playout, order_of
from ..rules import NAMES, Mountain
from .fits import PEAK
from .guide import MountainGuide
from .playout import Playouts
from .solver import MountainSolver


class MountainJudge(StockJudge[Mountain]):
    margin = 1

    def __init__(self) -> None:
        super().__init__(MountainGuide(), MountainSolver())

    def unseen(self, state: Mountain) -> tuple[Card, ...]:
        return () if state.parameters.open_stock else state.stock

    def playouts(self, state: Mountain) -> dict[str, Playout]:
        quick = Playouts(state)
        known = order_of(state.stock) if state.parameters.open_stock else b""

        def playout(first: int | None) -> Playout:
            # The lead makes up for quick play's poor use of a slot that is kept for unseen cards.
            lead = quick.lead(first) if self.unseen(state) and PEAK not in state.open_slots else 0
            return lambda order: round(HUNDREDTHS * (lead + quick.score(first, known + order)))

        return {move: playout(None if move == DRAW else NAMES.index(move)) for move in state.legal}

    def is_telling(self, move: str, following: Sequence[str]) -> bool:
        """Always true: the same slot is a different move once the waste's top has changed."""
        return True
