"""The computer has the table: the guide, or the solver showing a win."""

from ..core.state import DRAW, Refused
from ..core.words import _
from ..search.guide import DEMO
from ..search.plan_cache import Follower, Line
from ..ui.actions import Action, Do
from ..ui.chrome import Banner
from ..ui.table import Tool
from .mode import Mode
from .stage import Stage
from .thinking import Thinking

# Seconds for which the next move is lit up before it is played.
PACE, DRAW_PACE, AFTER_REDEAL = 0.65, 0.4, 1.4


class Demo(Mode):
    def __init__(self, stage: Stage, line: Line = ()) -> None:
        super().__init__(stage)
        self._follower = Follower(stage.game.guide(), stage.aim, DEMO, line)
        self._solving = bool(line)
        self._next = ""
        self._plan(stage.clock.now + PACE)

    @property
    def name(self) -> str:
        return _("Demo")

    def tools(self) -> list[Tool]:
        return [Tool(Do.MENU, _("Menu"), "menu"), Tool(Do.STOP, _("Stop"), "stop", urgent=True)]

    def banner(self) -> Banner:
        if self._solving:
            return Banner(_("Here is a win, found with every card face up."))
        return Banner(_("Demo: the computer plays on, seeing only what you have seen."))

    def play(self, move: str) -> None:
        self._stop()

    def touched(self) -> bool:
        self._stop()
        return True

    def command(self, action: Action) -> bool:
        if action is Do.STOP:
            self._stop()
        return action is Do.STOP

    def ring(self) -> None:
        stage, move, before = self.stage, self._next, self.state
        try:
            stage.commit(self.attempt.helped(by_demo=True).play(move).helped(by_demo=True))
        except Refused as refusal:  # the game has as many moves as it can hold
            stage.hand_back()
            stage.say(str(refusal))
            return
        stage.show_move(before, move, self.state)
        if self.attempt.finished:
            stage.hand_back().conclude()
        else:
            self._plan(stage.clock.now + (AFTER_REDEAL if stage.game.table.redeals(move) else 0))

    def _plan(self, start: float) -> None:
        def ready(line: Line) -> None:
            self.thinking, self._next = None, line[0]
            # Until the game counts as assisted, lighting a move would be a hint for nothing.
            self.suggested = self._next if self.attempt.assisted else ""
            lit = max(start, self.stage.clock.now - PACE / 2)
            self.alarm = lit + (DRAW_PACE if self._next == DRAW else PACE)

        self.suggested, self.alarm = "", None
        self.thinking = Thinking(self._follower.foresee(self.state), ready)

    def _stop(self) -> None:
        self.stage.hand_back()
        self.stage.say(_("Stopped. It is your move."))
