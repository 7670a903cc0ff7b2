"""The shipped trails of puzzles. `summit puzzles --find` writes the files that this reads.

GAME.txt is the index. It has a row for each stage: its idea, and then its puzzles' deals.
GAME.lines.txt has a row for each puzzle, in the same order: the moves that lead to it, a slash, and
a shortest win from there. It is read only when a puzzle is opened.
"""

from functools import cache
from typing import NamedTuple

from ..core.files import ASSETS

FOLDER = ASSETS / "puzzles"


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
