"""A position with nothing hidden is on the table, to be won. A losing move is taken back.

on_trail.py and retrying.py say where the position comes from, and how its moves are kept.
"""

from abc import abstractmethod
from enum import Enum, auto

from ..core.attempt import Attempt
from ..core.state import Refused
from ..core.words import _, pgettext, sentences
from ..search.hindsight import GLANCE
from ..search.pausing import LOST, Search
from ..search.puzzles import Spoiled
from ..search.win_tracking import WinTracker
from ..ui.actions import Action, Do
from ..ui.chrome import Banner
from ..ui.screens import TableScreen
from ..ui.table import Tool
from .mode import Mode
from .playback import Playback
from .stage import Stage

TAKE_BACK = 0.7  # seconds for which a losing move stays on the table
_SMALL = 600  # the most positions after a losing move that are searched for what it spoiled


class Phase(Enum):
    SEARCHING = auto()  # No win is known yet.
    PLAYING = auto()
    SHOWING_WHY = auto()  # A losing move is on the table, about to be taken back.
    WATCHING = auto()  # The win is playing itself, or has. Nothing of it is kept.
    SOLVED = auto()


class Puzzling(Mode):
    open_cards = True

    def __init__(self, stage: Stage, screen: TableScreen, attempt: Attempt, start: int) -> None:
        """The attempt holds every move from the deal. The puzzle begins after `start` of them."""
        super().__init__(stage, screen, attempt)
        self.phase, self.start = Phase.SEARCHING, start
        self._solver, self._tagger = self.game.solver(), self.game.tagger()
        self._tracker = WinTracker(self._solver, ())
        self._own = attempt  # the player's own line, which the table returns to after watching
        self._said = ""
        self._nudged = False

    @abstractmethod
    def _introduction(self) -> str: ...

    @abstractmethod
    def _store(self, attempt: Attempt) -> None:
        """Keep the player's moves, so that they outlast this mode."""

    def _missed(self) -> None:
        """The player has made a losing move, or asked for help."""

    def begin(self, line: tuple[str, ...]) -> None:
        """Let play begin, or go on, now that a win from the start is known."""
        self._tracker.win = self.attempt.moves[: self.start] + line
        self.phase, self._said = Phase.PLAYING, ""
        self._begin_check()

    def aids(self) -> list[Tool]:
        playing = self.phase is not Phase.SEARCHING and not self.state.won
        hint = pgettext("of a puzzle", "Answer") if self._nudged else _("Hint")
        return [
            Tool(Do.HINT, hint, "hint", playing),
            Tool(Do.UNDO, _("Undo"), "undo", playing and self.attempt.cursor > self.start),
        ]

    def banner(self) -> Banner | None:
        if self.state.won:
            return None
        if self.phase is Phase.WATCHING:
            return Banner(_("Watch. Tap to stop."))
        at_start = self.attempt.cursor == self.start or self.phase is Phase.SEARCHING
        text = self._said or (self._introduction() if at_start else "")
        return Banner(text) if text else None

    @property
    def in_progress(self) -> bool:
        return self._own.cursor > self.start and not self._own.won

    @property
    def busy(self) -> bool:
        return self.phase is not Phase.PLAYING and not self.state.won

    def interrupt(self) -> None:
        if self.phase is Phase.WATCHING:
            self._go(self._own)
            self._begin_check()
        elif self.phase is Phase.SHOWING_WHY:
            self.ring()

    def play(self, move: str) -> None:
        if move in self._solver.redeals:
            raise Refused(_("This one has to be won without a shuffle."))
        self.make(move)
        self._begin_check()

    def command(self, action: Action) -> bool:
        if action is Do.TRY_AGAIN:
            self._go(self.attempt._replace(cursor=self.start))
        elif action is Do.STOP and self.busy and self.phase is Phase.WATCHING:
            self.interrupt()
        elif action not in (Do.HINT, Do.UNDO, Do.WATCH):
            return super().command(action)
        elif self.busy:
            self.interrupt()
        elif not self.state.won:
            {Do.HINT: self._hint, Do.UNDO: self._undo, Do.WATCH: self._watch}[action]()
        return True

    def keep(self, attempt: Attempt) -> None:
        self.attempt = attempt
        if self.phase is not Phase.WATCHING:
            self._own = attempt
            self._store(attempt)

    def conclude(self) -> None:
        if self.state.won and self.phase is Phase.PLAYING:
            self.phase = Phase.SOLVED
            self.stage.signal("win", 40)

    def cancel(self) -> None:
        super().cancel()
        self._said, self._nudged = "", False

    def reword(self) -> None:
        self._said = ""

    @property
    def _sure(self) -> int:
        return self._tracker.sure(self.attempt.played)

    def _go(self, attempt: Attempt) -> None:
        self.phase = Phase.PLAYING
        self.keep(attempt)
        self.cancel()

    def _undo(self) -> None:
        if self.attempt.cursor > self.start:
            self.step(self.attempt.undo())
            self._begin_check()

    def _watch(self) -> None:
        self.cancel()
        self.phase, self.attempt = Phase.WATCHING, self.attempt._replace(cursor=self._sure)
        Playback(self, self._tracker.win[self.attempt.cursor :])

    def _begin_check(self) -> None:
        if self._sure < self.attempt.cursor and not self.state.won:
            self.think(self._check())

    def _check(self) -> Search[None]:
        if (yield from self._tracker.check(self.attempt.states, self.attempt.played)):
            self._reject((yield from self._spoiled(self._sure, self.attempt.moves[self._sure])))

    def _spoiled(self, index: int, move: str) -> Search[Spoiled | None]:
        """What a losing move spoils, if the rest of the game is small enough to tell."""
        state = self.attempt.states[index]
        lost = yield from self._solver.reachable(state.play(move), _SMALL)
        if not lost or any(later.won for later in lost):
            return None
        return self._tagger.spoiled(state, lost)

    def _reject(self, spoiled: Spoiled | None) -> None:
        why = spoiled.after if spoiled else _("After that, there is no way to win.")
        self.phase, self._said = Phase.SHOWING_WHY, (text := sentences(_("Not quite."), why))
        self._missed()

        def take_back() -> None:
            self._go(self.attempt._replace(cursor=self._sure))
            self._said, self.pointed = text, (spoiled.place,) if spoiled else ()
            self.stage.signal("undo", 5)

        self.after(TAKE_BACK, take_back)

    def _hint(self) -> None:
        self._missed()
        self._said = _("Thinking…")
        self.think(self._help())

    def _help(self) -> Search[None]:
        """A nudge if there is a trap to warn of, and otherwise or after that, the move."""
        yield from self._check()
        if self.phase is Phase.SHOWING_WHY:
            return
        preface = ""
        if self._sure < self.attempt.cursor:
            self._go(self.attempt._replace(cursor=self._sure))
            preface = _("Back to where a win is certain.")
        elif not (self._nudged or self.suggested):
            self._nudged = yield from self._nudge()
            if self._nudged:
                return
        self.suggested = self._tracker.win[self.attempt.cursor]
        self._said = sentences(preface, self.game.table.describe(self.state, self.suggested))

    def _nudge(self) -> Search[bool]:
        """Warn of a losing move, and say whether there was one.

        At the start any losing move will do. Once under way, only a tempting one is worth it.
        """
        state, index, win = self.state, self.attempt.cursor, self._tracker.win
        others = self._solver.moves(state) if index == self.start else ()
        for move in dict.fromkeys((*self._tagger.tempting(state), *others)):
            if move == win[index]:
                continue
            if (yield from self._solver.solve(state.play(move), GLANCE)) != LOST:
                continue
            if spoiled := (yield from self._spoiled(index, move)):
                self._said, self.pointed = spoiled.nudge, (spoiled.place,)
            elif idea := (yield from self._tagger.idea(state, win[index:], move)):
                self._said = _(idea.advice)
            else:
                trap = self.game.table.describe(state, move)
                self._said = _("This would lose: “{move}”").format(move=trap)
            return True
        return False
