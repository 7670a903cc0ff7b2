"""One attempt at one deal: its moves, a cursor for undo and redo, and what counts as help.

`assisted` is the one record of help. A hint, a verdict and a move by the Demo all set it through
`helped`. So does an undo, unless it takes back only the last move and that move showed no new card.
An attempt that has ended is final. Whatever is played after that is a copy, made by `for_practice`,
which the journal keeps beside the game.
"""

from datetime import date
from typing import NamedTuple

from .cards import numbered
from .formats import written_number
from .result import FirstResult, Result
from .ruleset import Ruleset
from .state import Refused, State, Status
from .words import _

# Montana's twos can change rows for ever. This keeps a save small, and quick to load.
MAX_MOVES = 5000

Versions = tuple[tuple[str, int], ...]  # a version vector: see journal/records.py


class Daily(NamedTuple):
    """What makes a deal part of a day's climb."""

    day: date
    grade: str  # empty if an earlier release dealt this daily, and its day now has another deal


class Attempt(NamedTuple):
    rules: Ruleset
    deal: int
    kind: str  # one of settings.KINDS
    daily: Daily | None
    states: tuple[State, ...]  # states[i] is the position after i moves
    moves: tuple[str, ...] = ()
    cursor: int = 0
    millis: int = 0  # time spent playing
    assisted: bool = False
    demo: bool = False  # the Demo has made a move in this attempt
    given_up: bool = False
    rival: str = ""  # the friend's result that this attempt answers, as spelt in the link
    # The journal sets the fields below.
    first: FirstResult | None = None  # the game's result; in practice, the practised game's
    replay: bool = False  # the deal had been played before
    id: str = ""
    versions: Versions = ()

    @classmethod
    def begin(cls, rules: Ruleset, deal: int, kind: str, daily: Daily | None = None) -> "Attempt":
        return cls(rules, deal, kind, daily, (rules.start(numbered(deal)),))

    @property
    def state(self) -> State:
        return self.states[self.cursor]

    @property
    def status(self) -> Status:
        return "over" if self.given_up else self.state.status

    @property
    def finished(self) -> bool:
        return self.status != "playing"

    @property
    def won(self) -> bool:
        return self.state.won

    @property
    def played(self) -> tuple[str, ...]:
        """The moves that have not been undone."""
        return self.moves[: self.cursor]

    @property
    def exists(self) -> bool:
        """A game exists from its first move or its first help."""
        return bool(self.moves) or self.assisted

    @property
    def in_progress(self) -> bool:
        return self.exists and not self.finished

    @property
    def result(self) -> Result:
        return Result.of(self.state, self.cursor)

    @property
    def lacks_moves(self) -> bool:
        """Whether this is a result whose moves an earlier release did not keep."""
        return bool(self.first and not self.moves and self.first.result != self.result)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 or self.given_up

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves) and not self.given_up

    @property
    def undo_is_free(self) -> bool:
        return self.cursor == len(self.moves) and not self.states[-2].reveals(self.moves[-1])

    def again(self) -> "Attempt":
        """A new attempt at the same deal."""
        return Attempt(
            self.rules, self.deal, self.kind, self.daily, self.states[:1], rival=self.rival
        )

    def for_practice(self, cursor: int) -> "Attempt":
        """Copy a finished game for practice, standing after `cursor` moves."""
        return self._replace(cursor=cursor, given_up=False, assisted=True, demo=False)

    def play(self, move: str) -> "Attempt":
        """The attempt after a move, which replaces any that could have been redone."""
        if self.given_up:
            raise Refused(_("You gave this game up: there is nothing more to play."))
        if self.cursor == MAX_MOVES:
            limit = _("A game holds at most {count} moves. Undo, or start again.")
            raise Refused(limit.format(count=written_number(MAX_MOVES)))
        state, move = self.state.play(move), self.state.read_move(move)
        return self._replace(
            states=(*self.states[: self.cursor + 1], state),
            moves=(*self.played, move),
            cursor=self.cursor + 1,
        )

    def undo(self) -> "Attempt":
        return (self if self.undo_is_free else self.helped())._replace(cursor=self.cursor - 1)

    def redo(self) -> "Attempt":
        return self._replace(cursor=self.cursor + 1)

    def helped(self, by_demo: bool = False) -> "Attempt":
        return self._replace(assisted=True, demo=self.demo or by_demo)
