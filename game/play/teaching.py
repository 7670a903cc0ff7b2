"""A lesson is on the table. It is no game, and stores nothing but its step."""

from ..core.attempt import Attempt
from ..core.state import Refused
from ..core.words import _, sentences
from ..games.catalogue import GAMES, RULESETS
from ..sheets.puzzles import next_unsolved
from ..ui import screens
from ..ui.actions import Do
from ..ui.chrome import Banner
from ..ui.help import Lesson
from ..ui.table import Tool
from . import notices
from .mode import Mode
from .stage import Stage


class Teaching(Mode):
    resumes = False

    def __init__(self, stage: Stage, screen: screens.Lesson) -> None:
        rules = RULESETS[screen.rules]
        lesson = GAMES[rules.game].help(rules).lesson
        attempt = Attempt(rules, 0, "random", None, (rules.start(lesson.deal),))
        for move, _text in lesson.steps[: screen.step]:
            attempt = attempt.play(move)
        super().__init__(stage, screen, attempt)
        self._light_next()

    @property
    def name(self) -> str:
        return _("Lesson")

    def tools(self) -> list[Tool]:
        if self.suggested:
            return [Tool(Do.STOP, _("Skip"), "close"), *self.game.table.tools(self.state)]
        puzzle = next_unsolved(self.stage.journal, game := self.game.id)
        warm_up = screens.Puzzle(game, puzzle.number) if puzzle else screens.Trail(game)
        return [
            Tool(Do.HELP, _("Rules"), "help"),
            Tool(warm_up, _("Puzzles"), "puzzle"),
            Tool(Do.STOP, _("Play"), "play", urgent=True),
        ]

    def banner(self) -> Banner:
        if self.suggested:
            return Banner(self._lesson.steps[self.attempt.cursor][1])
        return Banner(sentences(_("Lesson done!"), self._lesson.closing))

    def enter(self) -> None:
        super().enter()
        notices.decline_lesson(self.stage, self.attempt.rules)

    def play(self, move: str) -> None:
        if not self.suggested:
            raise Refused(sentences(_("Lesson done!"), _("Press Play for a real game.")))
        self.state.play(move)  # An illegal move raises the rules' own refusal first.
        if move != self.suggested:
            what = self.game.table.describe(self.state, self.suggested)
            raise Refused(sentences(_("That is allowed, but follow the lesson for now."), what))
        self.make(move)
        self.relocate(screens.Lesson(self.attempt.rules.key, self.attempt.cursor))
        self._light_next()

    @property
    def _lesson(self) -> Lesson:
        """The lesson, made afresh so that it is in the current language."""
        return self.game.help(self.attempt.rules).lesson

    def _light_next(self) -> None:
        self.suggested = next(
            (move for move, _text in self._lesson.steps[self.attempt.cursor :]), ""
        )
