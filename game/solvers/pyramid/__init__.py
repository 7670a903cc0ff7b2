"""The computer's side of Pyramid."""

from ...rules.base import DRAW
from ...rules.pyramid import Pyramid, cards_of
from ..base import HINT, Advice, Partner, Search
from .player import advise
from .puzzle import PyramidPuzzle


class PyramidPartner(Partner[Pyramid]):
    widths = (3, 100)

    def advise(self, state: Pyramid, aim: str, effort: int = HINT) -> Search[Advice | None]:
        return advise(state, effort)

    def simple(self, state: Pyramid) -> str | None:
        """Discard whatever takes most from the pyramid, and draw only when nothing can go."""

        def taken(move: str) -> int:
            return -1 if move == DRAW else sum(card in state.places for card in cards_of(move))

        return max(state.legal, key=taken, default=None)

    def puzzle(self, state: Pyramid) -> PyramidPuzzle:
        return PyramidPuzzle(state)

    def proof(self, state: Pyramid) -> PyramidPuzzle:
        return PyramidPuzzle(state)


PARTNER = PyramidPartner()
