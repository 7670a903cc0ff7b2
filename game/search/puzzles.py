"""Puzzles: positions with nothing hidden, in which a tempting move loses.

An idea is a test on a position, a move that wins there and a move that loses. Its advice is true
wherever that test holds, so one list of ideas serves the trail, the review and the help.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from ..core.state import DRAW, S, State
from .pausing import Search
from .solver import winning_line


class Idea(NamedTuple, Generic[S]):
    """Its texts are translated when they are shown."""

    name: str  # as the lists of puzzles spell it
    title: str
    advice: str
    test: Callable[[S, str, str], bool]  # of a position, a winning move and a losing one


class Spoiled(NamedTuple):
    """A card or a slot that a win needs, and that a losing move puts out of reach."""

    place: str  # on the table, before that move
    after: str  # a sentence for when the move has been made
    nudge: str  # and one that warns of it, but gives no move away


class Tagger(ABC, Generic[S]):
    """What a game gives its puzzles."""

    ideas: tuple[Idea[S], ...]  # in the order of the trail
    lengths = range(4, 17)  # of a shipped puzzle's shortest win

    @abstractmethod
    def spoiled(self, state: S, lost: Sequence[S]) -> Spoiled | None:
        """The first thing that a win needs, and that is done in none of these positions.

        They are the one after a losing move from `state`, and then all that can follow it.
        """

    def tempting(self, state: S) -> Sequence[str]:
        """The moves among which the casual player chooses."""
        return [move for move in state.legal if move != DRAW] or state.legal

    def tags(self, state: S, right: str, wrongs: Sequence[str]) -> list[Idea[S]]:
        """The ideas that tell a winning move from any of some losing ones."""
        return [i for i in self.ideas if any(i.test(state, right, wrong) for wrong in wrongs)]

    def idea(self, state: S, line: Sequence[str], wrong: str) -> Search[Idea[S] | None]:
        """One that tells a win from a losing move. Any of its moves that can come first may do."""
        tags = []
        for move in state.legal:
            if (yield from hoisted(state, line, move)):
                tags += self.tags(state, move, [wrong])
        return next((idea for idea in self.ideas if idea in tags), None)


def hoisted(state: State, line: Sequence[str], move: str) -> Search[tuple[str, ...] | None]:
    """A win with one of its moves brought to the front, if it still wins so."""
    if move not in line:
        return None
    index = line.index(move)
    return (yield from winning_line(state, (move, *line[:index], *line[index + 1 :])))
