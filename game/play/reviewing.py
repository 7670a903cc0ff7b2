"""Stepping through a finished game, to see where a win slipped away."""

from ..core.state import Refused, State
from ..games import deals
from ..search.hindsight import Finding, find_slip
from ..ui.actions import Do
from ..ui.chrome import Banner, Timeline
from ..ui.table import Tool
from .playing import Playing
from .stage import Mode, Stage
from .thinking import Thinking


class Reviewing(Mode):
    name = "Review"
    plays_attempt = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        session = stage.session
        self._moves = session.moves[: session.cursor]
        self._index = len(self._moves)
        self._finding: Finding | None = None
        self._stepped = False
        stage.toast = None
        search = find_slip(
            stage.game.solver(),
            session.states[: session.cursor + 1],
            self._moves,
            deals.line(stage.game.original, session.deal) or (),
        )
        self.thinking = Thinking(search, self._found)

    @property
    def state(self) -> State:
        return self.stage.session.states[self._index]

    @property
    def _slip(self) -> int | None:
        return self._finding.index if self._finding and self._finding.kind == "slipped" else None

    def tools(self) -> list[Tool]:
        more = self._index < len(self._moves)
        return [
            Tool(Do.STOP, "Close", "close"),
            Tool(Do.SLIP, "The slip", "flag", self._slip is not None),
            Tool(Do.EARLIER, "Back", "back", self._index > 0),
            Tool(Do.LATER, "Next", "next", more),
            Tool(Do.PLAY_ON, "Play on", "play", more, urgent=self._index == self._slip),
        ]

    def banner(self) -> Banner:
        length = max(1, len(self._moves))
        mark = None if self._slip is None else self._slip / length
        return Banner(self._text(), timeline=Timeline(self._index / length, mark))

    def play(self, move: str) -> None:
        raise Refused("This is a review. Choose Play on to take over from here.")

    def command(self, action: str, argument: str) -> bool:
        if action == "stop":
            self.stage.mode = Playing(self.stage)
        elif action in ("earlier", "undo"):
            self._go(self._index - 1)
        elif action in ("later", "redo"):
            self._go(self._index + 1)
        elif action == "seek":
            self._go(round(float(argument) * len(self._moves)))
        elif action == "slip":
            self._go(self._index if self._slip is None else self._slip)
        elif action == "play_on":
            self._play_on()
        else:
            return False
        return True

    def _play_on(self) -> None:
        if self._index == len(self._moves):
            return
        self.stage.commit(self.stage.session.seek(self._index))
        playing = self.stage.mode = Playing(self.stage)
        if self.suggested:
            playing.suggest(self.suggested, "the solver can still win after it")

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
        how = self.stage.proviso
        if self.suggested:
            better = describe(self.state, self.suggested)
            better = better[0].lower() + better[1:]
            return f"The win{how} slipped at move {index + 1}. Better: {better}."
        if index < len(self._moves):
            move = describe(self.state, self._moves[index])
            return f"Move {index + 1} of {len(self._moves)}: {move}."
        if not self._finding:
            return "The solver sees every card, and is looking for the turning point…"
        return {
            "slipped": f"The end. The win{how} slipped at move {self._finding.index + 1}.",
            "never": f"The solver proves that this deal could never be won{how}.",
            "kept": "The win never slipped away. Step back to see how it went.",
            "unknown": "The solver could not prove where the win slipped away.",
        }[self._finding.kind]
