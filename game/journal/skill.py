"""Skill: the player's wins, against what two modelled players would have won on the same deals.

The comparison takes out the luck of the deal, so games of any mix of grades can be added up and
compared.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ..core.result import STAR_SHUFFLES, FirstResult
from ..games import deals
from ..games.catalogue import RULESETS
from .records import Record

LATEST = 20  # how many recent games the player is judged on
_FEWEST = 5  # the fewest games for any judgement
_RULED_OUT = 1.5  # standard deviations from a model's wins
_CHANGED = 2.4  # standard deviations: many, since the test is repeated after every game
_SUREST = 0.95  # no deal is a certain win or a certain loss for a person


class Trial(NamedTuple):
    """A first try at a graded deal."""

    day: str
    grade: str
    won: bool  # without help; in Montana, within three shuffles
    casual: float  # each model's chance of such a win on this deal
    careful: float


def trial_of(record: Record, first: FirstResult) -> Trial | None:
    """A game's trial, if it is one. Help counts as a loss, or an undo could erase a loss."""
    rules = RULESETS[record.rules]
    if record.replay or not first.date or not (rates := deals.rates(rules, record.deal)):
        return None
    won = first.end == "won" and not first.assisted and first.shuffles <= STAR_SHUFFLES
    grade = deals.grade_of(rules, record.deal) or ""
    return Trial(first.date, grade, won, rates[0] / 100, rates[1] / 100)


class Standing(NamedTuple):
    games: int
    won: int
    casual: float  # the wins to be expected of each model
    careful: float

    @classmethod
    def of(cls, trials: Sequence[Trial]) -> "Standing":
        casual, careful = sum(t.casual for t in trials), sum(t.careful for t in trials)
        return cls(len(trials), sum(t.won for t in trials), casual, careful)


def likeness(trials: Sequence[Trial]) -> Literal["casual", "careful"] | None:
    """The model that is fewer standard deviations from the player, once the other is ruled out."""
    games, won, casual, careful = Standing.of(trials)
    if games < _FEWEST:
        return None
    above_casual = (won - casual) / _deviation(trial.casual for trial in trials)
    below_careful = (careful - won) / _deviation(trial.careful for trial in trials)
    if max(above_casual, below_careful) < _RULED_OUT:
        return None
    return "careful" if above_casual > below_careful else "casual"


def trend(trials: Sequence[Trial]) -> Literal["better", "worse"] | None:
    """How the latest games compare with as many before them, if chance cannot explain it.

    This is the Cochran-Mantel-Haenszel test. It compares games only within a grade, so moving on to
    harder deals is not mistaken for a change in the player.
    """
    half = min(LATEST, len(trials) // 2)
    later, both = trials[len(trials) - half :], trials[len(trials) - 2 * half :]
    surplus = variance = 0.0
    for grade in {trial.grade for trial in later}:
        late, whole = (Standing.of([t for t in part if t.grade == grade]) for part in (later, both))
        share, rate = late.games / whole.games, whole.won / whole.games
        surplus += late.won - late.games * rate
        spread = whole.games * rate * (1 - rate) / max(1, whole.games - 1)
        variance += late.games * (1 - share) * spread
    if abs(surplus) - 0.5 <= _CHANGED * math.sqrt(variance):
        return None
    return "better" if surplus > 0 else "worse"


def _deviation(chances: Iterable[float]) -> float:
    """The standard deviation of the number of wins, in games with these chances."""
    return math.sqrt(sum(max(p * (1 - p), _SUREST * (1 - _SUREST)) for p in chances))
