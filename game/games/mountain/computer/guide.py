"""Mountain's guide."""

from ....search.guide import Guide, Plan
from ....search.monte_carlo import order_of
from ....search.pausing import Search
from ..rules import Mountain
from . import player, reasons
from .fits import SLOT_POINTS
from .playout import Playouts


class MountainGuide(Guide[Mountain]):
    def plan(self, state: Mountain, aim: str, effort: int) -> Search[Plan]:
        return player.plan(state, effort, self.seed)

    def reason(self, state: Mountain, line: tuple[str, ...]) -> str:
        return reasons.reason(state, line)

    def guesses(self, state: Mountain) -> bool:
        return not state.parameters.open_stock

    def is_promising(self, start: Mountain) -> bool:
        return Playouts(start).score(None, order_of(start.stock)) >= sum(SLOT_POINTS)

    def simple(self, state: Mountain) -> str | None:
        """Place every card that fits, as high as it will go."""
        return state.legal[-1] if state.legal else None
