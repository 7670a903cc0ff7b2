"""How many cards can come home before the next shuffle, found by trying every order of moves."""

from heapq import heappop, heappush
from typing import NamedTuple

from ....search.pausing import Search
from ..rules import ALL_HOME, Montana
from .beam import NO_FLOOR, MontanaProblem
from .rows import STANDING, away


class Reach(NamedTuple):
    home: int
    proved: bool  # no order of moves brings more


def reach(state: Montana, enough: int, nodes: int) -> Search[Reach]:
    """The most promising positions are tried first. It stops when `enough` cards are home."""
    problem, home = MontanaProblem(state), state.score
    seen, waiting = {problem.start[1]}, [(0, problem.start)]
    for count in range(nodes):
        if not waiting or home >= enough:
            break
        for child in problem.children(heappop(waiting)[1], NO_FLOOR):
            heuristic, position, _trail = child
            if position not in seen:
                seen.add(position)
                home = max(home, ALL_HOME - away(heuristic & STANDING))
                heappush(waiting, (-heuristic, (heuristic, position, b"")))
        if count % problem.pace == 0:
            yield
    return Reach(home, not waiting)
