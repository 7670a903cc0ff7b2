"""Measures the computer's strength and speed. It also runs unchanged inside the built page."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from math import sqrt
from typing import Any

from ..core.cards import numbered
from ..core.state import State
from ..games.catalogue import GAMES, RULESETS
from ..search.guide import DEMO, HINT, Guide
from ..search.pausing import UNKNOWN, Search, T
from ..search.plan_cache import Follower
from ..search.solver import NODES, Solver

Figures = dict[str, Any]

# Processor time, so that a busy machine does not count against us. A browser has no such clock.
_clock = time.perf_counter if sys.platform == "emscripten" else time.process_time
# A command is limited by time alone. The page never asks for more than the app's budget.
_NODES = NODES if sys.platform == "emscripten" else None


def sample(key: str, count: int) -> Iterator[State]:
    """Deals that nothing was fitted on. They are far apart, as neighbouring deals begin alike."""
    return (RULESETS[key].start(numbered(20_000_003 + 104_729 * n)) for n in range(count))


def measure(
    key: str,
    demos: int,
    hints: int,
    solves: int,
    seconds: float = 5,
    tick: Callable[[], None] = lambda: None,
) -> Figures:
    """Figures for games by the Demo, games by hints, and verdicts. Calls `tick` after each."""
    game = GAMES[RULESETS[key].game]
    guide, solver = game.guide(), game.solver()

    def deals(count: int) -> Iterator[State]:
        for state in sample(key, count):
            yield state
            tick()

    players = {}
    if demos or hints:
        players["simple"] = _results(_end(s, guide.simple) for s in sample(key, demos or hints))
    for name, effort, count in (("demo", DEMO, demos), ("hints", HINT, hints)):
        for aim in guide.aims if count else ():
            players[f"{name}, {aim}"] = _fair_play(guide, aim, effort, deals(count))
    return {
        "players": players,
        "solver": _solving(solver, deals(solves), seconds) if solves else {},
    }


class _Stopwatch:
    """Times searches, and the steps between their pauses."""

    def __init__(self) -> None:
        self.searches: list[float] = []
        self._steps: Counter[int] = Counter()  # by tenths of a millisecond

    def run(self, search: Search[T], seconds: float, otherwise: T) -> T:
        answer, spent, running = otherwise, 0.0, True
        while running and spent < seconds:
            start = _clock()
            try:
                next(search)
            except StopIteration as stop:
                answer, running = stop.value, False
            step = _clock() - start
            spent += step
            self._steps[round(step * 10_000)] += 1
        self.searches.append(spent)
        return answer

    def figures(self) -> Figures:
        searches = sorted(self.searches)
        steps = sorted(self._steps.elements())
        return {
            "median ms": round(1000 * searches[len(searches) // 2], 1),
            "p99 ms": round(1000 * searches[len(searches) * 99 // 100], 1),
            "longest ms": round(1000 * searches[-1], 1),
            "p99.9 step ms": steps[len(steps) * 999 // 1000] / 10,
            "longest step ms": steps[-1] / 10,
        }


def _end(state: State, choose: Callable[[Any], str | None]) -> State:
    while move := choose(state):
        state = state.play(move)
    return state


def _results(games: Iterable[State]) -> Figures:
    """The share won, and the mean and its standard error for all that the game counts."""
    ends = list(games)
    count = len(ends)
    figures: Figures = {"deals": count, "won %": round(100 * sum(e.won for e in ends) / count, 1)}
    for name in ends[0].counters or ("score",):
        values = [end.counters.get(name, end.score) for end in ends]
        mean = sum(values) / count
        variance = sum((value - mean) ** 2 for value in values) / max(1, count - 1)
        figures |= {name: round(mean, 2), f"{name} error": round(sqrt(variance / count), 2)}
    return figures


def _fair_play(guide: Guide[Any], aim: str, effort: int, deals: Iterable[State]) -> Figures:
    watch = _Stopwatch()

    def played_out(state: State) -> State:
        follower = Follower(guide, aim, effort)
        while advice := watch.run(follower.advise(state), float("inf"), None):
            state = state.play(advice.move)
        return state

    return _results(map(played_out, deals)) | watch.figures()


def _solving(solver: Solver[Any], deals: Iterable[State], seconds: float) -> Figures:
    watch = _Stopwatch()
    verdicts = [watch.run(solver.solve(state, _NODES), seconds, UNKNOWN) for state in deals]
    times = [t for t, verdict in zip(watch.searches, verdicts, strict=True) if verdict != UNKNOWN]
    wins = [len(verdict.line) for verdict in verdicts if verdict.line]

    def share(count: int) -> float:
        return round(100 * count / len(verdicts), 1)

    return {
        "deals": len(verdicts),
        **{
            f"decided in {limit:g} s %": share(sum(spent <= limit for spent in times))
            for limit in (min(1, seconds), seconds)
        },
        "winnable %": share(len(wins)),
        "lost %": share(len(times) - len(wins)),
        "mean line": round(sum(wins) / max(1, len(wins))),
        "slowest deal": watch.searches.index(max(watch.searches)),
        **watch.figures(),
    }


def report(key: str, figures: Figures) -> Iterator[str]:
    """The figures as lines for people."""
    for name, row in (*figures["players"].items(), ("solver", figures["solver"])):
        if row:
            facts = (
                f"{label} {value}"
                + (f" ± {row[error]}" if (error := f"{label} error") in row else "")
                for label, value in row.items()
                if not label.endswith("error") and label != "slowest deal"
            )
            yield f"{key:19}{name:17}{', '.join(facts)}"
