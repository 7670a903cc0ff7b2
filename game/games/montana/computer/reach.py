"""How many cards can come home before the next shuffle, found by trying every order of moves."""

from heapq import heappop, heappush
from typing import NamedTuple

from ....search.beam_problem import NO_FLOOR
from ....search.pausing import Search
from ..rules import ALL_HOME, Montana
from .beam_problem import MontanaProblem
from .rows import STANDING, away


class Reach(NamedTuple):
    home: int
    proved: bool  # no order of moves brings more


def reach(state: Montana, enough: int, nodes: int) -> Search[Reach]:
    """The most promising positions are tried first. It stops when `enough` cards are home."""
    puzzle, home = MontanaProblem(state), state.score
    seen, waiting = {puzzle.start[1]}, [(0, puzzle.start)]
    for count in range(nodes):
        if not waiting or home >= enough:
            break
        for child in puzzle.children(heappop(waiting)[1], NO_FLOOR):
            merit, position, _trail = child
            if position not in seen:
                seen.add(position)
                home = max(home, ALL_HOME - away(merit & STANDING))
                heappush(waiting, (-merit, (merit, position, b"")))
        if count % puzzle.pace == 0:
            yield
    return Reach(home, not waiting)
