"""Practice is on the table: play that goes on from a finished game, and is kept beside it."""

from ..core.attempt import Attempt
from ..core.words import _
from ..journal.records import Record, attempt_of, practice_of
from ..sheets import results
from ..ui import screens
from ..ui.result import ResultPanel
from .playing import Playing
from .stage import Stage


def begin(stage: Stage, practice: Attempt) -> None:
    stage.journal.save_practice(practice)
    stage.open(screens.Practice(practice.id))
    stage.signal("undo", 5)
    stage.say(_("This is practice. Your result stands."))


class Practising(Playing):
    def __init__(self, stage: Stage, record: Record, practice: Attempt) -> None:
        super().__init__(stage, screens.Practice(record.id), practice)
        self._own_game = attempt_of(record)
        self._seen = stage.journal.store.revision(record.id)

    @property
    def description(self) -> str:
        return _("Practice")

    @property
    def own_game(self) -> Attempt:
        return self._own_game

    def result_panel(self) -> ResultPanel | None:
        if not self.attempt.finished:
            return None
        return results.practice_panel(self.stage.journal, self._own_game, self.attempt)

    def enter(self) -> None:
        super().enter()
        if self.attempt.in_progress:
            self.stage.journal.set_resume_point(None, screens.Game.of(self._own_game))

    def keep(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.stage.journal.save_practice(attempt)
        self._seen = self.stage.journal.store.revision(attempt.id)

    def conclude(self) -> None:
        """End the practice. If it only redid the game's own moves, go back to the game's result."""
        if self.attempt.played == self._own_game.played:
            self.stage.open(screens.Game.of(self._own_game))
        else:
            super().conclude()

    def changed(self, reading: bool) -> None:
        """Follow any change to this practice made by another tab or an import."""
        journal = self.stage.journal
        if (revision := journal.store.revision(self.attempt.id)) != self._seen:
            self._seen, record = revision, journal.record(self.attempt.id)
            if not (record and (theirs := practice_of(record))):
                self.stage.remove(self.screen)
            elif theirs.played != self.attempt.played:
                self.attempt = theirs
                self.take_over()
        super().changed(reading)
