"""The desktop's side of `Host`."""

import asyncio
import math
import sys
import time
from pathlib import Path

import platformdirs
import pygame

from ...core.cards import InputError
from ...core.words import _
from ...journal.store import Stores
from ...journal.transfer import MAX_BYTES
from ...ui import events
from ...ui.actions import Do, Open
from ...ui.blocks import Sheet
from ...ui.events import Answer, Event, Key, Viewport
from ...ui.scene import Byline, Scene
from ...view.dialog.theme import DARK, LIGHT
from . import downloads
from .keys import Keyboard
from .picker import Picker, read
from .sheets import Sheets
from .speaker import Speaker
from .store import FileStore
from .window import Window

_FRAME = 1 / 60
_LEFT, _RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT


class DesktopHost:
    in_browser = False
    has_keyboard = True

    def __init__(self, address: str = "") -> None:
        folder = platformdirs.user_data_path("summit-solitaire", appauthor=False)
        self.stores = Stores(FileStore(folder))
        self.window = Window()
        self._viewport = self.window.viewport
        self.sheets = Sheets(self._viewport)
        self._keyboard = Keyboard()
        self._speaker = Speaker()
        self._downloads = platformdirs.user_downloads_path()
        self._outbox: list[Event] = [self._viewport, events.Link(address)]
        self._byline: Byline | None = None
        self._colours = LIGHT, False
        self._dragging = False
        self._picker: Picker | None = None  # while that is the open sheet
        self._stale = False  # whether the window shows an older picture than we would draw
        self._last_frame = 0.0

    async def events(self, patience: float | None) -> list[Event]:
        deadline = time.monotonic() + (math.inf if patience is None else patience)
        # Not pygame.event.wait, which wakes a thousand times a second and is deaf to Ctrl+C.
        while not self._outbox:
            await asyncio.sleep(max(0, self._last_frame + _FRAME - time.monotonic()))
            self._last_frame = time.monotonic()
            if self._stale:
                self.present()
            self._drain()
            if time.monotonic() >= deadline:
                break
        sent, self._outbox = self._outbox, []
        return sent

    def surface(self, viewport: Viewport) -> pygame.Surface:
        return self.window.surface(viewport)

    def present(self) -> None:
        self._stale = False
        self.window.compose(self._byline, self.sheets.dialog)

    def mirror(self, scene: Scene) -> None:
        self._byline = scene.byline
        self._colours = DARK if scene.dark else LIGHT, scene.four_colour
        self.sheets.restyle(self._viewport, *self._colours)
        self._stale = True

    def show(self, sheet: Sheet | None) -> None:
        if sheet is None and self._picker:
            return  # the game does not know of the picker, so this is not about that
        self._picker = None
        self._open(sheet)

    def sound(self, name: str) -> None:
        self._speaker.play(name)

    def set_title(self, title: str) -> None:
        self.window.native.title = title

    def remember(self, seat: str) -> None:
        """A window cannot be reloaded."""

    def share(self, text: str, link: str) -> None:
        pygame.scrap.put_text(text)
        self._outbox.append(events.Note(_("Copied to the clipboard.")))

    def save_file(self, name: str, text: str) -> None:
        self._outbox.append(downloads.save(self._downloads, name, text))

    def choose_file(self, limit: int) -> None:
        self._picker = Picker(self._downloads, limit)
        self._open(self._picker.sheet())

    def report(self, trace: str) -> None:
        print(trace, file=sys.stderr)

    def announce(self, text: str) -> None:
        """SDL cannot reach a screen reader."""

    def vibrate(self, milliseconds: int) -> None:
        """A desktop has nothing to shake."""

    def install(self) -> None:
        """Never offered here."""

    def update(self) -> None:
        """Never offered here."""

    def _open(self, sheet: Sheet | None) -> None:
        self.sheets.show(sheet)
        self._stale = True

    def _drain(self) -> None:
        """Take events up to the first that may open or close a sheet: the rest depend on that."""
        while (event := pygame.event.poll()).type != pygame.NOEVENT:
            self._take(event)
            if self._outbox and not isinstance(self._outbox[-1], events.Drag):
                return

    def _take(self, event: pygame.Event) -> None:
        key = self._keyboard.press(event) if event.type == pygame.KEYDOWN else None
        # The game does not know of the picker, so it cannot tell an echo there from a choice.
        if not self._picker:
            self._report(event, key)
        elif (key and key.repeat and key.name == "enter") or getattr(event, "clicks", 1) > 1:
            return
        answer = self.sheets.handle(event, key.name if key else None)
        self._stale |= self.sheets.dialog is not None
        if answer and self._picker:
            self._pick(self._picker, answer)
        elif answer:
            self._outbox.append(answer)
        self._take_for_window(event)

    def _report(self, event: pygame.Event, key: Key | None) -> None:
        send, now = self._outbox.append, time.monotonic()
        match event.type:
            case pygame.KEYDOWN if key:
                send(key)
            case pygame.MOUSEBUTTONDOWN if event.button in (_LEFT, _RIGHT):
                self._dragging |= event.button == _LEFT
                x, y = event.pos
                send(events.Press(x, y, time=now, secondary=event.button == _RIGHT))
            case pygame.MOUSEMOTION if self._dragging:
                send(events.Drag(*event.pos))
            case pygame.MOUSEBUTTONUP if event.button == _LEFT and self._dragging:
                self._dragging = False
                x, y = event.pos
                send(events.Release(x, y, time=now))

    def _take_for_window(self, event: pygame.Event) -> None:
        send = self._outbox.append
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                send(events.Quit())
            case pygame.KEYUP:
                self._keyboard.release(event)
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWDISPLAYCHANGED:
                self._resize()
            case pygame.WINDOWEXPOSED:
                self._stale = True
            case pygame.WINDOWFOCUSLOST:
                self._cancel_drag()
            case pygame.WINDOWFOCUSGAINED:
                send(events.StorageChanged())  # another window may have played meanwhile
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                send(events.Visibility(False))
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                send(events.Visibility(True))
            case pygame.DROPFILE:
                self._drop(Path(event.file))

    def _resize(self) -> None:
        self._stale = True
        if self._viewport != self.window.viewport:
            self._viewport = self.window.viewport
            self.sheets.restyle(self._viewport, *self._colours)
            self._outbox.append(self._viewport)

    def _cancel_drag(self) -> None:
        if self._dragging:
            self._dragging = False
            self._outbox.append(events.Cancel())

    def _pick(self, picker: Picker, answer: Answer) -> None:
        try:
            if answer.action is not Do.DISMISS:
                self._outbox.append(read(picker.path(answer), picker.limit))
        except InputError as error:
            self._open(picker.sheet(str(error)))
        else:
            self._picker = None
            self._open(None)

    def _drop(self, path: Path) -> None:
        if self._picker:
            self._pick(self._picker, Answer(Open(str(path)), {}))
            return
        try:
            self._outbox.append(read(path, MAX_BYTES))
        except InputError as error:
            self._outbox.append(events.Note(str(error)))
