"""Finish: the rest of a game, played quickly once no choice is left that matters.

Each table says when that is. The moves are the player's own, so they are not help.
"""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from ..core.state import Refused, State
from ..core.words import _
from ..ui.actions import Action, Do
from ..ui.chrome import Banner
from ..ui.table import Table, Tool
from .mode import Mode

if TYPE_CHECKING:
    from .stage import Stage

PACE, LONGEST = 0.11, 2.0  # seconds: for a move, and for them all


def offer(stage: "Stage") -> Banner | None:
    """For the message line, if the game on the table can be finished."""
    table = stage.game.table
    if stage.attempt.finished or not _line(table, stage.attempt.state):
        return None
    return Banner(_(table.finishable), (Tool(Do.FINISH, _("Finish"), urgent=True),))


def finish(stage: "Stage") -> None:
    if stage.mode.plays_attempt and offer(stage):
        stage.hand_over(Finishing(stage))


class Finishing(Mode):
    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self._tools = stage.mode.tools()  # the toolbar stays as it is, for so short a time
        self._moves = list(_line(stage.game.table, self.state))
        self._pace = min(PACE, LONGEST / len(self._moves))
        self.alarm = stage.clock.now

    def tools(self) -> list[Tool]:
        return self._tools

    def banner(self) -> None:
        return None

    def play(self, move: str) -> None:
        """The rest is already decided."""

    def touched(self) -> bool:
        return True

    def command(self, action: Action) -> bool:
        if action is Do.STOP:
            self.stage.hand_back()
        return action in (Do.STOP, Do.FINISH)

    def ring(self) -> None:
        stage, move, before = self.stage, self._moves.pop(0), self.state
        try:
            stage.commit(self.attempt.play(move))
        except Refused as refusal:  # the game has as many moves as it can hold
            stage.hand_back()
            stage.say(str(refusal))
            return
        stage.show_move(before, move, self.state)
        self.alarm = stage.clock.now + self._pace
        if not self._moves:
            stage.hand_back().conclude()


@lru_cache(maxsize=1)  # it is asked for with every scene
def _line(table: Table[Any], state: State) -> tuple[str, ...]:
    return table.finishing_line(state)
