"""How the guide chooses a move in Montana. Every card is face up, so it plans up to a shuffle.

The guide plans afresh for every move, since each narrow search sees something that the last one
missed. A win is kept once it is found. The Demo's plan is also kept when it aims at fewest
shuffles: one wide plan, followed to its end, beats many narrow ones.
"""

import math
from collections.abc import Callable
from functools import cache, partial

from ....core.result import Result
from ....search.guide import DEMO, Guide, Plan
from ....search.pausing import Search
from ..rules import ALL_HOME, SHUFFLE, Montana
from . import reasons
from .beam import NO_FLOOR, Beam, MontanaProblem, Node
from .rows import STANDING, away, burden

_NODES = 1200  # the most nodes for each unit of effort
_AREA = 950  # the beam's width times its expected depth, for each unit of effort
_WIDE_EFFORT = 64  # for the plan that the Demo follows
# A plan that saves moves is a short one, and gains nothing from more effort.
_THRIFTY_WIDTH, _THRIFTY_MAX_STALL, _THRIFTY_NODES = 100, 22, 3600
_MOVE = 100  # the cost of one move, which sets the scale of the other costs
_FEW_SHUFFLES = 3


def _plan(state: Montana, aim: str, effort: int) -> Search[Plan]:
    spare = state.shuffles_left
    thrifty = aim == "moves" and spare > 0
    problem = MontanaProblem(state)
    follows = effort >= DEMO and not thrifty
    if thrifty:
        cost = cache(partial(_moves_to_go, spare=spare))
        beam = Beam(problem, _THRIFTY_WIDTH)
        best = yield from _best_stop(beam, cost, _THRIFTY_MAX_STALL, _THRIFTY_NODES)
    else:
        effort = _WIDE_EFFORT if follows else effort
        nodes = effort * _NODES
        beam = Beam(problem, effort * _AREA // (ALL_HOME - state.score + 10))
        best = yield from _best_stop(beam, _shuffles_to_go, nodes, nodes)
    if line := problem.line(best):
        if problem.is_won(best):
            return Plan(line, firm=True)
        return Plan((*line, SHUFFLE) if spare else line, firm=follows)
    if spare:
        return Plan((SHUFFLE,))
    # Play the game out. A settling move always exists: a two that is not home takes any row.
    return Plan(problem.line(max(problem.children(problem.start, NO_FLOOR))))


def _best_stop(beam: Beam, cost: Callable[[int], int], max_stall: int, nodes: int) -> Search[Node]:
    """The best node at which to shuffle. Gives up after `max_stall` moves with no better one."""

    def cost_of(node: Node) -> int:
        return cost(node[0] & STANDING)

    best = beam.layer[0]
    lowest, best_depth, depth = cost_of(best), 0, 0
    while lowest > _MOVE * depth and depth < best_depth + max_stall and beam.expanded < nodes:
        yield from beam.advance()
        if not beam.layer:
            break
        depth += 1
        node = min(reversed(beam.layer), key=cost_of)
        if (total := cost_of(node) + _MOVE * depth) < lowest:
            best, lowest, best_depth = node, total, depth
    yield from beam.release()
    return best


def _shuffles_to_go(standing: int) -> int:
    """The cost of shuffling now, on a scale where moves only break ties."""
    return 1000 * _MOVE * burden(standing)


def _moves_to_go(standing: int, spare: int) -> int:
    """The cost of shuffling now: each card costs more as the shuffles run short."""
    cards = away(standing)
    if not cards:
        return 0
    needed = 1 + math.log(1 + burden(standing) / 100)
    moves = 1.2 * cards + 3 * needed
    haste = 0.15 * cards * cards / spare + 100 * math.pow(needed / spare, 1.5)
    return round(_MOVE * (moves + haste))


class MontanaGuide(Guide[Montana]):
    aims = ("shuffles", "moves")

    def plan(self, state: Montana, aim: str, effort: int) -> Search[Plan]:
        return _plan(state, self.pursues(state, aim), effort)

    def reason(self, state: Montana, line: tuple[str, ...]) -> str:
        return reasons.reason(state, line)

    def pursues(self, state: Montana, aim: str) -> str:
        """Saving moves means shuffling often, which loses where the rules allow few shuffles."""
        return aim if state.parameters.shuffles > _FEW_SHUFFLES else "shuffles"

    def effort_matters(self, start: Montana, aim: str, hinted: Result) -> bool:
        """A plan that saves moves ignores effort, for as long as a shuffle is left."""
        return aim != "moves" or hinted.shuffles == start.shuffles_left

    def sort_key(self, result: Result, aim: str) -> tuple[int, ...]:
        if aim == "moves":
            return -result.score, result.moves, result.shuffles
        return -result.score, result.shuffles, result.moves

    def simple(self, state: Montana) -> str | None:
        """Bring a card home if one can go, or else fill the first gap. Shuffle when none fills."""
        moves = state.advancing
        for move in moves:
            if move.startswith("2") or state.ends(move)[1] - 1 in state.home:
                return move
        return moves[0] if moves else SHUFFLE if SHUFFLE in state.legal else None
