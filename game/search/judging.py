"""Weighing one move against the guide's, on what could be seen when it was played.

While cards are unseen, both moves are played out against the same guesses at their order. Those
are not the guesses by which the guide chose, so its move gains nothing from having been picked on
them. Once every card is known, both are searched, and the move that was played gets the longer
search. Either way a difference is clear only if it is beyond both the noise and a margin.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from operator import attrgetter
from typing import Generic, NamedTuple

from ..core.cards import PACK, Card
from ..core.state import S
from .guide import DEMO, HINT, Guide, find_win
from .hindsight import Turn, find_turn
from .monte_carlo import Playout, guess, order_of, race
from .pausing import Search
from .solver import Solver

HUNDREDTHS = 100  # a judge's playouts score in hundredths of a point

_ROUND, _ROUNDS = 64, 6  # guesses in a round, and the most rounds in a comparison
_CLEAR, _BEYOND_DOUBT = 3, 5  # standard errors
_FRESH = 1  # the seed of the judge's guesses, which the guide does not use
_RACE = 600  # playouts
_SMALL = 400  # the most positions in a game that is searched exhaustively
_ROUGH = 5  # how many margins a search that is not exhaustive may be wrong by
_score = attrgetter("score")


class Comparison(NamedTuple):
    """The score to be expected after the guide's move, and after the one that was played."""

    better: str
    best: float
    played: float
    clear: bool
    telling: bool = True  # False if the better move only postpones the move that was played

    @property
    def cost(self) -> float:
        return self.best - self.played


class Judge(ABC, Generic[S]):
    """Weighs a game's moves, and finds where the game turned."""

    margin: float  # a smaller loss is no mistake

    def __init__(self, guide: Guide[S], solver: Solver[S]) -> None:
        self.guide, self.solver = guide, solver

    @abstractmethod
    def compare(
        self, states: Sequence[S], moves: Sequence[str], index: int
    ) -> Search[Comparison | None]:
        """Weigh one move of a game. None means that the guide would have played it too."""

    def find_turn(
        self, states: Sequence[S], moves: Sequence[str], known_line: Sequence[str]
    ) -> Search[Turn]:
        """Where a finished game turned. `known_line` may win from the deal."""
        return find_turn(self.solver, states, moves, known_line)

    def second_try(self, state: S, line: Sequence[str]) -> S:
        """The turn's position under a second try's rules, by which the turn's line wins."""
        return state

    def unseen(self, state: S) -> Collection[Card]:
        return ()

    def is_routine(self, move: str) -> bool:
        """Whether the guide plays a move without weighing it, since it can do no harm."""
        return False

    def is_decision(self, state: S, move: str) -> bool:
        """Whether there was another move to choose. A shuffle does not count as one."""
        return not self.is_routine(move) and bool(set(self.solver.moves(state)) - {move})

    def is_telling(self, move: str, following: Sequence[str]) -> bool:
        """Whether a move would have made a difference, given those that were played next."""
        next_up = next((later for later in following if not self.is_routine(later)), None)
        return not self.is_routine(move) and move != next_up


class StockJudge(Judge[S]):
    """For a game of drawing from a stock."""

    @abstractmethod
    def playouts(self, state: S) -> Mapping[str, Playout]:
        """For each legal move, quick play's final score, given an order for the unseen cards."""

    def compare(
        self, states: Sequence[S], moves: Sequence[str], index: int
    ) -> Search[Comparison | None]:
        state, played, following = states[index], moves[index], moves[index + 1 :]
        plan = yield from self.guide.plan(state, self.guide.aims[0], HINT)
        line = plan.line if plan.firm else plan.line[:1]
        if line[0] == played:
            return None
        if self.is_telling(line[0], following):
            return (yield from self._against(state, line, played, states[-1]))
        rivals = {
            move: playout
            for move, playout in self.playouts(state).items()
            if move != played and self.is_telling(move, following)
        }
        if rivals:
            rival = yield from race(rivals, self.unseen(state), _RACE)
            found = yield from self._against(state, (rival,), played, states[-1])
            if found and found.clear:
                return found
        found = yield from self._against(state, line, played, states[-1])
        return found and found._replace(telling=False)

    def _against(
        self, state: S, line: tuple[str, ...], played: str, end: S
    ) -> Search[Comparison | None]:
        sure = False
        if self.unseen(state):
            found, sure = yield from self._by_guessing(state, line[0], played)
        else:
            found = yield from self._by_searching(state, line, played, end)
        if found.clear and not sure:  # the Demo thinks for longer than a hint, and may disagree
            plan = yield from self.guide.plan(state, self.guide.aims[0], DEMO)
            if plan.line[0] == played:
                return None
        return found

    def _guesses(self, state: S, counts: range) -> list[bytes]:
        seen = order_of(set(PACK).difference(self.unseen(state)))
        return [guess(count, seen, _FRESH) for count in counts]

    def _by_guessing(self, state: S, better: str, played: str) -> Search[tuple[Comparison, bool]]:
        """Compare two moves over guesses at the stock. Also returns whether it is beyond doubt."""
        playouts = self.playouts(state)
        best: list[int] = []
        scores: list[int] = []
        for first in range(0, _ROUNDS * _ROUND, _ROUND):
            orders = self._guesses(state, range(first, first + _ROUND))
            best += yield from _scores(playouts[better], orders)
            scores += yield from _scores(playouts[played], orders)
            gaps = [(one - other) / HUNDREDTHS for one, other in zip(best, scores, strict=True)]
            cost, error = _mean_and_error(gaps)
            if cost + error < self.margin:
                break
        clear = cost >= max(self.margin, _CLEAR * error)
        means = (sum(each) / len(each) / HUNDREDTHS for each in (best, scores))
        return Comparison(better, next(means), next(means), clear), cost >= _BEYOND_DOUBT * error

    def _by_searching(
        self, state: S, line: tuple[str, ...], played: str, end: S
    ) -> Search[Comparison]:
        """Compare two moves with every card known. The move played is worth at least `end`."""
        after = state.play(played)
        best = (yield from self._played_out(state.after(line))).score
        reached = max(end, (yield from self._played_out(after)), key=_score)
        if best <= reached.score:
            return Comparison(line[0], reached.score, reached.score, clear=False)
        if exact := (yield from self.solver.reachable(after, _SMALL)):
            reached = max(exact, key=_score)
        elif not reached.won and (win := (yield from find_win(self.solver, after, DEMO))):
            reached = after.after(win.line)
        if reached.won and not state.play(line[0]).won:
            # The guide keeps to the first win that it finds, so any other win counts as equal.
            return Comparison(line[0], reached.score, reached.score, clear=False)
        least = 1 if exact else _ROUGH * self.margin
        return Comparison(line[0], best, reached.score, best - reached.score >= least)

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
