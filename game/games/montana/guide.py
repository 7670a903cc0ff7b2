"""Montana's fair player."""

from ...search.guide import HINT, Advice, Guide
from ...search.pausing import Search
from .player import advise
from .rules import SHUFFLE, Montana


class MontanaGuide(Guide[Montana]):
    aims = ("shuffles", "moves")

    def advise(self, state: Montana, aim: str, effort: int = HINT) -> Search[Advice | None]:
        return advise(state, aim, effort)

    def simple(self, state: Montana) -> str | None:
        """Bring a card home if one can go, or else fill the first gap. Shuffle when none fills."""
        moves = [m for m in state.legal if m != SHUFFLE and state.ends(m)[0] not in state.home]
        for move in moves:
            if move.startswith("2") or state.ends(move)[1] - 1 in state.home:
                return move
        return moves[0] if moves else SHUFFLE if SHUFFLE in state.legal else None
