"""The Stage holds what is on the table, who has it, and which sheets lie over it.

Each of those changes only through a method here. So the things that must go with any change (the
time that is charged to the game, the message line, and the point that a reload resumes) are
seen to in one place, whoever asks.
"""

import time
from collections.abc import Callable
from itertools import takewhile
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.attempt import Attempt
from ..core.settings import Settings
from ..core.state import DRAW, State
from ..core.words import _, sentences
from ..games.catalogue import GAMES
from ..games.game import Game
from ..journal.journal import Journal
from ..journal.records import Record, attempt_of
from ..journal.settings import ResumePoint
from ..sheets import menus
from ..ui.actions import Do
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

_NOTICE_DELAY = 0.05  # seconds, in which the notice of it reaches the screen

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
        self.removed: list[Record] = []  # what the last import could bring back
        self.attended = False  # whether the player has touched this game since it came into view
        self.running = self.visible = True
        self.deferred: tuple[float, Callable[[], None]] | None = None
        self._sheets: list[tuple[str, SheetMaker]] = []  # with their names, from the bottom up
        self._behind: list[tuple[str, SheetMaker]] = []  # those that the mode returns to
        self._followers: dict[str, Follower[Any]] = {}
        self._timed_to = 0.0
        self._remembered = ""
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
        """The one on top."""
        return self._top_sheet if self._sheets else None

    @property
    def resume_point(self) -> str:
        return self._mode.resume_point or ResumePoint.of(self._attempt).text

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
    def follower(self) -> "Follower[Any]":
        """The guide behind this attempt's hints, which remembers the plans that it has given."""
        from ..search.plan_cache import Follower

        if self.aim not in self._followers:
            self._followers[self.aim] = Follower(self.game.guide(), self.aim)
        return self._followers[self.aim]

    # Transitions

    def load(self, attempt: Attempt) -> None:
        """Put an attempt on the table, in place of whatever was there."""
        self.save_time()
        if attempt.id and attempt.id == self._attempt.id:
            attempt = attempt._replace(millis=self._attempt.millis)
        self._attempt, self._followers = attempt, {}
        self.close()
        self._switch(Playing(self))
        self._present()
        self.set_resume_point()

    def set_resume_point(self) -> None:
        """Make the attempt on the table the one that this tab, and its game, come back to."""
        self.journal.set_resume_point(self._attempt)
        self._remember()

    def hand_over(self, mode: Mode, returning: bool = False) -> None:
        """Give the table to another mode. If `returning`, the open sheets come back after it."""
        self.save_time()
        behind = self._behind or self._sheets
        self.close()
        self._switch(mode)
        self._behind = behind if returning else []
        self._remember()

    def hand_back(self) -> Playing:
        """Give the table to the player, unless they have it."""
        if not isinstance(mode := self._mode, Playing):
            self.save_time()
            if not mode.plays_attempt:
                self.cues.append(Cue("jump"))
            self._switch(mode := Playing(self))
            self._remember()
        return mode

    def leave(self) -> None:
        """End a mode, and go back to where it was begun from."""
        behind = self._behind
        self.hand_back()
        self._stack(behind)

    def open(self, sheet: SheetMaker) -> None:
        """Go down a level. A sheet that is already open is gone back to instead."""
        name = sheet().name
        under = takewhile(lambda level: level[0] != name, self._sheets)
        self._stack([*under, (name, sheet)])
        self.toast = None

    def replace(self, sheet: SheetMaker) -> None:
        self.back()
        self.open(sheet)

    def back(self) -> None:
        self._stack(self._sheets[:-1])

    def dismiss(self) -> None:
        """Close every sheet that lies over Home, or else every sheet."""
        over_home = len(self._sheets) > 1 and self._sheets[0][0] == "home"
        self._stack(self._sheets[:1] if over_home else [])

    def close(self) -> None:
        self._stack([])

    def set_visible(self, visible: bool) -> None:
        self.visible, self.attended = visible, False
        self._stack(self._sheets)
        self.catch_up()
        self.save_time()

    def commit(self, attempt: Attempt) -> None:
        """Make this the attempt on the table, and store it at once."""
        self._attempt = self.journal.save(attempt._replace(millis=attempt.millis + self._lap()))
        self.set_resume_point()

    def save_time(self) -> None:
        """Store the time since the last move."""
        if self._is_timed() and self.clock.now != self._timed_to and not self.catch_up():
            millis = self._attempt.millis + self._lap()
            self._attempt = self.journal.save(self._attempt._replace(millis=millis))

    def catch_up(self, local: bool = True) -> bool:
        """Follow whatever has become of this attempt elsewhere. Returns whether that moved it."""
        journal, ours, was_complete = self.journal, self._attempt, self.journal.complete
        journal.refresh(None if local else ())
        record = journal.read(ours.id)
        if not (ours.exists or was_complete):  # this deal may have been waiting, out of reach
            record = next(journal.unfinished(ours.rules.key, ours.deal, ours.day), None)
        if not record or (record.id, record.versions) == (ours.id, ours.versions):
            return False
        theirs = self._attempt = ours.again() if record.deleted else attempt_of(record)
        moved = (theirs.state, theirs.status) != (ours.state, ours.status)
        if moved and self._mode.plays_attempt:
            self._switch(Playing(self))
        return moved

    def run_with_notice(self, work: Callable[[], None], bulky: bool = False) -> None:
        """Do something that goes through the whole journal. If that is long, say so first."""
        if bulky or self.journal.bulky:
            self.open(menus.working)
            self.deferred = time.monotonic() + _NOTICE_DELAY, work
        else:
            work()

    def run_deferred(self) -> bool:
        if not self.deferred or time.monotonic() < self.deferred[0]:
            return False
        (_due, work), self.deferred = self.deferred, None
        self._stack([level for level in self._sheets if level[1] is not menus.working])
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
        self.close()
        self._switch(Playing(self))

    def _remember(self) -> None:
        if (point := self.resume_point) != self._remembered:
            self._remembered = point
            self.host.remember(point)

    def _stack(self, sheets: list[tuple[str, SheetMaker]]) -> None:
        self._sheets = sheets
        self.clock.run(self.visible and not sheets)

    def _top_sheet(self) -> Sheet:
        depth, toast = len(self._sheets) - 1, self.toast.text if self.toast else ""
        back = Do.BACK if depth else None
        return self._sheets[-1][1]()._replace(back=back, depth=depth, toast=toast)

    def _switch(self, mode: Mode) -> None:
        self._timed_to = self.clock.now
        self._mode, self.toast, self._behind, self.attended = mode, None, [], False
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
        attempt = self._attempt
        return bool(attempt.moves) and attempt.in_progress and self._mode.plays_attempt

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
