"""Finding hard puzzles in games that were won.

Each game is walked back from its win, and every position that can follow is solved exactly, by the
rules alone, until there are too many. Any winnable position may make a puzzle. A puzzle has an idea
if every win has to use that idea, to get past a tempting move that loses.

A choice is a position in which the casual player might make a losing move.
"""

from collections.abc import Hashable
from contextlib import suppress
from typing import Generic, NamedTuple

from ..core.state import S
from .models import Model, win_rate
from .pausing import finish
from .plan_cache import Line
from .puzzles import Tagger
from .solver import Solver

_POSITIONS = 4000  # the most positions to solve for each game
_LEAD_IN = 2  # moves at most, before the first choice
_CASUAL = 1 / 20  # the casual player's chance, at most
_CAREFUL, _GAMES = 1 / 8, 200  # the careful player's highest win rate, and the games to measure it
_IDEAS, _CHOICES = 2, 4  # the fewest ideas and choices in a puzzle


class Solved(NamedTuple):
    """A winnable position. Each figure is the least over all of its wins."""

    line: Line  # a shortest win
    casual: float = 1  # the casual player's chance
    choices: int = 0
    lead_in: int = 0  # moves along `line` before its first choice
    ideas: frozenset[str] = frozenset()
    can_lose: bool = False  # some move from this very position loses


class Found(NamedTuple):
    start: Line  # the moves from the deal to the puzzle
    line: Line
    ideas: frozenset[str]
    hardness: tuple[int, float, int]  # more choices, then fewer wins by the models, then length


class _TooMany(Exception):
    pass


class Analysis(Generic[S]):
    """The positions of one game that have been solved so far."""

    def __init__(self, solver: Solver[S], tagger: Tagger[S]) -> None:
        self._solver, self._tagger = solver, tagger
        self._solved: dict[Hashable, Solved | None] = {}
        self._begun: set[Hashable] = set()
        self._winnable: list[tuple[Line, Solved]] = []  # each with the moves that led to it

    def puzzle(self, start: S, win: Line) -> tuple[Line, Solved] | None:
        """The game's puzzle with the most choices, and the moves that lead to it."""
        states = [start]
        for move in win:
            states.append(states[-1].play(move))
        with suppress(_TooMany):
            for index in reversed(range(len(win))):
                solved = self.solve(states[index], win[:index])
                if solved and len(solved.line) > self._tagger.longest + _LEAD_IN:
                    break
        puzzles = (each for each in self._winnable if self._is_puzzle(each[1]))
        return max(puzzles, key=lambda each: (each[1].choices, -len(each[1].line)), default=None)

    def solve(self, state: S, path: Line = ()) -> Solved | None:
        """Solve a position exactly. Returns None if it is lost."""
        key = self._solver.key(state)
        if key not in self._solved:
            if key in self._begun or len(self._begun) == _POSITIONS:  # play can go round for ever
                raise _TooMany
            self._begun.add(key)
            solved = self._solved[key] = Solved(()) if state.won else self._expand(state, path)
            if solved:
                self._winnable.append((path, solved))
        return self._solved[key]

    def _expand(self, state: S, path: Line) -> Solved | None:
        moves = [] if self._tagger.stranded(state) else self._solver.moves(state)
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
            sum(wins[move].casual for move in tempting if move in wins) / len(tempting),
            bool(traps) + min(won.choices for won in wins.values()),
            0 if traps else wins[first].lead_in + 1,
            frozenset.intersection(*ideas),
            len(wins) < len(moves),
        )

    def _is_puzzle(self, solved: Solved) -> bool:
        return (
            solved.can_lose
            and solved.lead_in <= _LEAD_IN
            and len(solved.line) <= self._tagger.longest
            and solved.casual <= _CASUAL
            and len(solved.ideas) >= _IDEAS
            and solved.choices >= _CHOICES
        )


def find_puzzle(solver: Solver[S], tagger: Tagger[S], model: Model, deal: S) -> Found | None:
    """A deal's hard puzzle, if the solver soon wins the deal and that game holds one."""
    win = finish(solver.solve(deal, tagger.nodes)).line
    if not (puzzle := Analysis(solver, tagger).puzzle(deal, win)):
        return None
    start, solved = puzzle
    careful = win_rate(model, tagger.posed(deal.after(start)), "careful", _GAMES)
    hardness = solved.choices, -careful - solved.casual, len(solved.line)
    return Found(start, solved.line, solved.ideas, hardness) if careful <= _CAREFUL else None
