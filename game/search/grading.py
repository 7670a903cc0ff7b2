"""Finding deals of a grade: those that the casual player wins so often, and that the guide wins.

Nearly every deal is turned away, so the tests go from cheapest to dearest: one casual game, one
quick game, a sample that stops as soon as it strays from the band, and last the guide's own games.
A deal that passes a sample was probably lucky in it, so its rate is then measured afresh.
"""

import math
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any, NamedTuple

from ..core.cards import numbered
from ..core.result import Result
from ..core.ruleset import Ruleset
from .casual import Band, Casual, Chance
from .guide import DEMO, HINT, Guide
from .pausing import finish
from .plan_cache import Line, follow

_SAMPLES = (3, 5, 12, 30, 70)  # games between one look at the rate and the next
_DOUBT = 1.2  # standard errors by which a sample may stray from the band
_GAMES = 400  # for the rate that is listed
_OTHER_SEEDS = (1, 2)


class Graded(NamedTuple):
    number: int
    grade: str
    casual: int  # the percentage of games that the casual player wins
    pars: dict[str, Result]  # the Demo's result, by aim. It is empty until the guide has played.
    line: Line


class Grader(NamedTuple):
    rules: Ruleset
    guide: Guide[Any]
    casual: type[Casual]
    rated_under: Ruleset  # the rules by which the casual player plays

    def search(self, grade: str, band: Band, numbers: range) -> list[Graded]:
        """The deals of a grade among some numbers. The same numbers always give the same deals."""
        candidates = self._candidates(grade, band, numbers)
        return [proved for deal in candidates if (proved := self._proved(deal))]

    def measure(self, deal: Graded) -> list[Graded]:
        """A deal of known grade with its figures taken again, or nothing if the guide loses it."""
        proved = self._proved(deal)
        return [proved._replace(casual=self.casual_rate(deal.number))] if proved else []

    def lost_by_hints(self, deal: Graded) -> list[Graded]:
        """The deal if following every hint loses it with any aim, or else nothing."""
        start = self.rules.start(numbered(deal.number))
        games = (follow(self.guide, start, aim, HINT) for aim in self.guide.pursuits(start))
        return [] if all(finish(game)[1].won for game in games) else [deal]

    def casual_rate(self, number: int) -> int:
        player = self.casual(self.rated_under.parameters, number)
        return round(100 * player.count_wins(_GAMES, Random(number).random) / _GAMES)

    def _candidates(self, grade: str, band: Band, numbers: range) -> Iterator[Graded]:
        chance = Random(f"{grade} {numbers.start}").random
        for number in numbers:
            player = self.casual(self.rated_under.parameters, number)
            if band.low and not player.wins(chance):
                continue
            # Easy deals are too rare to turn any away on a guess that the guide will lose them.
            if grade != "easy" and not self.guide.is_promising(self.rules.start(numbered(number))):
                continue
            if _stays_in(band, player, chance):
                rate = self.casual_rate(number)
                if band.low <= rate <= band.high:
                    yield Graded(number, grade, rate, {}, ())

    def _proved(self, deal: Graded) -> Graded | None:
        """The deal with its pars, if hints and the Demo both win it with every aim."""
        guide, start = self.guide, self.rules.start(numbered(deal.number))
        games = {}
        for effort in (HINT, DEMO):
            for aim in guide.pursuits(start):
                games[effort, aim] = _, result = finish(follow(guide, start, aim, effort))
                if not result.won:
                    return None
            if effort == HINT and deal.grade == "hard" and not self._wins_otherwise(start):
                return None
        demos = [games[DEMO, aim][1] for aim in guide.pursuits(start)]
        pars = {aim: min(demos, key=partial(guide.sort_key, aim=aim)) for aim in guide.aims}
        shortest = min((line for line, _ in games.values()), key=len)
        return deal._replace(pars=pars, line=deal.line or shortest)

    def _wins_otherwise(self, start: Any) -> bool:
        """Whether hints also win with other guesses, so that the first win was not mere luck."""
        if not self.guide.guesses(start):
            return True
        guides = (type(self.guide)(seed) for seed in _OTHER_SEEDS)
        return any(finish(follow(guide, start, guide.aims[0], HINT))[1].won for guide in guides)


def _stays_in(band: Band, player: Casual, chance: Chance) -> bool:
    games = wins = 0
    for sample in _SAMPLES:
        games += sample
        wins += player.count_wins(sample, chance)
        if not _limit(band.low, games, -_DOUBT) <= wins <= _limit(band.high, games, _DOUBT):
            return False
    return True


def _limit(percent: int, games: int, errors: float) -> float:
    """The number of wins that lies so many standard errors from what a rate leads one to expect."""
    rate = percent / 100
    return games * rate + errors * math.sqrt(games * rate * (1 - rate))
