"""Finding deals of a grade: the guide wins them, and the models' win rates lie in a band.

Nearly every deal is turned away, so the tests go from cheapest to dearest: a forecast, samples that
stop as soon as they stray from the band, and last the guide's own games. A deal that passes a
sample was probably lucky in it, so the rates that are listed come from fresh games.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ..core.cards import numbered
from ..core.result import Result
from ..core.ruleset import Ruleset
from .guide import DEMO, HINT, Guide
from .models import Band, Chance, Crowd, Model, Position, count_wins, seeded
from .pausing import finish
from .plan_cache import Line, follow
from .solver import Solver

_SAMPLE = 200  # games by each modelled player, for choosing a deal
_DOUBT = 0.55  # a sample may stray from the band by this many wins, times the root of its games
_GAMES = 400  # games by each modelled player, for the rates that are listed
_SOLVER_NODES = 40_000  # a deal that needs more is passed over


Rated = tuple[int, int, int]  # a deal's number, and the two players' percentages


class Graded(NamedTuple):
    number: int
    grade: str
    rates: tuple[int, ...]  # the percentages that the casual and the careful player win
    pars: dict[str, Result]  # the Demo's result, by aim. It is empty until the guide has played.
    line: Line


def sift(model: Model, band: Band, numbers: range, compiled: Callable[[Any], Any]) -> list[Rated]:
    """The deals that lie in a band, in numerical order. `compiled` speeds up a function."""
    functions = map(compiled, (model.promise, model.dealt, model.step, model.is_won))
    return list(compiled(_sift)(*functions, model.crowd, band, numbers.start, numbers.stop))


def _sift(
    promise: Any, dealt: Any, step: Any, is_won: Any, crowd: Crowd, band: Band, first: int, end: int
) -> list[Rated]:
    found = []
    for number in range(first, end):
        if promise(number) < band.promise:
            continue
        start, chance = dealt(number), seeded(number)
        is_careful_enough = _stays_in(step, is_won, start, crowd, True, band.careful, chance)
        if is_careful_enough and _stays_in(step, is_won, start, crowd, False, band.casual, chance):
            casual = count_wins(step, is_won, start, crowd, False, _GAMES, chance)
            careful = count_wins(step, is_won, start, crowd, True, _GAMES, chance)
            found.append((number, round(100 * casual / _GAMES), round(100 * careful / _GAMES)))
    return found


def _stays_in(
    step: Any,
    is_won: Any,
    start: Position,
    crowd: Crowd,
    careful: bool,
    percentages: tuple[int, int],
    chance: Chance,
) -> bool:
    low, high, wins = percentages[0] / 100, percentages[1] / 100, 0
    for games in range(1, _SAMPLE + 1):
        wins += count_wins(step, is_won, start, crowd, careful, 1, chance)
        if max(low * games - wins, wins - high * games) > _DOUBT * games**0.5:
            return False
    return low <= wins / _SAMPLE <= high


class Prover(NamedTuple):
    """Has the guide play deals. Each method returns a list, which may be empty, for a job queue."""

    rules: Ruleset
    guide: Guide[Any]
    solver: Solver[Any]

    def lost_by_hints(self, deal: Graded) -> list[Graded]:
        """The deal, if following every hint loses it with any aim."""
        start = self.rules.start(numbered(deal.number))
        games = (follow(self.guide, start, aim, HINT) for aim in self.guide.pursuits(start))
        return [] if all(finish(game)[1].won for game in games) else [deal]

    def proved(self, deal: Graded) -> list[Graded]:
        """The deal with its pars and its line, if hints and the Demo both win it with every aim.

        The line is the solver's, so it has no shuffle.
        """
        guide, start = self.guide, self.rules.start(numbered(deal.number))
        line = deal.line or finish(self.solver.solve(start, _SOLVER_NODES)).line
        if not line:
            return []
        demos = []
        for aim in guide.pursuits(start):
            _, result = finish(follow(guide, start, aim, HINT))
            if result.won and guide.effort_matters(start, aim, result):
                _, result = finish(follow(guide, start, aim, DEMO))
            if not result.won:
                return []
            demos.append(result)
        pars = {aim: min(demos, key=partial(guide.sort_key, aim=aim)) for aim in guide.aims}
        return [deal._replace(pars=pars, line=line)]
