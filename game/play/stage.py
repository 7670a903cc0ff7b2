"""The Stage holds what is on the table, who has it, and which sheet lies over it.

Each of those changes only through a method here. So the things that must go with any change (the
time that is charged to the game, the message line, and the seat that a reload comes back to) are
seen to in one place, whoever asks.
"""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.attempt import Attempt
from ..core.result import Result
from ..core.ruleset import Ruleset
from ..core.settings import Settings
from ..core.state import DRAW, State
from ..core.words import _, sentences
from ..games import deals
from ..games.catalogue import GAMES
from ..games.game import Game
from ..journal.journal import Journal
from ..journal.recording import attempt_of
from ..journal.seats import Seat
from ..sheets import menus
from ..ui.blocks import Sheet
from ..ui.events import Installation, Viewport
from ..ui.scene import Cue
from .clock import Clock
from .hosting import Host
from .language import Language
from .mode import Mode
from .playing import Notice, Playing

if TYPE_CHECKING:
    from ..search.plan_cache import Follower

_BEFORE_CHORE = 0.05  # seconds, in which the notice of it reaches the screen

SheetMaker = Callable[[], Sheet]  # a function, so that a sheet is never stale


class Toast(NamedTuple):
    text: str
    until: float


class Stage:
    def __init__(self, host: Host, viewport: Viewport, first: Callable[[Journal], Attempt]) -> None:
        self.host, self.viewport = host, viewport
        self.journal = Journal(host.stores)
        self.language = Language(host.locales)
        self.language.follow(self.settings.language)
        self.clock = Clock()
        self.installation = Installation()
        self.toast: Toast | None = None
        self.cues: list[Cue] = []
        self.dismissed: set[Notice] = set()
        self.dealt: set[int] = set()  # since the game was opened
        self.unlisted_pars: dict[tuple[Ruleset, int], dict[str, Result]] = {}
        self.attended = False  # whether the player has touched this game since it came into view
        self.running = self.visible = True
        self.chore: tuple[float, Callable[[], None]] | None = None
        self._sheet: SheetMaker | None = None
        self._hub: SheetMaker | None = None
        self._followers: dict[str, Follower[Any]] = {}
        self._timed_to = 0.0
        self._seat = ""
        self._attempt = first(self.journal)
        self._mode: Mode = Playing(self)
        self._switch(self._mode)
        self._present()

    @property
    def attempt(self) -> Attempt:
        return self._attempt

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def sheet(self) -> SheetMaker | None:
        return self._sheet

    @property
    def settings(self) -> Settings:
        return self.journal.settings

    @property
    def game(self) -> Game:
        """The one that the table shows."""
        return GAMES[self._mode.attempt.rules.game]

    @property
    def aim(self) -> str:
        """What hints and the Demo play for."""
        aims = [board.aim for board in self.game.boards]
        return self.settings.aim if self.settings.aim in aims else aims[0]

    @property
    def pars(self) -> dict[str, Result]:
        """The guide's results on this deal, by aim. One that is not listed may have none yet."""
        deal = self._attempt.rules, self._attempt.deal
        return deals.pars(*deal) or self.unlisted_pars.get(deal, {})

    @property
    def follower(self) -> "Follower[Any]":
        """The guide behind this attempt's hints, which remembers the plans that it has given."""
        from ..search.plan_cache import Follower

        if self.aim not in self._followers:
            self._followers[self.aim] = Follower(self.game.guide(), self.aim)
        return self._followers[self.aim]

    # Transitions

    def sit(self, attempt: Attempt) -> None:
        """Put an attempt on the table, in place of whatever was there."""
        self.save_time()
        if attempt.id and attempt.id == self._attempt.id and attempt.writer == self._attempt.writer:
            attempt = attempt._replace(revision=self._attempt.revision, millis=self._attempt.millis)
        self._attempt, self._sheet, self._followers = attempt, None, {}
        self._switch(Playing(self))
        self._present()
        self.take_seat()

    def take_seat(self) -> None:
        """Make the attempt on the table the one that this tab, and its game, come back to."""
        self.journal.seat(self._attempt)
        if (seat := Seat.of(self._attempt).text) != self._seat:
            self._seat = seat
            self.host.remember(seat)

    def hand_over(self, mode: Mode) -> None:
        """Give the table to the Demo, a lesson or a review."""
        self.save_time()
        self._switch(mode)

    def hand_back(self) -> Playing:
        """Give the table to the player, unless they have it."""
        if not isinstance(mode := self._mode, Playing):
            self.save_time()
            if not mode.plays_attempt:
                self.cues.append(Cue("jump"))
            self._switch(mode := Playing(self))
        return mode

    def show(self, sheet: SheetMaker | None) -> None:
        self._sheet = sheet
        self.clock.run(self.visible and not sheet)

    def show_hub(self, sheet: SheetMaker) -> None:
        """Show a sheet that leads to others, whose back arrows then return to it."""
        self._hub = sheet
        self.show(sheet)

    def answered(self) -> None:
        """Close the open sheet. If there was none, what opens next has no hub behind it."""
        if not self._sheet:
            self._hub = None
        self.show(None)

    def go_back(self) -> bool:
        self.show(self._hub)
        return self._hub is not None

    def set_visible(self, visible: bool) -> None:
        self.visible, self.attended = visible, False
        self.show(self._sheet)
        self.catch_up()
        self.save_time()

    def commit(self, attempt: Attempt) -> None:
        """Make this the attempt on the table, and store it at once."""
        self._attempt = self.journal.save(attempt._replace(millis=attempt.millis + self._lap()))
        self.take_seat()

    def save_time(self) -> None:
        """Store the time since the last move."""
        if not self._is_timed() or self.clock.now == self._timed_to or self.catch_up():
            return
        if self.journal.line_at(Seat.of(self._attempt)):  # unless another tab has deleted it
            millis = self._attempt.millis + self._lap()
            self._attempt = self.journal.save(self._attempt._replace(millis=millis))

    def catch_up(self) -> bool:
        """Follow whatever has become of this attempt elsewhere. Returns whether that moved it."""
        self.journal.refresh()
        ours = self._attempt
        line = self.journal.line_at(Seat.of(ours))
        if not line or (line.writer, line.revision) == (ours.writer, ours.revision):
            return False
        theirs = self._attempt = attempt_of(line)
        moved = (theirs.state, theirs.status) != (ours.state, ours.status)
        if moved and self._mode.plays_attempt:
            self._switch(Playing(self))
        return moved

    def rework_journal(self, work: Callable[[], None], bulky: bool = False) -> None:
        """Do something that goes through the whole journal. If that is long, say so first."""
        if bulky or self.journal.bulky:
            self.show(menus.working)
            self.chore = time.monotonic() + _BEFORE_CHORE, work
        else:
            work()

    def do_chore(self) -> bool:
        if not self.chore or time.monotonic() < self.chore[0]:
            return False
        (_due, work), self.chore = self.chore, None
        self.show(None)
        work()
        return True

    def follow_language(self) -> None:
        """If the language has changed, so does whatever was worded before."""
        if self.language.follow(self.settings.language):
            self.toast = None
            self._mode.reword()
            self._set_title()

    def recover(self) -> None:
        """Get back to a table that can be played, after an exception."""
        self._switch(Playing(self))
        self.show(None)

    def _switch(self, mode: Mode) -> None:
        self._timed_to = self.clock.now
        self._mode, self.toast, self._hub, self.attended = mode, None, None, False
        self.show(self._sheet)
        self._set_title()

    def _set_title(self) -> None:
        self.host.set_title(_("{game} · Summit Solitaire").format(game=_(self.game.title)))

    def _present(self) -> None:
        attempt, title = self._attempt, _(self.game.title)
        self.dealt.add(attempt.deal)
        self.cues.append(Cue("jump" if attempt.moves else "deal"))
        self.host.announce(_("{game}, deal {deal}.").format(game=title, deal=attempt.deal))

    def _is_timed(self) -> bool:
        """Time runs from the first move to the last, and not in a lesson or a review."""
        return self._attempt.in_progress and self._mode.plays_attempt

    def _lap(self) -> int:
        """Milliseconds of play since this was last asked."""
        since, self._timed_to = self._timed_to, self.clock.now
        return round((self._timed_to - since) * 1000) if self._is_timed() else 0

    # Telling the player

    def say(self, text: str, spoken: str = "") -> None:
        reading = len(text.encode()) / 20  # by bytes, since one Chinese character says more
        self.toast = Toast(text, self.clock.now + 3 + reading)
        self.host.announce(sentences(text, spoken))

    def signal(self, sound: str, vibration: int = 0) -> None:
        if self.settings.sound:
            self.host.sound(sound)
        if vibration and self.settings.haptics:
            self.host.vibrate(vibration)

    def show_move(self, before: State, move: str, after: State) -> None:
        """The sound, the flourishes and the words of a move."""
        table = self.game.table
        self.toast = None
        self.host.announce(table.narrate(before, move, after))
        if table.redeals(move):
            self.cues.append(Cue("gather"))
            self.signal("shuffle", 15)
            return
        self.signal("draw" if move == DRAW else "place", 8)
        if (gained := after.score - before.score) > 0:
            self.cues.append(Cue("points", table.involved(before, move)[-1], f"+{gained}"))
