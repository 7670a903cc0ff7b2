"""Every set of fitted weights, and what each is fitted to."""

from collections.abc import Callable
from functools import lru_cache
from math import log

from game.games.catalogue import GAMES, RULESETS
from game.games.montana.computer import beam as montana_beam
from game.games.montana.computer import board, heuristic, rows
from game.games.montana.computer import solver as montana_solver
from game.games.montana.rules import ALL_HOME, SHUFFLE, Montana
from game.games.mountain.computer import playout as mountain_playout
from game.games.mountain.computer import solver as mountain_solver
from game.games.mountain.rules import Mountain
from game.games.pyramid.computer import playout as pyramid_playout
from game.games.pyramid.rules import SIZE, Pyramid
from game.search.bits import below
from game.search.monte_carlo import order_of
from game.search.pausing import finish
from game.search.plan_cache import follow

from .ranking import Ranking
from .trial import Trial
from .weights import Weights

Fit = Ranking | Trial

_PLAN_WIDTH = 8


def _mountain_heuristic(tree: mountain_solver.MountainTree, node: mountain_solver.Node) -> int:
    _, stage, slots, opened, left, drawn = node
    again = tree.node(slots, opened, left, drawn, stage - drawn)
    assert again
    return again[0]


def _montana_heuristic(tree: montana_solver.MontanaTree, node: montana_solver.Node) -> int:
    _, _, _, position, _, asleep, _ = node
    of_board, _ = board.appraise(position.to_bytes(board.SIZE, "little"))
    return of_board + heuristic.ASLEEP[asleep.bit_count()]


def _mountain_quick_score(start: Mountain) -> float:
    return mountain_playout.Playouts(start).score(None, order_of(start.stock))


def _mountain_guided_score(start: Mountain) -> float:
    _, result = finish(follow(GAMES["mountain"].guide(), start, "score", effort=1))
    return result.score


def _pyramid_quick_score(start: Pyramid) -> float:
    quick = pyramid_playout.Playouts(start)
    return SIZE + quick.score(quick.without_kings(below(SIZE)), b"", False, order_of(start.stock))


def _montana_planned_score(start: Montana) -> float:
    """The most cards that a narrow beam brings home."""
    beam, fewest = montana_beam.Beam(montana_beam.MontanaProblem(start), _PLAN_WIDTH), ALL_HOME
    while beam.layer and not beam.win:
        fewest = min(fewest, *(rows.away(node[0] & rows.STANDING) for node in beam.layer))
        finish(beam.advance())
    return ALL_HOME - fewest


@lru_cache(maxsize=1000)  # so that opposite nudges are judged on the same games
def _shuffles_needed(start: Montana) -> list[tuple[Montana, int]]:
    """Each position in which the guide shuffled, with the shuffles that it made from there on."""
    line, _ = finish(follow(GAMES["montana"].guide(), start, "shuffles", effort=1))
    stops = [start.after(line[:index]) for index, move in enumerate(line) if move == SHUFFLE]
    return [(state, len(stops) - made) for made, state in enumerate(stops)]


def _montana_forecast_score(start: Montana) -> float:
    error = 0.0
    for state, needed in _shuffles_needed(start):
        burden = rows.burden(montana_beam.MontanaProblem(state).start[0] & rows.STANDING)
        error += (1 + log(1 + burden / 100) - needed) ** 2
    return -error


def _mountain_solver_fit() -> Fit:
    names = "PLACED ACES_LEFT OUTS GOOD_OUTS WAIT"
    weights = Weights("game.games.mountain.computer.heuristic", names, [mountain_solver.__name__])
    return Ranking(RULESETS["mountain"], weights, _mountain_heuristic, 4000, batch=50, steps=40)


def _montana_solver_fit() -> Fit:
    names = """CARD FOLLOWING BESIDE GAP_AFTER IN_ITS_ROW IN_ITS_PLACE IN_A_FREE_ROW HOME
        GAP_AFTER_HOME ASLEEP"""
    weights = Weights(heuristic.__name__, names, [board.__name__, montana_solver.__name__])
    return Ranking(RULESETS["montana"], weights, _montana_heuristic, 15_000, batch=50, steps=400)


def _mountain_playout() -> Fit:
    names = """_PLACING _LEVEL _WAITING _EDGE _OUT _OUT_UNDER_ACE _NO_OUT _FRIENDLY_OUT _ACE
        _SUIT_LEFT _OUTS_ABOVE _SAME_SUIT _RANKS_APART _FRIENDS_ABOVE _FRIENDS_BESIDE _OPEN_BESIDE
        _NEXT_FITS _NEXT_IS_ACE"""
    weights = Weights(mountain_playout.__name__, names)
    return Trial(RULESETS["mountain"], weights, _mountain_quick_score, "points", 300, 2000)


def _mountain_draw_bonus() -> Fit:
    weights = Weights(mountain_playout.__name__, "_DRAW_BONUS _DRAW_BONUS_BY_STOCK _TRUST")
    return Trial(RULESETS["mountain"], weights, _mountain_guided_score, "points", 20, 300)


def _pyramid_playout() -> Fit:
    names = "_HELD_UP _FREED _TAKEN _FOLLOW_UP _FROM_WASTE _RIVAL"
    weights = Weights(pyramid_playout.__name__, names)
    return Trial(RULESETS["pyramid"], weights, _pyramid_quick_score, "cards removed", 300, 1000)


def _montana_plan() -> Fit:
    names = """_HOME _IN_FINAL_PLACE _TWO_AWAY _KING_LAST _OTHER_LAST _PAIR _TRIPLE _FIRST_GAP
        _LAST_GAP _GAP_AFTER_HOME _GAP_AFTER_LIVE_GAP _GAP_AFTER_KING _LAST_GAP_AFTER_KING
        _GAP_FOR_KING _TO_THE_RIGHT _TO_THE_LEFT _FAR _FAR_BY_RANK _GAP_TO_THE_RIGHT
        _GAP_TO_THE_LEFT"""
    weights = Weights(rows.__name__, names, [montana_beam.__name__])
    return Trial(RULESETS["montana"], weights, _montana_planned_score, "cards home", 50, 1000)


def _montana_burden() -> Fit:
    weights = Weights(rows.__name__, "_BURDEN", [montana_beam.__name__])
    measure = "minus the squared error in shuffles"
    return Trial(RULESETS["montana"], weights, _montana_forecast_score, measure, 10, 200)


FITS: dict[str, Callable[[], Fit]] = {
    "mountain-solver": _mountain_solver_fit,
    "montana-solver": _montana_solver_fit,
    "mountain-playout": _mountain_playout,
    "mountain-draw-bonus": _mountain_draw_bonus,
    "pyramid-playout": _pyramid_playout,
    "montana-plan": _montana_plan,
    "montana-burden": _montana_burden,
}
