"""A friend's game plays itself. It leaves the player's own game and the journal alone."""

from ..core.attempt import Attempt
from ..core.state import DRAW
from ..core.words import _
from ..games.challenge import Challenge
from ..ui.actions import Action, Do
from ..ui.chrome import Banner
from ..ui.scene import Cue
from ..ui.table import Tool
from .mode import Mode
from .stage import Stage

OPENING, PACE, DRAW_PACE = 1.6, 0.65, 0.3  # seconds before a move


class Watching(Mode):
    plays_attempt = False

    def __init__(self, stage: Stage, rival: Challenge) -> None:
        super().__init__(stage)
        self._name = rival.name or _("A friend")
        self._attempt = rival.attempt._replace(cursor=0, given_up=False)
        self._light_next(OPENING)
        stage.cues.append(Cue("deal"))

    @property
    def name(self) -> str:
        return self._name

    @property
    def attempt(self) -> Attempt:
        return self._attempt

    def tools(self) -> list[Tool]:
        return [Tool(Do.STOP, _("Close"), "close", urgent=not self.suggested)]

    def banner(self) -> Banner:
        return Banner(
            _("This is how they played it.") if self.suggested else _("That is how it ended.")
        )

    def play(self, move: str) -> None:
        """The moves are not the player's to make."""

    def command(self, action: Action) -> bool:
        if action is Do.STOP:
            self.stage.leave()
        return action is Do.STOP

    def ring(self) -> None:
        before, self._attempt = self.state, self._attempt.redo()
        self.stage.show_move(before, self.suggested, self.state)
        self._light_next(0)

    def _light_next(self, pause: float) -> None:
        self.suggested = next(iter(self._attempt.moves[self._attempt.cursor :]), "")
        pause = pause or (DRAW_PACE if self.suggested == DRAW else PACE)
        self.alarm = self.stage.clock.now + pause if self.suggested else None
