"""Weighing one move against the guide's, on what could be seen when it was played.

While cards are unseen, both moves are played out against the same guesses at their order. Those
are not the guesses by which the guide chose, so its move gains nothing from having been picked on
them. Once every card is known, both are searched, and the move that was played gets the longer
search. Either way a difference is clear only if it is beyond both the noise and a margin.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Generic, NamedTuple

from ..core.cards import PACK, Card
from ..core.formats import written_number
from ..core.state import S
from ..core.words import _
from .guide import DEMO, HINT, Guide, find_win
from .monte_carlo import Playout, guess, order_of, race
from .pausing import Search
from .solver import Solver

GLANCE, STUDY = 1, 4  # efforts

HUNDREDTHS = 100  # of a point: what a judge's playouts count in

_GUESSES = 24  # at a position's prospects, for each unit of effort
_ROUND, _ROUNDS = 64, 6  # of guesses, in a comparison
_CLEAR, _BEYOND_DOUBT = 3, 5  # standard errors
_FRESH = 1  # a seed that the guide does not use
_RACE = 600  # playouts
_SMALL = 400  # positions, in a game that is searched to its end
_ROUGH = 5  # margins, by which a search that is not exhaustive may be out


class Comparison(NamedTuple):
    """The score to be expected after the guide's move, and after the one that was played."""

    better: str
    best: float
    played: float
    clear: bool

    @property
    def cost(self) -> float:
        return self.best - self.played


class Judge(ABC, Generic[S]):
    """What a game gives the review."""

    margin: float  # a smaller loss is no mistake
    swing: float = 0  # a smaller gain or loss by the order of the stock is not called luck
    edge: float = 0  # by which the guide's own games beat the prospects at the deal, on average

    def __init__(self, guide: Guide[S]) -> None:
        self.guide = guide

    @abstractmethod
    def is_decision(self, state: S, move: str) -> bool:
        """Whether there was anything to weigh in playing this move."""

    @abstractmethod
    def prospects(self, state: S, effort: int) -> Search[float]:
        """The score to be expected from a game that is still being played."""

    @abstractmethod
    def compare(
        self, states: Sequence[S], moves: Sequence[str], index: int
    ) -> Search[Comparison | None]:
        """Weigh one move of a game. None means that the guide would have played it too."""

    @abstractmethod
    def reason(self, state: S, played: str, found: Comparison) -> str:
        """Why the better move is better, in a sentence or two."""

    @abstractmethod
    def worth(self, cost: float) -> str:
        """A label that says what a mistake cost."""

    @abstractmethod
    def caption(self) -> str:
        """What the prospects are of."""

    def key(self, state: S) -> Hashable:
        """The same for positions that are played alike."""
        return state


