"""Paces a line of moves, for the Demo, Finish, a friend's game and a puzzle's solution alike."""

from collections.abc import Callable, Sequence

from ..core.state import DRAW, Refused
from ..ui.actions import Do
from .mode import Mode

PACE, DRAW_PACE = 0.65, 0.4  # seconds for which the next move is lit before it is made
DEALING = 1.2  # seconds more, while the cards of a deal or a shuffle arrive
QUICK_PACE, QUICK_LINE = 0.11, 2.0  # seconds for a quick move, and at most for a quick line


class Playback:
    """Plays a line of moves, starting at once. It uses the mode's alarm: `Mode.cancel` stops it."""

    def __init__(
        self,
        mode: Mode,
        line: Sequence[str],
        then: Callable[[], None] = lambda: None,
        quick: bool = False,
    ) -> None:
        """`then` is called after the last move. Quick moves are not lit beforehand."""
        self._mode, self._rest, self._then = mode, list(line), then
        self._quick_pace = min(QUICK_PACE, QUICK_LINE / len(line)) if quick and line else 0
        self._schedule()

    def _schedule(self) -> None:
        mode = self._mode
        if not self._rest:
            self._then()
        elif self._quick_pace:
            mode.after(self._quick_pace, self._make)
        else:
            mode.suggested, played = self._rest[0], mode.attempt.played
            dealing = not played or mode.game.table.redeals(played[-1])
            pace = DRAW_PACE if mode.suggested == DRAW else PACE
            mode.after(pace + DEALING * dealing, self._make)

    def _make(self) -> None:
        try:
            self._mode.make(self._rest.pop(0))
        except Refused as refusal:  # The game has as many moves as it can hold.
            self._mode.command(Do.STOP)
            self._mode.stage.say(str(refusal))
        else:
            self._schedule()
