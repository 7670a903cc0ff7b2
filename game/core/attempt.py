"""One attempt at one deal: its moves, a cursor for undo and redo, and what counts as help.

`assisted` is the one record of help. A hint, a verdict, a move by the Demo and a review of an
unfinished game all set it through `helped`. So does any undo but one: the last move of an
unfinished game may be taken back freely, unless it showed a new card. Stepping through a win is
not help, and a different move from the middle of it begins another game, with help.
"""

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


class Attempt(NamedTuple):
    rules: Ruleset
    deal: int
    kind: str  # one of settings.KINDS
    day: str  # the date of a daily deal, or empty
    states: tuple[State, ...]  # states[i] is the position after i moves
    moves: tuple[str, ...] = ()
    cursor: int = 0
    millis: int = 0  # time spent playing
    assisted: bool = False
    demo: bool = False  # the computer has played in it
    given_up: bool = False
    rival: str = ""  # the challenge that it answers, as its link spells it
    turning_point: int | None = None  # of a loss: the position from which to try again
    # The journal sets these.
    first: FirstResult | None = None
    id: str = ""
    versions: Versions = ()

    @classmethod
    def begin(cls, rules: Ruleset, deal: int, kind: str, day: str = "") -> "Attempt":
        return cls(rules, deal, kind, day, (rules.start(numbered(deal)),))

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
        """Whether it has been won, wherever the cursor is now."""
        return self.states[-1].won

    @property
    def exists(self) -> bool:
        """A game does from its first move or its first help."""
        return bool(self.moves) or self.assisted

    @property
    def in_progress(self) -> bool:
        return self.exists and not self.finished and not self.won

    @property
    def result(self) -> Result:
        return Result.of(self.state, self.cursor)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 or self.given_up

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves) and not self.given_up

    @property
    def undo_is_free(self) -> bool:
        if self.won:
            return True
        if self.finished or self.cursor != len(self.moves):
            return False
        return not self.states[-2].reveals(self.moves[-1])

    def again(self) -> "Attempt":
        """A new attempt at the same deal."""
        return Attempt(
            self.rules, self.deal, self.kind, self.day, self.states[:1], rival=self.rival
        )

    def play(self, move: str) -> "Attempt":
        """The attempt after a move, which replaces any that could have been redone."""
        if self.given_up:
            raise Refused(_("You gave this game up: there is nothing more to play."))
        if self.cursor == MAX_MOVES:
            limit = _("A game holds at most {count} moves. Undo, or start again.")
            raise Refused(limit.format(count=written_number(MAX_MOVES)))
        state, move = self.state.play(move), self.state.read_move(move)
        if self.won and move == self.moves[self.cursor]:
            return self.redo()
        attempt = self.again().helped(self.demo) if self.won else self
        turned = attempt.turning_point
        return attempt._replace(
            states=(*self.states[: self.cursor + 1], state),
            moves=(*self.moves[: self.cursor], move),
            cursor=self.cursor + 1,
            turning_point=turned if turned is not None and turned < self.cursor else None,
        )

    def undo(self) -> "Attempt":
        if self.undo_is_free:
            return self._replace(cursor=self.cursor - 1)
        return self.back_to(self.cursor if self.given_up else self.cursor - 1)

    def redo(self) -> "Attempt":
        return self._replace(cursor=self.cursor + 1)

    def back_to(self, cursor: int) -> "Attempt":
        """Go back to play on from an earlier position."""
        return self.helped()._replace(cursor=cursor, given_up=False)

    def helped(self, by_demo: bool = False) -> "Attempt":
        return self if self.won else self._replace(assisted=True, demo=self.demo or by_demo)
