"""Stepping through a game, to see where a win slipped away."""

from ..core.attempt import Attempt
from ..core.state import Refused, State
from ..core.words import _
from ..games import deals
from ..games.catalogue import GAMES
from ..search.hindsight import Finding, find_slip
from ..ui.actions import Action, Do, Seek
from ..ui.chrome import Banner, Timeline
from ..ui.scene import Cue
from ..ui.table import Tool
from .mode import Mode
from .stage import Stage
from .thinking import Thinking


class Reviewing(Mode):
    plays_attempt = False

    def __init__(self, stage: Stage, attempt: Attempt) -> None:
        super().__init__(stage)
        self._attempt = attempt
        self._moves = attempt.moves[: attempt.cursor]
        self._index = len(self._moves)
        self._finding: Finding | None = None
        self._stepped = False
        search = find_slip(
            GAMES[attempt.rules.game].solver(),
            attempt.states[: attempt.cursor + 1],
            self._moves,
            deals.line(attempt.rules, attempt.deal) or (),
        )
        self.thinking = Thinking(search, self._found)
        stage.cues.append(Cue("jump"))

    @property
    def name(self) -> str:
        return _("Review")

    @property
    def attempt(self) -> Attempt:
        return self._attempt

    @property
    def state(self) -> State:
        return self._attempt.states[self._index]

    @property
    def _slip(self) -> int | None:
        return self._finding.index if self._finding and self._finding.kind == "slipped" else None

    def tools(self) -> list[Tool]:
        more = self._index < len(self._moves)
        playable = self.state.status == "playing"
        return [
            Tool(Do.STOP, _("Close"), "close"),
            Tool(Do.SLIP, _("The slip"), "flag", self._slip is not None),
            Tool(Do.EARLIER, _("Back"), "back", self._index > 0),
            Tool(Do.LATER, _("Next"), "next", more),
            Tool(Do.PLAY_ON, _("Play on"), "play", playable, urgent=self._index == self._slip),
        ]

    def banner(self) -> Banner:
        length = max(1, len(self._moves))
        mark = None if self._slip is None else self._slip / length
        return Banner(self._text(), timeline=Timeline(self._index / length, mark))

    def play(self, move: str) -> None:
        raise Refused(_("This is a review. Choose Play on to take over from here."))

    def command(self, action: Action) -> bool:
        match action:
            case Do.STOP:
                self.stage.hand_back()
            case Do.EARLIER | Do.UNDO:
                self._go(self._index - 1)
            case Do.LATER | Do.REDO:
                self._go(self._index + 1)
            case Seek(share):
                self._go(round(share * len(self._moves)))
            case Do.SLIP:
                self._go(self._index if self._slip is None else self._slip)
            case Do.PLAY_ON:
                self._play_on()
            case _:
                return False
        return True

    def _play_on(self) -> None:
        if self.state.status != "playing":
            return
        stage = self.stage
        stage.sit(self._attempt)
        stage.commit(stage.attempt.back_to(self._index))
        if self.suggested:
            stage.hand_back().suggest(self.suggested, _("The solver can still win after it."))

    def _go(self, index: int) -> None:
        self._index, self._stepped = max(0, min(index, len(self._moves))), True
        self.stage.toast = None
        self.suggested = self._finding.better if self._finding and index == self._slip else ""

    def _found(self, finding: Finding) -> None:
        self.thinking, self._finding = None, finding
        if self._slip is not None and not self._stepped:
            self._go(self._slip)

    def _text(self) -> str:
        index, describe = self._index, self.stage.game.table.describe
        if self.suggested:
            better = describe(self.state, self.suggested)
            return _("The win slipped here. Better: {move}").format(move=better)
        if index < len(self._moves):
            return describe(self.state, self._moves[index])
        if not self._finding:
            return _("The solver sees every card, and is looking for the turning point…")
        return _("The end.")
