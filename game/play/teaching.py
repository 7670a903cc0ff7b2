"""A lesson has the table. It leaves the game in progress and the journal alone."""

from ..core.state import Refused, State
from ..core.words import _, sentences
from ..sheets.puzzles import next_unsolved
from ..ui.actions import Action, Do, Puzzle, Trail
from ..ui.chrome import Banner
from ..ui.help import Lesson
from ..ui.scene import Cue
from ..ui.table import Tool
from .mode import Mode
from .stage import Stage


class Teaching(Mode):
    plays_attempt = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._help = stage.game.help
        self._state = self.attempt.rules.start(self._lesson.deal)
        self._step = 0
        self.suggested = self._lesson.steps[0][0]
        stage.cues.append(Cue("deal"))

    @property
    def name(self) -> str:
        return _("Lesson")

    @property
    def state(self) -> State:
        return self._state

    @property
    def _lesson(self) -> Lesson:
        return self._help(self.attempt.rules).lesson

    def tools(self) -> list[Tool]:
        if not self.suggested:
            game = self.stage.game.id
            puzzle = next_unsolved(self.stage.journal, game)
            return [
                Tool(Do.HELP, _("Rules"), "help"),
                Tool(Puzzle(game, puzzle.number) if puzzle else Trail(), _("Puzzles"), "puzzle"),
                Tool(Do.STOP, _("Play"), "play", urgent=True),
            ]
        return [Tool(Do.STOP, _("Skip"), "close"), *self.stage.game.table.tools(self._state)]

    def banner(self) -> Banner:
        lesson = self._lesson
        if self.suggested:
            return Banner(lesson.steps[self._step][1])
        return Banner(sentences(lesson.closing, _("Or warm up with a puzzle.")))

    def play(self, move: str) -> None:
        if not self.suggested:
            self.stage.hand_back()
            return
        before, after = self._state, self._state.play(move)
        if move != self.suggested:
            what = self.stage.game.table.describe(before, self.suggested)
            raise Refused(sentences(_("That is allowed, but follow the lesson for now."), what))
        self._state, self._step = after, self._step + 1
        self.suggested = next((move for move, _text in self._lesson.steps[self._step :]), "")
        self.stage.show_move(before, move, after)

    def command(self, action: Action) -> bool:
        if action is Do.STOP:
            self.stage.leave()
        return action is Do.STOP
