"""The fair Mountain player."""

from ...rules.base import DRAW
from ...rules.mountain import Mountain, fit
from ..base import Advice, Search


def advise(state: Mountain) -> Search[Advice | None]:
    places = [move for move in state.legal if move != DRAW]
    if not places:
        return Advice(DRAW, "there is nothing to place") if state.legal else None
    outs = {}
    for move in places:
        slots = state.play(move).open_slots.values()
        outs[move] = sum(bool(fit(card, *under)) for under in slots for card in state.stock)
        yield
    return Advice(max(places, key=lambda move: outs[move]), "leaves most ways to go on")
