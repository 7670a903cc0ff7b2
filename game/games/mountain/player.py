"""The fair Mountain player."""

from ...core.cards import Card
from ...core.state import DRAW
from ...search.guessing import NUMBERS, Playout, race
from ...search.guide import Advice
from ...search.pausing import Search
from .fits import fitting
from .playout import Playouts
from .rules import NAMES, Mountain

_DRAWS = 7000  # for each unit of effort. A playout costs about as much as its draws and ten more.


def advise(state: Mountain, effort: int) -> Search[Advice | None]:
    if not state.legal:
        return None
    quick = Playouts(state)
    playouts = {move: _playout(quick, move) for move in state.legal}
    move = yield from race(playouts, state.stock, effort * _DRAWS // (len(state.stock) + 10))
    return Advice(move, _why_draw(state) if move == DRAW else _why_place(state, move))


def _playout(quick: Playouts, move: str) -> Playout:
    first = None if move == DRAW else NAMES.index(move)
    lead = quick.lead(first)
    return lambda order: lead + quick.score(first, order)


def _why_draw(state: Mountain) -> str:
    if not state.waste:
        return "the waste is empty"
    if len(state.legal) == 1:
        return f"the {state.waste[-1].name} fits nowhere"
    return f"waiting looks better than placing the {state.waste[-1].name}"


def _why_place(state: Mountain, move: str) -> str:
    after = state.play(move)
    if after.won:
        return "reaches the peak"
    if set(after.legal) - {DRAW}:
        return f"uncovers the {after.waste[-1].name}, which fits too"
    opened = [under for slot, under in after.open_slots.items() if slot not in state.open_slots]
    chances = [_unseen_fitting(state, *under) for under in opened]
    if len(chances) == 2 and all(chances):
        return "keeps both slots above fillable"
    if len(chances) == 1 and chances[0] > 1:
        return f"opens a slot that {chances[0]} unseen cards fit"
    if not _unseen_fitting(state, *state.open_slots[NAMES.index(move)]):
        return "no unseen card fits there"
    points = after.score - state.score
    return f"scores {points} point{'s' * (points > 1)}"


def _unseen_fitting(state: Mountain, left: Card, right: Card) -> int:
    cards = fitting(NUMBERS[left], NUMBERS[right])
    return sum(cards >> NUMBERS[card] & 1 for card in state.stock)
