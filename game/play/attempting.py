"""The player's own game is on the table: in play, or at its result."""

from datetime import date
from typing import TYPE_CHECKING

from ..core.attempt import Attempt
from ..core.words import _, language
from ..journal.records import attempt_of
from ..sheets import results, wording
from ..ui import screens
from ..ui.result import ResultPanel
from .playing import Playing
from .stage import Stage

if TYPE_CHECKING:
    from ..games.account import Account


class Attempting(Playing):
    def __init__(self, stage: Stage, screen: screens.Game, attempt: Attempt) -> None:
        super().__init__(stage, screen, attempt)
        self._account: Account | None = None  # set once a finished game has been analysed
        self._panel: tuple[object, ResultPanel] | None = None  # a cache: its key, and the panel
        self._timed_to = stage.clock.now
        self._seen = self._stored  # `_stored` when the attempt was last compared with the journal

    @property
    def description(self) -> str:
        attempt = self.attempt
        deal = wording.deal(attempt.kind, attempt.deal, attempt.daily)
        if attempt.assisted:
            return wording.facts(deal, _("With help"))
        has_room = attempt.rules == self.game.original and not attempt.daily
        offline = self.stage.installation.offline and has_room and not attempt.moves
        return wording.facts(deal, _("Ready offline") if offline else "")

    def result_panel(self) -> ResultPanel | None:
        journal, attempt = self.stage.journal, self.attempt
        if not attempt.finished:
            return None
        key = attempt, self._account, self._stored, journal.store.checksum, language(), date.today()
        if not self._panel or self._panel[0] != key:
            self._panel = key, results.panel(journal, attempt, self._account)
        return self._panel[1]

    def enter(self) -> None:
        told = _("{game}, deal {deal}.").format(game=_(self.game.title), deal=self.attempt.deal)
        self.stage.host.announce(told)
        self.stage.dealt.add(self.attempt.deal)
        self._note_as_last()

    def keep(self, attempt: Attempt) -> None:
        timed = attempt._replace(millis=attempt.millis + self._lap())
        self.attempt = self.stage.journal.save(timed)
        self._seen = self._stored
        self._note_as_last()

    def give_up(self) -> None:
        self.take_over()
        self.keep(self.attempt._replace(given_up=True))
        self.conclude()

    def changed(self, reading: bool) -> None:
        self._catch_up()
        if self.attempt.finished and not self.attempt.first:  # The stored game has no result yet.
            self.keep(self.attempt)
        self._look_back()
        super().changed(reading)

    def save_time(self) -> None:
        self._catch_up()
        if lap := self._lap():
            timed = self.attempt._replace(millis=self.attempt.millis + lap)
            self.attempt = self.stage.journal.save(timed)

    @property
    def _stored(self) -> tuple[int, bool]:
        """A value that changes whenever the journal may have news of this game."""
        journal = self.stage.journal
        return journal.store.revision(self.attempt.id), journal.complete

    def _note_as_last(self) -> None:
        """Store the resume point. A finished game or an unplayed daily leaves Home's tile alone."""
        attempt, screen = self.attempt, screens.Game.of(self.attempt)
        takes_tile = attempt.in_progress or not (attempt.exists or attempt.daily)
        self.stage.journal.set_resume_point(screen, screen if takes_tile else None)
        self.relocate(screen)

    def _catch_up(self) -> None:
        """Follow whatever has become of this game in another tab, an import or History."""
        journal, ours, was_complete = self.stage.journal, self.attempt, self._seen[1]
        if self._stored == self._seen:
            return
        record = journal.read(ours.id)
        if not (ours.exists or was_complete):  # The database was late, and may hold this deal.
            day = ours.daily.day if ours.daily else None
            record = next(journal.unfinished(ours.rules.key, ours.deal, day), None)
        if record and (record.id, record.versions) != (ours.id, ours.versions):
            theirs = attempt_of(record)
            self.attempt = ours.again() if record.deleted or theirs.lacks_moves else theirs
            self.relocate(screens.Game.of(self.attempt))
            if (self.state, self.attempt.status) != (ours.state, ours.status):
                self.take_over()
                self._account, self._timed_to = None, self.stage.clock.now
        self._seen = self._stored

    def _look_back(self) -> None:
        """Work out the account of a loss, or of a win that took shuffles."""
        game = self.attempt
        flawless = game.won and not game.result.shuffles
        if not game.finished or flawless or self.thinking or self._account:
            return
        from ..games.account import account_of_game

        def found(account: "Account") -> None:
            self._account = account
            index = account.turn.index if account.start else None
            idea = account.idea.name if account.idea else ""
            self.stage.journal.note_turning_point(game.id, index, idea)

        self.think(account_of_game(game), found)

    def _lap(self) -> int:
        """Milliseconds of play since the last call. Time runs from the first move to the last."""
        since, self._timed_to = self._timed_to, self.stage.clock.now
        timed = self.attempt.moves and not self.attempt.finished
        return round((self._timed_to - since) * 1000) if timed else 0
