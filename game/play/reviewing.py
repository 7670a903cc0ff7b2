"""The review has the table: it opens with its summary, and the game can be stepped through."""

from typing import Any

from ..core.attempt import Attempt
from ..core.state import Refused, State
from ..core.words import _, pgettext
from ..games import puzzles
from ..games.catalogue import GAMES
from ..search.pausing import Search
from ..search.puzzles import Idea
from ..search.review import Review
from ..sheets import review as sheets
from ..sheets import wording
from ..ui.actions import Action, Do, Seek, Visit
from ..ui.chrome import Banner, Timeline
from ..ui.scene import Cue
from ..ui.table import Tool
from .actions.turns import may_help
from .mode import Mode
from .stage import Stage
from .thinking import Thinking


class Reviewing(Mode):
    plays_attempt = False

    def __init__(self, stage: Stage, attempt: Attempt) -> None:
        super().__init__(stage)
        self._attempt, self._game = attempt, GAMES[attempt.rules.game]
        # A win is final, wherever the player has stepped back to since.
        self._moves = attempt.moves if attempt.won else attempt.moves[: attempt.cursor]
        states = attempt.states[: len(self._moves) + 1]
        self._review = Review(self._game.judge(), states, self._moves)
        self._idea: Idea[Any] | None = None
        self._index = len(self._moves)
        self._stepping = False  # until then, to close the summary is to leave the review
        self.thinking = Thinking(self._study(), self._studied)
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

    def show_summary(self) -> None:
        self.stage.open(lambda: sheets.summary(self._attempt, self._review, self._idea))

    def tools(self) -> list[Tool]:
        on = Tool(Do.PLAY_ON, _("Play on"), "play", self.state.status == "playing")
        if (turn := self._review.turn) and turn.line and turn.index == self._index:
            on = Tool(Do.TRY_AGAIN, _("Try again"), "play", urgent=True)  # whose hints win
        return [
            Tool(Do.STOP, _("Close"), "close"),
            Tool(Do.SUMMARY, pgettext("of a review", "Summary"), "review"),
            Tool(Do.EARLIER, _("Back"), "back", self._index > 0),
            Tool(Do.LATER, _("Next"), "next", self._index < len(self._moves)),
            on,
        ]

    def banner(self) -> Banner:
        length = max(1, len(self._moves))
        marks = tuple(index / length for index in self._review.mistakes)
        return Banner(self._text(), timeline=Timeline(self._index / length, marks))

    def play(self, move: str) -> None:
        raise Refused(_("This is a review, so the cards stay as they were."))

    def wait(self, reading: bool) -> None:
        """A mistake can be found while its position is on the table."""
        found = self._review.mistakes.get(self._index)
        self.suggested = found.better if found and found.telling else ""

    def command(self, action: Action) -> bool:
        match action:
            case Do.STOP:
                self.stage.leave()
            case Do.DISMISS if not self._stepping:
                self.stage.leave()
            case Do.SUMMARY:
                self.show_summary()
            case Do.TABLE:
                self._go(self._index if self._stepping else 0)
            case Do.DETAILS:
                self.stage.open(lambda: sheets.details(self._attempt, self._review))
            case Do.EARLIER | Do.UNDO:
                self._go(self._index - 1)
            case Do.LATER | Do.REDO:
                self._go(self._index + 1)
            case Seek(share):
                self._go(round(share * len(self._moves)))
            case Visit(index):
                self._go(index)
            case Do.PLAY_ON:
                self._play_on()
            case _:
                return False
        return True

    def _study(self) -> Search[None]:
        review = self._review
        if not self._attempt.won:
            review.turn = yield from puzzles.turning_point(self._attempt)
        if review.turn and review.turn.kind == "slipped":
            _kind, index, line = review.turn
            tagger = self._game.tagger()
            self._idea = yield from tagger.idea(review.states[index], line, self._moves[index])
        yield from review.account()

    def _studied(self, _nothing: None) -> None:
        self.thinking = None

    def _go(self, index: int) -> None:
        self._index = max(0, min(index, len(self._moves)))
        self._stepping, self.stage.toast = True, None
        self.stage.close()

    def _play_on(self) -> None:
        stage = self.stage
        if self.state.status != "playing" or not may_help(stage, Do.PLAY_ON, self._attempt):
            return
        stage.load(self._attempt)
        stage.commit(stage.attempt.back_to(self._index))
        if self.suggested:
            stage.hand_back().suggest(self.suggested, self._review.reason(self._index))

    def _text(self) -> str:
        attempt, review, index = self._attempt, self._review, self._index
        if index == len(self._moves):
            return _("The last position")
        mistake = index in review.mistakes
        text = sheets.better(attempt, review, index) if mistake else sheets.played(attempt, index)
        return wording.facts(sheets.numbered(review.states, index), text)
