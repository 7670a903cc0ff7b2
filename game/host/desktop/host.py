"""The desktop's side of `Host`: a native window, and files."""

import asyncio
import time
from pathlib import Path

import platformdirs
import pygame

from ...core.cards import InputError
from ...core.words import _
from ...journal.transfer import MAX_BYTES
from ...play.language import Locales
from ...ui import events
from ...ui.actions import Do, Open
from ...ui.blocks import Sheet
from ...ui.events import Answer, Key
from ..window.host import WindowHost
from . import downloads
from .locales import DesktopLocales
from .picker import Picker, read
from .store import desktop_stores
from .window import NativeWindow

_FRAME = 1 / 60


class DesktopHost(WindowHost):
    in_browser = False
    has_keyboard = True
    window: NativeWindow

    def __init__(self, address: str = "") -> None:
        super().__init__(NativeWindow(), pygame.scrap, address)
        self.stores = desktop_stores()
        self.locales: Locales = DesktopLocales()
        self._downloads = platformdirs.user_downloads_path()
        self._picker: Picker | None = None  # set while the file picker is the open sheet
        self._last_frame = 0.0

    def show(self, sheet: Sheet | None) -> None:
        if sheet is None and self._picker:
            return  # the game is closing a sheet of its own: it does not know of the picker
        self._picker = None
        super().show(sheet)

    def set_title(self, title: str) -> None:
        self.window.native.title = title

    def share(self, text: str, link: str) -> None:
        pygame.scrap.put_text(f"{text}\n#{link}" if link else text)
        self._outbox.append(events.Note(_("Copied to the clipboard.")))

    def save_file(self, name: str, text: str) -> None:
        self._outbox.append(downloads.save(self._downloads, name, text))

    def choose_file(self, limit: int) -> None:
        self._picker = Picker(self._downloads, limit)
        super().show(self._picker.sheet())

    def vibrate(self, milliseconds: int) -> None:
        """A desktop has nothing to shake."""

    async def _next_frame(self) -> None:
        # Not pygame.event.wait, which wakes a thousand times a second and is deaf to Ctrl+C.
        await asyncio.sleep(max(0, self._last_frame + _FRAME - time.monotonic()))
        self._last_frame = time.monotonic()

    def _take(self, event: pygame.Event) -> None:
        super()._take(event)
        if event.type == pygame.DROPFILE:
            self._drop(Path(event.file))

    def _take_for_game(self, event: pygame.Event, key: Key | None) -> None:
        if not self._picker:
            super()._take_for_game(event, key)
            return
        # The game's double-tap filter does not see the picker, so drop repeats here.
        echo = (key and key.repeat and key.name == "enter") or getattr(event, "clicks", 1) > 1
        if not echo and (answer := self._take_for_sheet(event, key)):
            self._pick(self._picker, answer)

    def _pick(self, picker: Picker, answer: Answer) -> None:
        try:
            if answer.action is not Do.DISMISS:
                self._outbox.append(read(picker.path(answer), picker.limit))
        except InputError as error:
            super().show(picker.sheet(str(error)))
        else:
            self._picker = None
            super().show(None)

    def _drop(self, path: Path) -> None:
        if self._picker:
            self._pick(self._picker, Answer(Open(str(path)), {}))
            return
        try:
            self._outbox.append(read(path, MAX_BYTES))
        except InputError as error:
            self._outbox.append(events.Note(str(error)))