class StockJudge(Judge[S]):
    """For a game of drawing from a stock."""

    def __init__(self, guide: Guide[S], solver: Solver[S]) -> None:
        super().__init__(guide)
        self._solver = solver

    @abstractmethod
    def unseen(self, state: S) -> Collection[Card]: ...

    @abstractmethod
    def playouts(self, state: S) -> Mapping[str, Playout]:
        """For each legal move, quick play's final score, given an order for the unseen cards."""

    @abstractmethod
    def contrast(self, state: S, better: str, played: str) -> str:
        """A count that favours the better move, or nothing if none does."""

    def is_routine(self, move: str) -> bool:
        """Whether the guide plays a move without weighing it, since it can do no harm."""
        return False

    def is_decision(self, state: S, move: str) -> bool:
        return len(state.legal) > 1 and not self.is_routine(move)

    def prospects(self, state: S, effort: int) -> Search[float]:
        if not self.unseen(state):
            if effort > GLANCE and (win := (yield from find_win(self._solver, state, GLANCE))):
                return state.after(win.line).score
            return max(playout(b"") for playout in self.playouts(state).values()) / HUNDREDTHS
        orders, best = self._guesses(state, range(effort * _GUESSES)), 0
        for playout in self.playouts(state).values():
            best = max(best, sum((yield from _scores(playout, orders))))
        return best / len(orders) / HUNDREDTHS

    def compare(
        self, states: Sequence[S], moves: Sequence[str], index: int
    ) -> Search[Comparison | None]:
        state, played = states[index], moves[index]
        plan = yield from self.guide.plan(state, self.guide.aims[0], HINT)
        better = plan.line[0]
        if better == played:
            return None
        if self.is_routine(better):
            better = yield from race(self.playouts(state), self.unseen(state), _RACE)
        if better == played:
            return None
        sure = False
        if self.unseen(state):
            found, sure = yield from self._by_guessing(state, better, played)
        else:
            line = plan.line if plan.firm else (better,)
            found = yield from self._by_searching(state, line, played, states[-1])
        if found.clear and not sure:  # the Demo thinks for longer than a hint, and may disagree
            plan = yield from self.guide.plan(state, self.guide.aims[0], DEMO)
            if plan.line[0] == played:
                return None
        return found

    def reason(self, state: S, played: str, found: Comparison) -> str:
        if counted := self.contrast(state, found.better, played):
            return counted
        if not self.unseen(state):
            text = _(
                "The best play found scores {better} after it, "
                "but only {played} after the move played."
            )
            return text.format(better=round(found.best), played=round(found.played))
        text = _(
            "Over many orders of the unseen cards it scores about {better}, "
            "and the move played about {played}."
        )
        return text.format(
            better=written_number(found.best, 1), played=written_number(found.played, 1)
        )

    def caption(self) -> str:
        return _("The score that you could expect")

    def _guesses(self, state: S, counts: range) -> list[bytes]:
        seen = order_of(set(PACK).difference(self.unseen(state)))
        return [guess(count, seen, _FRESH) for count in counts]

    def _by_guessing(self, state: S, better: str, played: str) -> Search[tuple[Comparison, bool]]:
        """The comparison, and whether it is beyond doubt."""
        playouts = self.playouts(state)
        theirs: list[int] = []
        ours: list[int] = []
        for first in range(0, _ROUNDS * _ROUND, _ROUND):
            orders = self._guesses(state, range(first, first + _ROUND))
            theirs += yield from _scores(playouts[better], orders)
            ours += yield from _scores(playouts[played], orders)
            gaps = [(one - other) / HUNDREDTHS for one, other in zip(theirs, ours, strict=True)]
            cost, error = _mean_and_error(gaps)
            if cost + error < self.margin:
                break
        clear = cost >= max(self.margin, _CLEAR * error)
        means = (sum(scores) / len(scores) / HUNDREDTHS for scores in (theirs, ours))
        return Comparison(better, next(means), next(means), clear), cost >= _BEYOND_DOUBT * error

    def _by_searching(
        self, state: S, line: tuple[str, ...], played: str, end: S
    ) -> Search[Comparison]:
        """The game's `end` needed no luck from here, so it shows what the move played allowed."""
        after, promised = state.play(played), state.after(line)
        theirs = (yield from self._played_out(promised)).score
        best = max(end, (yield from self._played_out(after)), key=lambda last: last.score)
        if theirs <= best.score:
            return Comparison(line[0], best.score, best.score, clear=False)
        if exact := (yield from _best_end(after)):
            best = exact
        elif not best.won and (win := (yield from find_win(self._solver, after, DEMO))):
            best = after.after(win.line)
        if best.won and not state.play(line[0]).won:
            # The guide keeps to the first win that it finds, so any way to win is as good.
            return Comparison(line[0], best.score, best.score, clear=False)
        least = 1 if exact else _ROUGH * self.margin
        return Comparison(line[0], theirs, best.score, theirs - best.score >= least)

    def _played_out(self, state: S) -> Search[S]:
        """The end of the game, with each move chosen by quick games on cards that are all known."""
        while state.legal:
            move = state.legal[0]
            if len(state.legal) > 1:
                scores = {move: playout(b"") for move, playout in self.playouts(state).items()}
                move = max(scores, key=scores.__getitem__)
            state = state.play(move)
            yield
        return state


def _scores(playout: Playout, orders: list[bytes]) -> Search[list[int]]:
    scores = []
    for order in orders:
        scores.append(playout(order))
        yield
    return scores


def _mean_and_error(values: list[float]) -> tuple[float, float]:
    count = len(values)
    mean = sum(values) / count
    return mean, (sum((value - mean) ** 2 for value in values) / (count - 1) / count) ** 0.5


def _best_end(start: S) -> Search[S | None]:
    """The highest-scoring position that any play reaches, or None if there is too much to try."""
    seen, waiting = {start}, [start]
    while waiting:
        if len(seen) > _SMALL:
            return None
        state = waiting.pop()
        for after in map(state.play, state.legal):
            if after not in seen:
                seen.add(after)
                waiting.append(after)
        yield
    return max(seen, key=lambda state: state.score)
