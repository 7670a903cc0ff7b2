"""One attempt at one deal: its moves, and a cursor for undo and redo."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from .cards import numbered
from .ruleset import Ruleset
from .state import Refused, State

# Montana's twos can change rows for ever. This keeps a save small, and quick to load.
MAX_MOVES = 5000


class Session(NamedTuple):
    id: str
    deal: int
    kind: str  # one of settings.KINDS
    day: str  # the date of a daily deal, or empty
    states: tuple[State, ...]  # states[i] is the position after i moves
    moves: tuple[str, ...] = ()
    cursor: int = 0
    millis: int = 0  # time spent playing
    assisted: bool = False
    demo: bool = False  # the computer has played in it
    saved: int = 0  # when the position last changed, in milliseconds since 1970
    counted: int = 0  # the time on its entry in the records, once it has one

    @classmethod
    def begin(cls, rules: Ruleset, deal: int, kind: str, day: str = "") -> "Session":
        return cls(new_id(), deal, kind, day, (rules.start(numbered(deal)),))

    @property
    def state(self) -> State:
        return self.states[self.cursor]

    @property
    def finished(self) -> bool:
        return self.state.status != "playing"

    @property
    def in_progress(self) -> bool:
        return bool(self.moves) and not self.finished

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def play(self, move: str) -> "Session":
        """The session after a move, which replaces any that could have been redone."""
        if self.cursor == MAX_MOVES:
            raise Refused(f"A game holds at most {MAX_MOVES:,} moves. Undo, or start again.")
        return self._replace(
            states=(*self.states[: self.cursor + 1], self.state.play(move)),
            moves=(*self.moves[: self.cursor], self.state.read_move(move)),
            cursor=self.cursor + 1,
        )

    def seek(self, cursor: int) -> "Session":
        """Undo or redo as far as that move."""
        return self._replace(cursor=cursor, assisted=True)

    def with_past(self, copy: "Session") -> "Session":
        """This, with what another copy of the same attempt knows and no move can take back."""
        return self._replace(
            assisted=self.assisted or copy.assisted,
            demo=self.demo or copy.demo,
            counted=max(self.counted, copy.counted),
        )


def latest(sessions: Iterable[Session | None]) -> dict[str, Session]:
    """The furthest copy of each attempt, by id."""
    found: dict[str, Session] = {}
    for session in sorted(filter(None, sessions), key=lambda copy: (copy.saved, copy.millis)):
        found[session.id] = session.with_past(found.get(session.id, session))
    return found


def new_id() -> str:
    return os.urandom(6).hex()
