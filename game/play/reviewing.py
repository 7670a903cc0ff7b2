"""The review has the table: it opens with its summary, and the game can be stepped through."""

from ..core.attempt import Attempt
from ..core.state import Refused, State
from ..core.words import _, pgettext
from ..games import deals
from ..games.catalogue import GAMES
from ..search.hindsight import Finding, find_slip
from ..search.pausing import Search
from ..search.review import Review
from ..sheets import review as sheets
from ..sheets import review_words, wording
from ..ui.actions import Action, Do, Seek, Visit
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
        self._attempt, self._game = attempt, GAMES[attempt.rules.game]
        # A win is final, wherever the player has stepped back to since.
        self._moves = attempt.moves if attempt.won else attempt.moves[: attempt.cursor]
        states = attempt.states[: len(self._moves) + 1]
        self._review = Review(self._game.judge(), states, self._moves)
        self._hindsight: Finding | None = None
        self._index = len(self._moves)
        self._stepping = False  # until then, to close the summary is to leave the review
        self._solver_line: tuple[str, ...] = ()  # from this position, if the player asked for it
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
        self.stage.show(lambda: sheets.summary(self._attempt, self._review, self._hindsight))

    def tools(self) -> list[Tool]:
        playable = self.state.status == "playing"
        return [
            Tool(Do.STOP, _("Close"), "close"),
            Tool(Do.SUMMARY, pgettext("of a review", "Summary"), "review"),
            Tool(Do.WHY, _("Why?"), "help", self._at_mistake),
            Tool(Do.EARLIER, _("Back"), "back", self._index > 0),
            Tool(Do.LATER, _("Next"), "next", self._index < len(self._moves)),
            Tool(Do.PLAY_ON, _("Play on"), "play", playable, urgent=bool(self.suggested)),
        ]

    def banner(self) -> Banner:
        length = max(1, len(self._moves))
        marks = tuple(index / length for index in self._review.mistakes)
        return Banner(self._text(), timeline=Timeline(self._index / length, marks))

    def play(self, move: str) -> None:
        raise Refused(_("This is a review. Choose Play on to take over from here."))

    def wait(self, reading: bool) -> None:
        """A mistake can be found while its position is on the table."""
        if self._solver_line:
            self.suggested = self._solver_line[0]
        else:
            found = self._review.mistakes.get(self._index)
            self.suggested = found.better if found else ""

    def command(self, action: Action) -> bool:
        match action:
            case Do.STOP:
                self.stage.hand_back()
            case Do.DISMISS if not self._stepping:
                self.stage.hand_back()
            case Do.SUMMARY:
                self.show_summary()
            case Do.TABLE:
                self._go(self._index if self._stepping else 0)
            case Do.WHY if self._at_mistake:
                self.stage.show(lambda: sheets.mistake(self._attempt, self._review, self._index))
            case Do.EARLIER | Do.UNDO:
                self._go(self._index - 1)
            case Do.LATER | Do.REDO:
                self._go(self._index + 1)
            case Seek(share):
                self._go(round(share * len(self._moves)))
            case Visit(index, adviser):
                self._go(index)
                if adviser == "solver" and self._hindsight:
                    self._solver_line = self._hindsight.line
            case Do.PLAY_ON:
                self._play_on()
            case _:
                return False
        return True

    @property
    def _at_mistake(self) -> bool:
        return self._index in self._review.mistakes and not self._solver_line

    def _study(self) -> Search[None]:
        yield from self._review.run()
        if not self._review.states[-1].won:
            listed = deals.line(self._attempt.rules, self._attempt.deal) or ()
            solver, states = self._game.solver(), self._review.states
            self._hindsight = yield from find_slip(solver, states, self._moves, listed)

    def _studied(self, _nothing: None) -> None:
        self.thinking = None

    def _go(self, index: int) -> None:
        self._index = max(0, min(index, len(self._moves)))
        self._stepping, self._solver_line, self.stage.toast = True, (), None

    def _play_on(self) -> None:
        if self.state.status != "playing":
            return
        stage = self.stage
        stage.sit(self._attempt)
        stage.commit(stage.attempt.back_to(self._index))
        if self._solver_line:
            stage.hand_back().suggest(self.suggested, _("The solver can still win after it."))
        elif self._at_mistake:
            stage.hand_back().suggest(self.suggested, self._review.reason(self._index))

    def _text(self) -> str:
        index, describe = self._index, self._game.table.describe
        if self._solver_line:
            text = _("With hindsight, this wins: {move}")
            return text.format(move=describe(self.state, self._solver_line[0]))
        if found := self._review.mistakes.get(index):
            better = _("Better: {move}").format(move=describe(self.state, found.better))
            return wording.facts(sheets.cost_of(self._review, index), better)
        if index < len(self._moves):
            played = _("Played: {move}").format(move=describe(self.state, self._moves[index]))
            return wording.facts(review_words.numbered(self._review, index), played)
        return _("The last position")
