"""The shipped trails of puzzles. `summit puzzles --find` writes the files that this reads.

GAME.txt is the index. It has a row for each stage: its idea, and then its puzzles' deals.
GAME.lines.txt has a row for each puzzle, in the same order: the moves that lead to it, a slash, and
a shortest win from there. It is read only when a puzzle is opened.
"""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from ..core.attempt import Attempt
from ..core.files import ASSETS
from . import deals
from .catalogue import GAMES

if TYPE_CHECKING:
    from ..search.hindsight import Turn
    from ..search.pausing import Search

FOLDER = ASSETS / "puzzles"

_last_turn: dict[object, "Turn"] = {}


class Listed(NamedTuple):
    game: str
    number: int  # on the trail, from 1
    stage: int  # from 1
    idea: str
    deal: int

    @property
    def key(self) -> str:
        """By which the journal marks it."""
        return f"{self.game}/{self.deal}"

    @property
    def moves(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Those that lead to it, and a win from there."""
        start, line = _rows(f"{self.game}.lines.txt")[self.number - 1].split("/")
        return tuple(start.split()), tuple(line.split())


@cache
def _rows(name: str) -> list[str]:
    return (FOLDER / name).read_text("utf-8").splitlines()


@cache
def trail(game: str) -> tuple[Listed, ...]:
    stages = enumerate(map(str.split, _rows(f"{game}.txt")), 1)
    listed = ((stage, idea, int(deal)) for stage, (idea, *numbers) in stages for deal in numbers)
    return tuple(Listed(game, number, *rest) for number, rest in enumerate(listed, 1))


def turning_point(attempt: Attempt) -> "Search[Turn]":
    """Where a game turned. The result, the review and a second try each ask, so it is kept."""
    from ..search.hindsight import find_turn

    moves = attempt.moves[: attempt.cursor]
    if (key := (attempt.rules.key, attempt.deal, moves)) not in _last_turn:
        solver, states = GAMES[attempt.rules.game].solver(), attempt.states[: len(moves) + 1]
        listed = deals.line(attempt.rules, attempt.deal) or ()
        turn = yield from find_turn(solver, states, moves, listed)
        _last_turn.clear()
        _last_turn[key] = turn
    return _last_turn[key]
