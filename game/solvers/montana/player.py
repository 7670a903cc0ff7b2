"""The fair Montana player. Every card is face up, so it plans as far as the next shuffle."""

from ...rules.montana import SHUFFLE, Montana
from ..base import Advice, Search
from ..beam import Beam
from .puzzle import MontanaPuzzle, cards_home


def advise(state: Montana, aim: str) -> Search[Advice | None]:
    if not state.legal:
        return None
    puzzle = MontanaPuzzle(state, restless_twos=False)
    beam = Beam(puzzle, 50)
    price = 1 if aim == "moves" and state.shuffles < 13 else 0
    best = puzzle.start
    while beam.layer and not beam.win:
        best = max(best, *beam.layer, key=lambda n: 4 * cards_home(n) - price * len(n[2]))
        yield from beam.advance()
    if line := puzzle.line(best):
        return Advice(line[0], f"leads to {cards_home(best)} cards home")
    return Advice(SHUFFLE, "no good move is in sight") if SHUFFLE in state.legal else None
