"""Finding a trail of puzzles in games that were won.

Each game is walked back from its win, and every position that can follow is solved exactly, by the
rules alone, until there are too many. Any of those that can be won may make a puzzle. It bears an
idea if every win has to use that idea, to get past a tempting move that loses.

A choice is a position in which the casual player might make a losing move. The trail goes through
the ideas once for each level, and a game gives its puzzle to the emptiest stage that it can serve.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Generic, NamedTuple

from ..core.state import DRAW, S
from .plan_cache import Line
from .puzzles import Tagger
from .solver import Solver

STAGE = 10  # puzzles
# The casual player's best chance at each level, which needs one choice, two, or three and more.
_LEVELS = Fraction(1, 2), Fraction(1, 2), Fraction(1, 10)

_POSITIONS = 3000  # for each game
_LEAD_IN = 3  # moves at most, before the first choice


class Solved(NamedTuple):
    """A position that can be won. Its figures hold for whichever win makes them least."""

    line: Line  # a shortest win
    winning: Line = ()  # every first move that keeps a win
    casual: Fraction = Fraction(1)  # the casual player's chance
    choices: int = 0
    lead_in: int = 0  # moves along `line` before its first choice
    ideas: frozenset[str] = frozenset()

    @property
    def level(self) -> int | None:
        level = min(self.choices, len(_LEVELS)) - 1
        return level if level >= 0 and self.casual <= _LEVELS[level] else None


class Found(NamedTuple):
    deal: int
    idea: str
    start: Line  # the moves that lead to it
    solved: Solved
    habits: frozenset[str]  # the ways of playing without thought that happen to work here


class _TooMany(Exception):
    pass


class Analysis(Generic[S]):
    """The positions of one game that have been solved so far."""

    def __init__(self, solver: Solver[S], tagger: Tagger[S]) -> None:
        self._solver, self._tagger = solver, tagger
        self._solved: dict[Hashable, Solved | None] = {}
        self._begun: set[Hashable] = set()
        self.winnable: list[tuple[Line, S, Solved]] = []  # each with the moves that led to it

    def walk_back(self, start: S, win: Line) -> None:
        states = [start]
        for move in win:
            states.append(states[-1].play(move))
        with suppress(_TooMany):
            for index in reversed(range(len(win))):
                self.solve(states[index], win[:index])

    def solve(self, state: S, path: Line = ()) -> Solved | None:
        """None if the position is lost."""
        key = self._solver.key(state)
        if key not in self._solved:
            if key in self._begun or len(self._begun) == _POSITIONS:  # play can go round for ever
                raise _TooMany
            self._begun.add(key)
            solved = self._solved[key] = Solved(()) if state.won else self._expand(state, path)
            if solved:
                self.winnable.append((path, state, solved))
        return self._solved[key]

    def _expand(self, state: S, path: Line) -> Solved | None:
        moves = self._solver.moves(state)
        wins = {m: won for m in moves if (won := self.solve(state.play(m), (*path, m)))}
        if not wins:
            return None
        tempting = self._tagger.tempting(state)
        traps = [move for move in tempting if move not in wins]
        first = min(wins, key=lambda move: (len(wins[move].line), move not in tempting))
        ideas = (
            won.ideas | {idea.name for idea in self._tagger.tags(state, move, traps)}
            for move, won in wins.items()
        )
        return Solved(
            (first, *wins[first].line),
            tuple(wins),
            sum((wins[m].casual for m in tempting if m in wins), Fraction()) / len(tempting),
            bool(traps) + min(won.choices for won in wins.values()),
            0 if traps else wins[first].lead_in + 1,
            frozenset.intersection(*ideas),
        )


def find_trail(
    solver: Solver[S],
    tagger: Tagger[S],
    games: Iterable[tuple[int, S, Line]],
    progress: Callable[[int, int], None],
) -> list[Found]:
    """From deals' numbers, each with its start and a win. The same games give the same trail."""
    stages: dict[tuple[int | None, str], list[Found]] = {
        (level, idea.name): [] for level in range(len(_LEVELS)) for idea in tagger.ideas
    }
    for deal, start, win in games:
        analysis = Analysis(solver, tagger)
        analysis.walk_back(start, win)
        offers = [
            (stage, found)
            for found in _candidates(deal, analysis, solver, tagger)
            if _has_room(stage := stages[found.solved.level, found.idea], found)
        ]
        if offers:
            stage, found = min(
                offers, key=lambda offer: (len(offer[0]), _sort_key(offer[1], tagger))
            )
            stage.append(found)
            progress(count := sum(map(len, stages.values())), STAGE * len(stages))
            if count == STAGE * len(stages):
                break
    return [found for stage in stages.values() for found in sorted(stage, key=_difficulty)]


def _candidates(
    deal: int, analysis: Analysis[S], solver: Solver[S], tagger: Tagger[S]
) -> Iterator[Found]:
    for path, state, solved in analysis.winnable:
        if (
            solved.level is not None
            and solved.lead_in <= _LEAD_IN
            and len(solved.line) in tagger.lengths
            and len(solved.winning) < len(solver.moves(state))
        ):
            works = {"draw": DRAW in solved.winning}
            for habit, pick in ("first", 0), ("last", -1):
                end = state
                while plays := tagger.tempting(end):
                    end = end.play(plays[pick])
                works[habit] = end.won
            habits = frozenset(habit for habit in works if works[habit])
            yield from (Found(deal, idea, path, solved, habits) for idea in sorted(solved.ideas))


def _has_room(stage: list[Found], found: Found) -> bool:
    """No habit may serve over half a stage: drawing at once, or taking the first or last play."""
    counts = (sum(habit in other.habits for other in stage) for habit in found.habits)
    return len(stage) < STAGE and all(count < STAGE // 2 for count in counts)


def _sort_key(found: Found, tagger: Tagger[S]) -> tuple[int, int]:
    """A puzzle is best if it comes straight to the point, and is longer for each choice in it."""
    solved = found.solved
    ideal = tagger.lengths.stop * (solved.choices + 1) // 5
    return solved.lead_in, abs(len(solved.line) - ideal)


def _difficulty(found: Found) -> tuple[int, int, Fraction]:
    return found.solved.choices, len(found.solved.line), -found.solved.casual
