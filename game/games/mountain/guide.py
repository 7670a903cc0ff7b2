"""Mountain's fair player."""

from ...search.guide import HINT, Advice, Guide
from ...search.pausing import Search
from .player import advise
from .rules import Mountain


class MountainGuide(Guide[Mountain]):
    def advise(self, state: Mountain, aim: str, effort: int = HINT) -> Search[Advice | None]:
        return advise(state, effort)

    def simple(self, state: Mountain) -> str | None:
        """Place every card that fits, as high as it will go."""
        return state.legal[-1] if state.legal else None
