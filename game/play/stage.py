"""The Stage holds the stack of screens, and what every screen shares: the journal, the clock and
the ways of telling the player something. The App makes the table and the sheet follow the stack.
"""

import time
from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from ..core.settings import Settings
from ..core.words import sentences
from ..journal.journal import Journal
from ..journal.records import Record
from ..sheets import menus
from ..ui.blocks import Sheet
from ..ui.events import Installation, Viewport
from ..ui.scene import Cue
from ..ui.screens import TableScreen
from . import stack
from .clock import Clock
from .hosting import Host
from .language import Language
from .stack import HOME, Dialog, Level, Stack

_NOTICE_DELAY = 0.05  # seconds for "One moment" to reach the screen before slow work begins


class Toast(NamedTuple):
    text: str
    until: float


class Stage:
    def __init__(self, host: Host, viewport: Viewport) -> None:
        self.host, self.viewport = host, viewport
        self.journal = Journal(host.stores)
        self.language = Language(host.locales)
        self.language.follow(self.settings.language)
        self.clock = Clock()
        self.installation = Installation()
        self.stack = HOME
        self.returned = False  # whether the player came to the top of the stack by going back
        self.toast: Toast | None = None
        self.cues: list[Cue] = []
        self.dismissed: set[Enum] = set()  # the notices that the player has closed
        self.dealt: set[int] = set()  # the deals that have been on the table in this visit
        self.removed: list[Record] = []  # what the last import could bring back
        self.attended = False  # whether the player has touched this table since it came into view
        self.running = self.visible = True
        # Slow work, and when it is due.
        self.deferred: tuple[float, Callable[[], None]] | None = None

    @property
    def settings(self) -> Settings:
        return self.journal.settings

    @property
    def table(self) -> TableScreen | None:
        return stack.table_of(self.stack)

    @property
    def covered(self) -> bool:
        """Whether a sheet is on top."""
        return not isinstance(self.stack[-1], TableScreen)

    def go(self, to: Stack) -> None:
        """Every change of screen comes through here."""
        self.attended &= stack.table_of(to) == self.table
        self.returned = len(to) < len(self.stack) and to == self.stack[: len(to)]
        self.stack, self.toast = to, None
        self.clock.run(self.visible and not self.covered)

    def open(self, level: Level) -> None:
        self.go(stack.opened(self.stack, level))

    def show(self, make: Callable[[], Sheet]) -> None:
        """Open a dialog."""
        self.open(Dialog(make))

    def mark_field(self, error: str) -> None:
        """Show what is wrong with the text that was typed in the open dialog."""
        if isinstance(dialog := self.stack[-1], Dialog):
            self.exchange(dialog, Dialog(lambda: menus.with_error(dialog.make(), error)))

    def back(self, levels: int = 1) -> None:
        self.go(self.stack[:-levels] or HOME)

    def dismiss(self) -> None:
        if self.covered:
            self.go(stack.dismissed(self.stack))

    def remove(self, level: Level) -> None:
        """Take a level out of the stack, wherever it lies."""
        self.go(tuple(each for each in self.stack if each != level))

    def exchange(self, old: Level, new: Level) -> None:
        """Put one level in place of another, without moving the player."""
        self.stack = tuple(new if each == old else each for each in self.stack)

    def set_visible(self, visible: bool) -> None:
        self.visible, self.attended = visible, False
        self.clock.run(visible and not self.covered)

    def run_with_notice(self, work: Callable[[], None], bulky: bool = False) -> None:
        """Do something that goes through the whole journal. If that is slow, say so first."""
        if bulky or self.journal.bulky:
            self.show(menus.working)
            self.deferred = time.monotonic() + _NOTICE_DELAY, work
        else:
            work()

    def run_deferred(self) -> bool:
        """Do the deferred work if it is due. Returns whether it was done."""
        if not self.deferred or time.monotonic() < self.deferred[0]:
            return False
        (_due, work), self.deferred = self.deferred, None
        self.remove(Dialog(menus.working))
        work()
        return True

    def say(self, text: str, spoken: str = "") -> None:
        reading = len(text.encode()) / 20  # count bytes, since a Chinese character says more
        self.toast = Toast(text, self.clock.now + 3 + reading)
        self.host.announce(sentences(text, spoken))

    def signal(self, sound: str, vibration: int = 0) -> None:
        if self.settings.sound:
            self.host.sound(sound)
        if vibration and self.settings.haptics:
            self.host.vibrate(vibration)
