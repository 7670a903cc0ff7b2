"""A friend's game is on the table, and plays itself."""

from ..core.words import _
from ..games.challenge import Challenge
from ..sheets import challenges
from ..ui import screens
from ..ui.actions import Do
from ..ui.chrome import Banner
from ..ui.table import Tool
from .mode import Mode
from .playback import Playback
from .stage import Stage


class Watching(Mode):
    resumes = False

    def __init__(self, stage: Stage, screen: screens.RivalGame, rival: Challenge) -> None:
        super().__init__(stage, screen, rival.attempt.again())
        self._rival = rival
        Playback(self, rival.attempt.played)

    @property
    def name(self) -> str:
        return challenges.name_of(self._rival)

    @property
    def in_progress(self) -> bool:
        return False

    def tools(self) -> list[Tool]:
        return [Tool(Do.STOP, _("Close"), "close", urgent=not self.suggested)]

    def banner(self) -> Banner:
        playing, ended = _("This is how they played it."), _("That is how it ended.")
        return Banner(playing if self.suggested else ended)

    def play(self, move: str) -> None:
        """Ignore the player's moves: the friend's game plays itself."""
