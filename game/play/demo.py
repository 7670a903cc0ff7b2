"""The computer has the table: the fair player, or the solver showing a win."""

from ..core.state import DRAW
from ..search.following import Follower
from ..search.guide import DEMO, Advice
from ..ui.actions import Do
from ..ui.chrome import Banner
from ..ui.table import Tool
from .playing import Playing
from .stage import Mode, Stage
from .thinking import Thinking

# Seconds for which the next move is lit up before it is played.
PACE, DRAW_PACE, AFTER_REDEAL = 0.65, 0.4, 1.4


class Demo(Mode):
    name = "Demo"

    def __init__(self, stage: Stage, line: tuple[str, ...] = ()) -> None:
        super().__init__(stage)
        self._follower = Follower(stage.game.guide(), stage.aim, DEMO, line)
        self._text = (
            "The solver, which sees every card, is showing a win."
            if line
            else "Demo: the computer plays on, seeing only what you have seen."
        )
        stage.toast = None
        stage.commit(stage.session._replace(assisted=True, demo=True))
        self._plan(stage.clock.now + PACE)

    def tools(self) -> list[Tool]:
        return [Tool(Do.MENU, "Menu", "menu"), Tool(Do.STOP, "Stop", "stop", urgent=True)]

    def banner(self) -> Banner:
        return Banner(self._text)

    def play(self, move: str) -> None:
        self._stop()

    def touched(self) -> bool:
        self._stop()
        return True

    def command(self, action: str, argument: str) -> bool:
        if action == "stop":
            self._stop()
        return action == "stop"

    def ring(self) -> None:
        stage, move, before = self.stage, self.suggested, self.state
        stage.commit(stage.session.play(move))
        stage.show_move(before, move, self.state)
        if stage.session.finished:
            self._hand_back().conclude()
        else:
            self._plan(stage.clock.now + AFTER_REDEAL * stage.game.table.redeals(move))

    def _plan(self, start: float) -> None:
        def ready(advised: Advice | None) -> None:
            self.thinking = None
            if not advised:
                self._stop()
                return
            self.suggested = advised.move
            self.alarm = max(start, self.stage.clock.now - PACE / 2) + (
                DRAW_PACE if advised.move == DRAW else PACE
            )

        self.suggested, self.alarm = "", None
        self.thinking = Thinking(self._follower.advise(self.state), ready)

    def _stop(self) -> None:
        self._hand_back()
        self.stage.say("Stopped. It is your move.")

    def _hand_back(self) -> Playing:
        playing = self.stage.mode = Playing(self.stage)
        return playing
