"""Free play, with every kind of help. attempting.py and practising.py add how it is stored."""

from abc import abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from ..core.attempt import Attempt
from ..core.settings import TIMER_SECONDS
from ..core.state import DRAW
from ..core.words import _, pgettext, sentences
from ..games import deals
from ..search.pausing import Verdict
from ..sheets import wording
from ..ui import screens
from ..ui.actions import Action, Do
from ..ui.chrome import Banner
from ..ui.table import Tool
from . import notices
from .mode import Mode
from .playback import Playback
from .stage import Stage

if TYPE_CHECKING:  # Search code is imported when first used, to keep it out of start-up.
    from ..search.guide import Advice
    from ..search.plan_cache import Follower

_TRYING_OUT = 3  # moves, after which a newcomer is no longer offered the lesson


class Mover(Enum):
    """Who chooses the moves."""

    PLAYER = auto()
    FINISH = auto()  # No choice is left, so the moves are still the player's own.
    GUIDE = auto()  # The Demo.
    SOLVER = auto()  # The Demo, showing a win that was found with every card face up.


class Playing(Mode):
    def __init__(self, stage: Stage, screen: screens.TableScreen, attempt: Attempt) -> None:
        super().__init__(stage, screen, attempt)
        self.mover = Mover.PLAYER
        self.winning_line: tuple[str, ...] = ()  # found by the last verdict
        self._reply: Banner | None = None  # the answer to a request for a hint or a verdict
        self._request: Callable[[], None] | None = None  # repeats that request, in a new language

    @property
    def name(self) -> str:
        return _("Demo") if self._demonstrating else self.description

    @property
    @abstractmethod
    def description(self) -> str:
        """The mode's name while the player has the table."""

    @property
    def own_game(self) -> Attempt:
        """The game itself, even while its practice is on the table."""
        return self.attempt

    def tools(self) -> list[Tool]:
        attempt, menu = self.attempt, Tool(Do.MENU, _("Menu"), "menu")
        if self._demonstrating:
            return [menu, Tool(Do.STOP, _("Stop"), "stop", urgent=True)]
        return [
            menu,
            Tool(Do.GAMES, pgettext("screen", "Home"), "games"),
            Tool(Do.NEW, _("New"), "new"),
            Tool(Do.HINT, _("Hint"), "hint", not attempt.finished),
            Tool(Do.UNDO, _("Undo"), "undo", attempt.can_undo),
            Tool(Do.REDO, _("Redo"), "redo", attempt.can_redo),
            *self.game.table.tools(self.state),
        ]

    def banner(self) -> Banner | None:
        if self.mover is Mover.GUIDE:
            return Banner(_("Demo: the computer plays on, seeing only what you have seen."))
        if self.mover is Mover.SOLVER:
            return Banner(_("Here is a win, found with every card face up."))
        if self.mover is Mover.FINISH or self._reply:
            return self._reply
        return notice[1] if (notice := notices.most_pressing(self)) else None

    @property
    def countdown(self) -> float | None:
        return None if self.busy else self.alarm

    @property
    def busy(self) -> bool:
        return self.mover is not Mover.PLAYER

    def interrupt(self) -> None:
        if self._demonstrating:
            self.take_over()
            self.stage.say(_("Stopped. It is your move."))

    def take_over(self) -> None:
        """Stop the Demo or Finish, and drop any hint."""
        self.mover = Mover.PLAYER
        self.cancel()

    def command(self, action: Action) -> bool:
        if action is Do.STOP and self._demonstrating:
            self.interrupt()
        elif action in (Do.STOP, Do.CLOSE) and (self._reply or self.busy):
            self.take_over()
        elif action is Do.CLOSE and (notice := notices.most_pressing(self)):
            notices.dismiss(self, notice[0])
        return action in (Do.STOP, Do.CLOSE)

    def make(self, move: str) -> None:
        if self._demonstrating:
            self.attempt = self.attempt.helped(by_demo=True)
        super().make(move)
        self.stage.attended = True
        if self.attempt.cursor > _TRYING_OUT:
            notices.decline_lesson(self.stage, self.attempt.rules)

    def conclude(self) -> None:
        self.mover = Mover.PLAYER
        panel = self.result_panel()
        self.stage.signal("win" if panel and panel.glad else "over", 40)

    def cancel(self) -> None:
        super().cancel()
        self._reply, self._request, self.winning_line = None, None, ()

    def changed(self, reading: bool) -> None:
        """Run the Timer. Its count starts afresh whenever the player has been busy."""
        if self.busy:
            return
        settings, drawing = self.stage.settings, DRAW in self.state.legal
        on = settings.timer and "timer" in self.game.options and not self.attempt.finished
        if reading or self._reply or not (on and drawing and self.stage.attended):
            self.alarm = None
        elif self.alarm is None:
            self.after(TIMER_SECONDS[settings.speed], lambda: self.make(DRAW))

    def reword(self) -> None:
        if self._request:
            self._request()  # Searches are deterministic, so the answer is the same.

    # Help

    def hint(self) -> None:
        self._ask(self.hint)
        self.think(self._hinters(self._aim).advise(self.state), self._advised)

    def verdict(self) -> None:
        self._ask(self.verdict)
        if line := self._rest_of_listed_line():
            self._judged(Verdict("winnable", line))
        else:
            self.think(self.game.solver().solve(self.state), self._judged)

    def tell(self, text: str, *tools: Tool) -> None:
        self.stage.toast, self._reply = None, Banner(text, (*tools, notices.close_button()))

    def finish(self) -> None:
        self.take_over()
        self.mover = Mover.FINISH
        Playback(self, notices.finishing_line(self.game.table, self.state), quick=True)

    def demonstrate(self, line: tuple[str, ...] = ()) -> None:
        """Start the Demo, which follows the solver's line if it is given one."""
        from ..search.guide import DEMO
        from ..search.plan_cache import Follower

        follower = Follower(self.game.guide(), self._aim, DEMO, line)

        def plan() -> None:
            if not self.attempt.finished:
                self.think(follower.foresee(self.state), play_first)

        def play_first(planned: tuple[str, ...]) -> None:
            Playback(self, planned[:1], plan)
            if not self.attempt.assisted:  # A lit move would be a free hint.
                self.suggested = ""

        self.take_over()
        if not self.attempt.finished:
            self.mover = Mover.SOLVER if line else Mover.GUIDE
            plan()

    @property
    def _demonstrating(self) -> bool:
        return self.mover in (Mover.GUIDE, Mover.SOLVER)

    @property
    def _aim(self) -> str:
        """What hints and the Demo play for."""
        aims = [board.aim for board in self.game.boards]
        return self.stage.settings.aim if self.stage.settings.aim in aims else aims[0]

    @cached_property
    def _hinters(self) -> "Callable[[str], Follower[Any]]":
        """For each aim, the guide behind the hints, which remembers the plans that it has given."""
        from ..search.plan_cache import Follower

        guide = self.game.guide()
        return cache(lambda aim: Follower(guide, aim))

    def _ask(self, request: Callable[[], None]) -> None:
        self.take_over()
        self._request = request
        self.keep(self.attempt.helped())
        self.tell(_("Thinking…"))

    def _advised(self, advice: "Advice | None") -> None:
        if not advice:
            self.cancel()
            return
        self.suggested = advice.move
        self.tell(sentences(self.game.table.describe(self.state, advice.move), advice.reason))

    def _judged(self, verdict: Verdict) -> None:
        self.winning_line = verdict.line
        may_shuffle = any(move in self.state.legal for move in self.game.solver().redeals)
        show = [Tool(Do.SHOW, _("Show me"), urgent=True)] if verdict.line else []
        self.tell(wording.verdict(verdict.verdict, may_shuffle), *show)

    def _rest_of_listed_line(self) -> tuple[str, ...]:
        """The rest of the deal's listed win, if the player has followed it and it needs
        no shuffle."""
        attempt = self.attempt
        line = deals.line(attempt.rules, attempt.deal) or ()
        follows, rest = line[: attempt.cursor] == attempt.played, line[attempt.cursor :]
        return rest if follows and set(rest).isdisjoint(self.game.solver().redeals) else ()
