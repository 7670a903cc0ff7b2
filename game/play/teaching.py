"""A lesson has the table. It leaves the game in progress and the records alone."""

from ..core.state import Refused, State
from ..ui.actions import Do
from ..ui.chrome import Banner
from ..ui.scene import Cue
from ..ui.table import Tool
from .playing import Playing
from .stage import Mode, Stage


class Teaching(Mode):
    name = "Lesson"
    plays_attempt = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._lesson = stage.game.help(stage.game.original).lesson
        self._state = stage.game.original.start(self._lesson.deal)
        self._steps = list(self._lesson.steps)
        self.suggested = self._steps[0][0]
        stage.toast = None
        stage.save_time()
        stage.cues.append(Cue("deal"))

    @property
    def state(self) -> State:
        return self._state

    def tools(self) -> list[Tool]:
        if not self._steps:
            return [Tool(Do.HELP, "Rules", "help"), Tool(Do.STOP, "Play", "play", urgent=True)]
        return [Tool(Do.STOP, "Skip", "close"), *self.stage.game.table.tools(self._state)]

    def banner(self) -> Banner:
        return Banner(self._steps[0][1] if self._steps else self._lesson.closing)

    def play(self, move: str) -> None:
        if not self._steps:
            self.command("stop", "")
            return
        before, after = self._state, self._state.play(move)
        if move != self.suggested:
            what = self.stage.game.table.describe(before, self.suggested)
            raise Refused(f"That is allowed, but follow the lesson for now. {what}.")
        self._state = after
        self._steps.pop(0)
        self.suggested = self._steps[0][0] if self._steps else ""
        self.stage.show_move(before, move, after)

    def command(self, action: str, argument: str) -> bool:
        if action == "stop":
            self.stage.lap()  # the lesson's time is not the game's
            self.stage.toast = None
            self.stage.mode = Playing(self.stage)
            self.stage.cues.append(Cue("deal"))
        return action == "stop"
