"""The shipped trails of puzzles. `summit puzzles --find` adds to the files that this reads.

GAME.txt has a row for each puzzle: its deal, its ideas joined by +, the moves that lead to it, and
a shortest win from there. A move is one character: its place among the legal moves, in base 36.
"""

from collections.abc import Sequence
from functools import cache
from string import ascii_lowercase, digits
from typing import NamedTuple

from ..core.cards import numbered
from ..core.files import ASSETS
from .catalogue import GAMES

FOLDER = ASSETS / "puzzles"
STAGE = 10  # puzzles in each stage of a trail
# The last puzzle whose idea is named beforehand, the last that has just one idea, and the last.
TAUGHT, SINGLE, LAST = 40, 120, 200
_DIGITS = digits + ascii_lowercase


class Listed(NamedTuple):
    game: str
    number: int  # on the trail, from 1
    deal: int
    ideas: tuple[str, ...]  # every win of the puzzle uses all of these ideas
    start: str  # the moves that lead to the puzzle, encoded as in the file
    line: str

    @property
    def key(self) -> str:
        """The puzzle's name in the journal."""
        return f"{self.game}/{self.deal}"

    @property
    def stage(self) -> int:
        return (self.number - 1) // STAGE + 1

    @property
    def moves(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The moves that lead to the puzzle, and a win from there."""
        state, moves = GAMES[self.game].original.start(numbered(self.deal)), []
        for digit in self.start + self.line:
            moves.append(state.legal[_DIGITS.index(digit)])
            state = state.play(moves[-1])
        return tuple(moves[: len(self.start)]), tuple(moves[len(self.start) :])


def row(
    game: str, deal: int, ideas: Sequence[str], start: Sequence[str], line: Sequence[str]
) -> str:
    """Encode a puzzle as a row of its file."""
    state, written = GAMES[game].original.start(numbered(deal)), ""
    for move in (*start, *line):
        written += _DIGITS[state.legal.index(move)]
        state = state.play(move)
    return f"{deal} {'+'.join(ideas)} {written[: len(start)]} {written[len(start) :]}\n"


@cache
def trail(game: str) -> tuple[Listed, ...]:
    rows = map(str.split, (FOLDER / f"{game}.txt").read_text("utf-8").splitlines())
    return tuple(
        Listed(game, number, int(deal), tuple(ideas.split("+")), start, line)
        for number, (deal, ideas, start, line) in enumerate(rows, 1)
    )
