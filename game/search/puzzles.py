"""Puzzles: positions with nothing hidden, in which a tempting move loses.

An idea is a test on a position, a move that wins there and a move that loses. Its advice says what
to look for, and not what to do every time, since a win may have to go against it somewhere else.
One list of ideas serves the trail, the account of a loss and the help.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import Generic, NamedTuple

from ..core.cards import Card
from ..core.state import DRAW, S, State
from ..core.words import _
from .pausing import Search
from .plan_cache import Line
from .solver import Solver, winning_line

_BEAM = 24  # positions that are kept after each move, in the search for the best try
_CHORES = 1500  # the most positions that `is_decided` examines


class Idea(NamedTuple, Generic[S]):
    """A lesson that puzzles teach. Its texts are translated when they are shown."""

    name: str  # as the lists of puzzles spell it
    title: str
    advice: str
    test: Callable[[S, str, str], bool]  # takes a position, a winning move and a losing move


class Failure(NamedTuple):
    """How a losing move goes wrong. Slots are named as on the table, and cards as in "TH"."""

    lost: str  # the card or slot that is left stranded
    needed: tuple[Card, ...]  # the cards that explain why
    reason: str  # a sentence that is true at the end of `line`
    nudge: str  # a question that warns of the loss, but gives no move away
    line: Line = ()  # from the losing move, which comes first, until the loss is plain to see


class Tagger(ABC, Generic[S]):
    """What a game gives its puzzles."""

    ideas: tuple[Idea[S], ...]  # in the order of the trail
    longest = 24  # the most moves in a puzzle's shortest win
    deals: int  # how many deals to search for hard puzzles
    nodes: int  # the solver's budget for each of those deals

    @abstractmethod
    def stranded(self, state: S) -> Sequence[int]:
        """The places that are plainly hopeless. A position with no move left always has some."""

    @abstractmethod
    def blame(self, start: S, win: Line, end: S) -> Failure:
        """What is stranded at `end`, which followed from `start`, and what it needed."""

    def posed(self, state: S) -> S:
        """The position under a puzzle's rules, which allow no shuffle."""
        return state

    def tempting(self, state: S) -> Sequence[str]:
        """The moves among which the casual player chooses."""
        return [move for move in state.legal if move != DRAW] or state.legal

    def tags(self, state: S, right: str, wrongs: Sequence[str]) -> list[Idea[S]]:
        """The ideas that tell a winning move from any of some losing ones."""
        return [i for i in self.ideas if any(i.test(state, right, wrong) for wrong in wrongs)]

    def idea(self, state: S, line: Sequence[str], wrong: str) -> Search[Idea[S] | None]:
        """An idea that tells a losing move from any move of a winning line that can come first."""
        tags = []
        for move in state.legal:
            if (yield from reordered(state, line, move)):
                tags += self.tags(state, move, [wrong])
        return next((idea for idea in self.ideas if idea in tags), None)

    def is_decided(self, solver: Solver[S], state: S) -> Search[bool]:
        """Whether no choice is left, so that the casual player wins whatever it plays."""
        waiting = [state]
        seen: set[Hashable] = set()
        while waiting:
            position = waiting.pop()
            if not position.won and (self.stranded(position) or len(seen) > _CHORES):
                return False
            for after in map(position.play, self.tempting(position)):
                if solver.key(after) not in seen:
                    seen.add(solver.key(after))
                    waiting.append(after)
            yield
        return True

    def failure(self, solver: Solver[S], state: S, move: str, win: Line) -> Search[Failure | None]:
        """Why a move loses where `win` does not.

        A beam search plays on as well as it can, and stops each line once a place is stranded.
        The line that scores most is the one to show: a worse one may fail by a second mistake.
        """
        beam: dict[S, Line] = {state.play(move): (move,)}
        ends: dict[S, Line] = {}
        seen: set[Hashable] = set()
        while beam:
            following = {}
            for position in sorted(beam, key=attrgetter("score"), reverse=True)[:_BEAM]:
                if self.stranded(position):
                    ends[position] = beam[position]
                    continue
                for reply in solver.moves(position):
                    if (key := solver.key(after := position.play(reply))) not in seen:
                        seen.add(key)
                        following[after] = (*beam[position], reply)
                yield
            beam = following
        end = max(ends, key=attrgetter("score"), default=None)
        return self.blame(state, win, end)._replace(line=ends[end]) if end else None


def missed(card: Card, buried: bool) -> str:
    """What became of a card that would have saved a stranded place."""
    if buried:
        return _("The {card} would do, but it is buried.").format(card=card.name)
    return _("The {card} would do, but it is spent.").format(card=card.name)


def reordered(state: State, line: Sequence[str], move: str) -> Search[tuple[str, ...] | None]:
    """A win with one of its moves brought to the front, if it still wins in that order."""
    if move not in line:
        return None
    index = line.index(move)
    return (yield from winning_line(state, (move, *line[:index], *line[index + 1 :])))
