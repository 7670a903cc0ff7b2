"""The fair Pyramid player."""

from functools import partial

from ...core.state import DRAW
from ...search.bits import mask_of
from ...search.guessing import Playout, race
from ...search.guide import Advice
from ...search.pausing import Search
from .playout import Playouts
from .rules import Pyramid, cards_of

_PLAYOUTS = 220  # for each unit of effort


def advise(state: Pyramid, effort: int) -> Search[Advice | None]:
    if not state.legal:
        return None
    for move in state.legal:
        if move != DRAW and len(cards_of(move)) == 1:
            return Advice(move, "a king goes alone, and keeping it never helps")
    quick = Playouts(state)
    playouts: dict[str, Playout] = {}
    # Of equals the first is chosen, and a discard looks more sensible than a draw.
    for move in sorted(state.legal, key=lambda move: move == DRAW):
        after = state if move == DRAW else state.play(move)
        standing = quick.without_kings(mask_of(p for p, card in enumerate(after.places) if card))
        waste = bytes(card.rank for card in after.waste)
        playouts[move] = partial(quick.score, standing, waste, move == DRAW)
        yield
    move = yield from race(playouts, state.stock, effort * _PLAYOUTS)
    return Advice(move, _reason(state, move))


def _reason(state: Pyramid, move: str) -> str:
    if move == DRAW:
        if len(state.legal) == 1:
            return "nothing in play makes 13"
        return "waiting looks better than pairing now"
    after = state.play(move)
    if after.won:
        return "clears the pyramid"
    freed = [card for card in after.in_play if card not in state.in_play]
    if from_pyramid := [card.name for card in freed if card in after.places]:
        if len(from_pyramid) > 2:
            return f"frees {len(from_pyramid)} cards"
        return f"frees the {' and the '.join(from_pyramid)}"
    if freed:
        return f"uncovers the {freed[0].name} in the waste"
    if state.waste and state.waste[-1] in cards_of(move):
        return f"uses the {state.waste[-1].name} from the waste"
    return "takes two cards off the pyramid"
