"""How the guide chooses a move in Pyramid.

With several passes the guide remembers what it has seen, as a player may. Once the first pass has
shown every card, nothing is left to guess, and it asks the solver.
"""

from functools import partial

from ....core.state import DRAW
from ....search.bits import mask_of
from ....search.guide import Guide, Plan, find_win
from ....search.monte_carlo import Playout, best_on, race
from ....search.pausing import Search
from ..rules import TURN, Pyramid, cards_of
from . import reasons
from .playout import Playouts
from .solver import PyramidSolver

_PLAYOUTS = 220  # for each unit of effort


def _plan(state: Pyramid, effort: int, seed: int) -> Search[Plan]:
    if len(state.legal) == 1:
        return Plan(state.legal)
    for move in state.legal:
        if move not in (DRAW, TURN) and len(cards_of(move)) == 1:
            return Plan((move,))  # keeping a king never helps
    if state.parameters.passes > 1 and not state.unseen:
        win = yield from find_win(PyramidSolver(), state, effort)
        return win or Plan((best_on(playouts(state), ()),))
    move = yield from race(playouts(state), state.unseen, effort * _PLAYOUTS, seed)
    return Plan((move,))


def playouts(state: Pyramid) -> dict[str, Playout]:
    """For each legal move, a quick game that starts with it, given an order for the unseen."""
    quick = Playouts(state)
    # Ties go to the first move, so put discards first: they look more sensible than a draw.
    moves = sorted(state.legal, key=lambda move: move in (DRAW, TURN))
    return {move: _playout(quick, state, move) for move in moves}


def _playout(quick: Playouts, state: Pyramid, move: str) -> Playout:
    blind = move == DRAW and not state.face_up
    after = state if blind else state.play(move)
    standing = quick.without_kings(mask_of(p for p, card in enumerate(after.places) if card))
    waste = bytes(card.rank for card in after.waste)
    if not state.parameters.stock_in_play:
        return partial(quick.score, standing, waste, blind)
    hidden = set(state.unseen)
    known = bytes(card.rank for card in after.stock if card not in hidden)
    return partial(quick.score_passes, standing, waste, known, after.turns_left)


class PyramidGuide(Guide[Pyramid]):
    def plan(self, state: Pyramid, aim: str, effort: int) -> Search[Plan]:
        return _plan(state, effort, self.seed)

    def reason(self, state: Pyramid, line: tuple[str, ...]) -> str:
        return reasons.reason(state, line)

    def simple(self, state: Pyramid) -> str | None:
        """Discard whatever takes most from the pyramid, and draw only when nothing can go."""

        def taken(move: str) -> int:
            cards = reasons.discarded(move)
            return sum(card in state.places for card in cards) if cards else -1

        return max(state.legal, key=taken, default=None)
