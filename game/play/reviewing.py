"""A finished game is on the table, to be stepped through."""

from ..core.attempt import Attempt
from ..core.state import Refused
from ..core.words import _
from ..sheets import account, wording
from ..ui import screens
from ..ui.actions import Action, Do, Seek
from ..ui.chrome import Banner
from ..ui.table import Tool
from . import practising
from .mode import Mode
from .stage import Stage


class Reviewing(Mode):
    resumes = False

    def __init__(self, stage: Stage, game: Attempt) -> None:
        line = game._replace(moves=game.played, cursor=0, given_up=False)
        super().__init__(stage, screens.Review(game.id), line)

    @property
    def name(self) -> str:
        return _("Step through")

    @property
    def in_progress(self) -> bool:
        return False

    def tools(self) -> list[Tool]:
        attempt = self.attempt
        return [
            Tool(Do.STOP, _("Close"), "close"),
            Tool(Do.EARLIER, _("Back"), "back", attempt.can_undo),
            Tool(Do.LATER, _("Next"), "next", attempt.can_redo),
            Tool(Do.PLAY_ON, _("Play on"), "play", not attempt.finished),
        ]

    def banner(self) -> Banner:
        attempt, index = self.attempt, self.attempt.cursor
        text = _("The last position")
        if attempt.can_redo:
            number = _("Move {number}").format(number=attempt.result.moves + 1)
            shuffles = self.game.table.redeals(attempt.moves[index])  # A shuffle is not a move.
            text = wording.facts("" if shuffles else number, account.played(attempt, index))
        return Banner(text, timeline=index / max(1, len(attempt.moves)))

    def play(self, move: str) -> None:
        raise Refused(_("This is a review, so the cards stay as they were."))

    def command(self, action: Action) -> bool:
        attempt = self.attempt
        match action:
            case Do.EARLIER | Do.UNDO:
                self._go(attempt.cursor - 1)
            case Do.LATER | Do.REDO:
                self._go(attempt.cursor + 1)
            case Seek(share):
                self._go(round(share * len(attempt.moves)))
            case Do.PLAY_ON if not attempt.finished:
                practising.begin(self.stage, attempt.for_practice(attempt.cursor))
            case _:
                return super().command(action)
        return True

    def _go(self, index: int) -> None:
        self.keep(self.attempt._replace(cursor=max(0, min(index, len(self.attempt.moves)))))
        self.cancel()
