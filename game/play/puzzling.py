"""A position with nothing hidden is on the table, to be won. A losing move is taken back.

on_trail.py and retrying.py say where the position comes from, and how its moves are kept.
"""

from abc import abstractmethod
from collections.abc import Callable
from enum import Enum, auto

from ..core.attempt import Attempt
from ..core.state import Refused, State
from ..core.words import _, ngettext, pgettext, sentences
from ..search.hindsight import GLANCE
from ..search.pausing import LOST, Search
from ..search.plan_cache import play
from ..search.puzzles import Failure
from ..search.win_tracking import WinTracker
from ..ui.actions import Action, Do
from ..ui.chrome import Banner
from ..ui.screens import TableScreen
from ..ui.table import Tool
from .mode import Mode
from .playback import Playback
from .stage import Stage

TAKE_BACK = 0.7  # seconds for which a losing move stays on the table


class Phase(Enum):
    SEARCHING = auto()  # No win is known yet.
    PLAYING = auto()
    SHOWING_WHY = auto()  # A losing move is on the table, about to be taken back.
    WATCHING = auto()  # A win or a failure is being, or has been, played back. It is not stored.
    FINISHING = auto()  # No choice is left, and the rest is being played for the player.
    SOLVED = auto()


class Puzzling(Mode):
    def __init__(self, stage: Stage, screen: TableScreen, attempt: Attempt, start: int) -> None:
        """The attempt holds every move from the deal. The puzzle begins after `start` of them."""
        super().__init__(stage, screen, attempt)
        self.phase, self.start = Phase.SEARCHING, start
        self._solver, self._tagger = self.game.solver(), self.game.tagger()
        self._tracker = WinTracker(self._solver, ())
        self._own = attempt  # the player's own line, which the table returns to after watching
        self._said = ""
        self._nudged = False
        self._failure: Failure | None = None  # why the move that was just taken back loses
        self._decided = False  # whether Finish is on offer

    @abstractmethod
    def _introduction(self) -> str: ...

    @abstractmethod
    def _store(self, attempt: Attempt) -> None:
        """Keep the player's moves, so that they outlast this mode."""

    def _missed(self) -> None:
        """Called when the player has made a losing move, or asked for help."""

    def _advice(self) -> str:
        """What a hint adds to its nudge."""
        return ""

    @property
    def opening(self) -> State:
        return self.attempt.states[min(self.start, self.attempt.cursor)]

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
            if self._failure and self.alarm is None:  # The line has ended.
                return Banner(self._failure.reason, (Tool(Do.STOP, _("Try again"), urgent=True),))
            return Banner(_("Watch. Tap to stop."))
        if self._failure:
            return Banner(self._said, (Tool(Do.SHOW, _("Show me")),))
        if self._decided and not self._said:
            return Banner(_("The hard part is done!"), (Tool(Do.FINISH, _("Finish"), urgent=True),))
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
        decided = self._decided and move in self._tagger.tempting(self.state)
        self.make(move)
        self._decided = decided
        self._begin_check()

    def command(self, action: Action) -> bool:
        aids: dict[Action, Callable[[], None]] = {
            Do.HINT: self._hint,
            Do.UNDO: self._undo,
            Do.WATCH: self._watch,
            Do.SHOW: self._show_failure,
            Do.FINISH: self._finish,
        }
        if action is Do.TRY_AGAIN:
            self._go(self.attempt._replace(cursor=self.start))
        elif action is Do.STOP and self.busy and self.phase is Phase.WATCHING:
            self.interrupt()
        elif action not in aids:
            return super().command(action)
        elif self.busy:
            self.interrupt()
        elif not self.state.won:
            aids[action]()
        return True

    def keep(self, attempt: Attempt) -> None:
        self.attempt = attempt
        if self.phase is not Phase.WATCHING:
            self._own = attempt
            self._store(attempt)

    def conclude(self) -> None:
        if self.state.won and self.phase is not Phase.WATCHING:
            self.phase = Phase.SOLVED
            self.stage.signal("win", 40)

    def cancel(self) -> None:
        super().cancel()
        self._said, self._nudged, self._decided = "", False, False
        self._point_out(self._failure if self.phase is Phase.WATCHING else None)

    def reword(self) -> None:
        self._said, self._failure = "", None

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

    def _show_failure(self) -> None:
        if self._failure:
            self.phase = Phase.WATCHING
            Playback(self, self._failure.line)

    def _finish(self) -> None:
        if self._decided:
            line = play(self.state, lambda state: next(iter(self._tagger.tempting(state)), None))
            self.cancel()
            self.phase = Phase.FINISHING
            Playback(self, [move for move, _after in line], quick=True)

    def _begin_check(self) -> None:
        if self.attempt.cursor > self.start and not self.state.won:
            self.think(self._check())

    def _check(self) -> Search[None]:
        """Take back a move that loses, or offer Finish if none can."""
        if (yield from self._tracker.check(self.attempt.states, self.attempt.played)):
            self._reject((yield from self._explain(self._sure, self.attempt.moves[self._sure])))
        elif not self._decided:
            self._decided = yield from self._tagger.is_decided(self._solver, self.state)

    def _explain(self, index: int, move: str) -> Search[Failure | None]:
        state, win = self.attempt.states[index], self._tracker.win[index:]
        return self._tagger.failure(self._solver, state, move, win)

    def _point_out(self, failure: Failure | None) -> None:
        self._failure = failure
        if failure:
            self.lost, self.pointed = failure.lost, tuple(map(str, failure.needed))

    def _reject(self, failure: Failure | None) -> None:
        self.phase, self._said = Phase.SHOWING_WHY, _("Not quite.")
        self._missed()

        def take_back() -> None:
            count = self.attempt.cursor - self._sure
            self._go(self.attempt._replace(cursor=self._sure))
            move = self.game.table.describe(self.state, self.attempt.moves[self._sure])
            self.stage.host.announce(_("Undone: {move}").format(move=move))
            self.stage.signal("undo", 5)
            back = ngettext("{count} move is taken back.", "{count} moves are taken back.", count)
            self._said = sentences(
                back.format(count=count) if count > 1 else _("Not quite."), _why(failure)
            )
            self._point_out(failure)

        self.after(TAKE_BACK, take_back)

    def _hint(self) -> None:
        self._missed()
        self._said, self._failure = _("Thinking…"), None
        self.pointed, self.lost = (), ""
        self.think(self._help())

    def _help(self) -> Search[None]:
        """Give a hint: first a nudge if there is a trap to warn of, and otherwise the move."""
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

        At the start any losing move will do. Later, only a tempting move earns a warning.
        """
        state, index, win = self.state, self.attempt.cursor, self._tracker.win
        others = self._solver.moves(state) if index == self.start else ()
        for move in dict.fromkeys((*self._tagger.tempting(state), *others)):
            if (
                move != win[index]
                and (yield from self._solver.solve(state.play(move), GLANCE)) == LOST
                and (failure := (yield from self._explain(index, move)))
            ):
                self._said, self.pointed = sentences(failure.nudge, self._advice()), (failure.lost,)
                return True
        return False


def _why(failure: Failure | None) -> str:
    """Why a move lost. The move has been taken back, so say when the reason would come true."""
    if not failure:
        return _("After that, there is no way to win.")
    if not (count := len(failure.line) - 1):
        return _("After that move: {reason}").format(reason=failure.reason)
    text = ngettext("{count} move later: {reason}", "{count} moves later: {reason}", count)
    return text.format(count=count, reason=failure.reason)
