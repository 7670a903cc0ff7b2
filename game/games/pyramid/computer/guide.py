"""Pyramid's guide."""

from ....core.state import DRAW
from ....search.guide import Guide, Plan
from ....search.monte_carlo import order_of
from ....search.pausing import Search
from ..rules import TURN, Pyramid, cards_of
from . import player, reasons


class PyramidGuide(Guide[Pyramid]):
    def plan(self, state: Pyramid, aim: str, effort: int) -> Search[Plan]:
        return player.plan(state, effort, self.seed)

    def reason(self, state: Pyramid, line: tuple[str, ...]) -> str:
        return reasons.reason(state, line)

    def guesses(self, state: Pyramid) -> bool:
        return bool(player.unseen(state))

    def is_promising(self, start: Pyramid) -> bool:
        if start.parameters.passes > 1:
            return True
        order = order_of(start.stock)
        return any(playout(order) == 0 for playout in player.playouts(start).values())

    def simple(self, state: Pyramid) -> str | None:
        """Discard whatever takes most from the pyramid, and draw only when nothing can go."""

        def taken(move: str) -> int:
            if move in (DRAW, TURN):
                return -1
            return sum(card in state.places for card in cards_of(move))

        return max(state.legal, key=taken, default=None)
