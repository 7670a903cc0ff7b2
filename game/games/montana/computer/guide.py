"""Montana's guide."""

from ....core.result import Result
from ....search.guide import Guide, Plan
from ....search.pausing import Search
from ..rules import SHUFFLE, Montana
from . import player, reasons

_FEW_SHUFFLES = 3


class MontanaGuide(Guide[Montana]):
    aims = ("shuffles", "moves")

    def plan(self, state: Montana, aim: str, effort: int) -> Search[Plan]:
        return player.plan(state, self.pursues(state, aim), effort)

    def reason(self, state: Montana, line: tuple[str, ...]) -> str:
        return reasons.reason(state, line)

    def pursues(self, state: Montana, aim: str) -> str:
        """Saving moves means shuffling often, which loses where the rules allow few shuffles."""
        return aim if state.parameters.shuffles > _FEW_SHUFFLES else "shuffles"

    def rank(self, result: Result, aim: str) -> tuple[int, ...]:
        if aim == "moves":
            return -result.score, result.moves, result.shuffles
        return -result.score, result.shuffles, result.moves

    def simple(self, state: Montana) -> str | None:
        """Bring a card home if one can go, or else fill the first gap. Shuffle when none fills."""
        moves = [m for m in state.legal if m != SHUFFLE and state.ends(m)[0] not in state.home]
        for move in moves:
            if move.startswith("2") or state.ends(move)[1] - 1 in state.home:
                return move
        return moves[0] if moves else SHUFFLE if SHUFFLE in state.legal else None
