"""Pyramid's fair player."""

from ...core.state import DRAW
from ...search.guide import HINT, Advice, Guide
from ...search.pausing import Search
from .player import advise
from .rules import Pyramid, cards_of


class PyramidGuide(Guide[Pyramid]):
    def advise(self, state: Pyramid, aim: str, effort: int = HINT) -> Search[Advice | None]:
        return advise(state, effort)

    def simple(self, state: Pyramid) -> str | None:
        """Discard whatever takes most from the pyramid, and draw only when nothing can go."""

        def taken(move: str) -> int:
            return -1 if move == DRAW else sum(card in state.places for card in cards_of(move))

        return max(state.legal, key=taken, default=None)
