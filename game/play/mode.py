"""A mode runs the table for one screen: a game, its practice, a puzzle, a lesson or a review."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from ..core.attempt import Attempt
from ..core.state import DRAW, State
from ..core.words import _
from ..games.catalogue import GAMES
from ..search.pausing import Search
from ..sheets import wording
from ..ui.actions import Action, Do
from ..ui.chrome import Banner
from ..ui.result import ResultPanel
from ..ui.scene import Cue
from ..ui.screens import TableScreen
from ..ui.table import Tool
from .stage import Stage
from .thinking import Thinking

T = TypeVar("T")


class Mode(ABC):
    """Holds the only attempt that an action can reach. Each subclass says how it is stored."""

    resumes = True  # whether a new visit opens on this screen

    def __init__(self, stage: Stage, screen: TableScreen, attempt: Attempt) -> None:
        self.stage, self.screen, self.attempt = stage, screen, attempt
        self.game = GAMES[attempt.rules.game]
        self.thinking: Thinking[Any] | None = None
        self.alarm: float | None = None  # when, by the stage's clock, to call ring()
        self.suggested = ""  # a move to light up
        self.pointed: tuple[str, ...] = ()  # places or cards to point out, which explain something
        self.lost = ""  # a place or a card to show as lost
        self._due: Callable[[], None] = lambda: None

    # What the table shows

    @property
    def state(self) -> State:
        return self.attempt.state

    @property
    @abstractmethod
    def name(self) -> str:
        """Shown under the game's title."""

    @property
    def opening(self) -> State | None:
        """If nothing is hidden, as in a puzzle, the position that play began from."""
        return None

    @property
    def marked(self) -> str:
        """A move that the player once made here, to be marked but not suggested."""
        return ""

    @property
    def countdown(self) -> float | None:
        """When, by the stage's clock, the Timer will draw."""
        return None

    @abstractmethod
    def tools(self) -> list[Tool]: ...

    @abstractmethod
    def banner(self) -> Banner | None: ...

    def result_panel(self) -> ResultPanel | None:
        return None

    # What the player does

    @property
    def in_progress(self) -> bool:
        """Whether there is play to come back to, even on a later day."""
        return self.attempt.in_progress

    @property
    def busy(self) -> bool:
        """Whether the table is moving by itself. A press then only calls `interrupt`."""
        return False

    def interrupt(self) -> None:
        self.cancel()

    def play(self, move: str) -> None:
        """The player tried a move. May raise Refused."""
        self.make(move)

    def command(self, action: Action) -> bool:
        """Carry out an action if it is this mode's own. Returns whether it was."""
        if action is Do.STOP:
            self.stage.back()
        return action is Do.STOP

    # Moves

    def make(self, move: str) -> None:
        """Make a move, whoever chose it: check it, store it, show it, and end the game if over."""
        stage, table, before = self.stage, self.game.table, self.state
        self.keep(self.attempt.play(move))
        self.cancel()
        stage.host.announce(table.narrate(before, move, self.state))
        if table.redeals(move):
            stage.cues.append(Cue("gather"))
            stage.signal("shuffle", 15)
        else:
            stage.signal("draw" if move == DRAW else "place", 8)
            if (gained := self.state.score - before.score) > 0 and not self.opening:
                stage.cues.append(Cue("points", table.involved(before, move)[-1], f"+{gained}"))
        if self.attempt.finished:
            self.conclude()

    def step(self, attempt: Attempt) -> None:
        """Undo or redo: go to this attempt, which is one move behind or ahead."""
        stage, table, before = self.stage, self.game.table, self.attempt
        self.keep(attempt)
        self.cancel()
        index = min(before.cursor, attempt.cursor)
        if table.redeals(move := attempt.moves[index]):
            stage.cues.append(Cue("gather"))
        stage.signal("undo", 5)
        told = _("Undone: {move}") if attempt.cursor < before.cursor else _("Redone: {move}")
        stage.host.announce(told.format(move=table.describe(attempt.states[index], move)))
        if self.attempt.finished:
            self.conclude()

    def keep(self, attempt: Attempt) -> None:
        """Put this attempt on the table. A mode that stores attempts does so at once."""
        self.attempt = attempt

    def conclude(self) -> None:  # noqa: B027 - a lesson or a playback has no result
        """Called when the attempt has just ended, after `keep`."""

    def relocate(self, screen: TableScreen) -> None:
        """Bring this mode's screen up to date in the stack."""
        self.stage.exchange(self.screen, screen)
        self.screen = screen

    # Time

    def think(self, search: Search[T], then: Callable[[T], object] = lambda _found: None) -> None:
        def done(found: T) -> None:
            self.thinking = None
            then(found)

        self.thinking = Thinking(search, done)

    def after(self, seconds: float, due: Callable[[], None]) -> None:
        self.alarm, self._due = self.stage.clock.now + seconds, due

    def ring(self) -> None:
        self.alarm = None
        self._due()

    def cancel(self) -> None:
        """Drop whatever belongs to the last position: a search, an alarm, highlights, a toast."""
        self.thinking = self.alarm = self.stage.toast = None
        self.suggested, self.pointed, self.lost = "", (), ""

    # News from the App, which most modes can ignore

    def enter(self) -> None:
        """Called when this mode has just been given the table."""
        self.stage.host.announce(wording.facts(_(self.game.title), self.name))
        if self.resumes:
            self.stage.journal.set_resume_point(self.screen)

    def changed(self, reading: bool) -> None:  # noqa: B027
        """Called after any change. `reading` is whether the player is busy with something."""

    def save_time(self) -> None:  # noqa: B027
        """Store the time played. Called when the table goes out of view."""

    def reword(self) -> None:  # noqa: B027
        """Called when the language has changed."""
