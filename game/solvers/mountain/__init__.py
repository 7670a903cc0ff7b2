"""The computer's side of Mountain."""

from ...rules.mountain import Mountain
from ..base import HINT, Advice, Partner, Search
from .player import advise
from .puzzle import ByDraw, ByPlacing


class MountainPartner(Partner[Mountain]):
    widths = (20, 250, 1500, 8000)

    def advise(self, state: Mountain, aim: str, effort: int = HINT) -> Search[Advice | None]:
        return advise(state, effort)

    def simple(self, state: Mountain) -> str | None:
        """Place every card that fits, as high as it will go."""
        return state.legal[-1] if state.legal else None

    def puzzle(self, state: Mountain) -> ByDraw:
        return ByDraw(state)

    def proof(self, state: Mountain) -> ByPlacing:
        return ByPlacing(state)


PARTNER = MountainPartner()
