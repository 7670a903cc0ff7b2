"""The part of `Host` that needs only SDL: its events, its sound, and dialogs drawn by pygame.

The desktop and pygbag's canvas each add a window, a store, and ways to pass on files and text.
"""

import math
import sys
import time
from abc import abstractmethod
from collections.abc import Sequence

import pygame

from ...play.hosting import AT_ONCE
from ...ui import events
from ...ui.blocks import Sheet
from ...ui.events import Answer, Event, Key, Viewport
from ...ui.scene import Byline, Cue, Scene, Words, Writing
from ...view.dialog.theme import DARK, LIGHT
from ...view.painter import Painter
from ...view.words import width_of
from .keys import Keyboard
from .picture import Window
from .sheets import Clipboard, Sheets
from .speaker import Speaker

_LEFT, _RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT
_BUSY_FRAME = 1 / 20  # seconds: how long a search may keep the host from its own frames


class WindowHost:
    def __init__(self, window: Window, clipboard: Clipboard, address: str) -> None:
        self.window = window
        self._framed = 0.0
        self._viewport = window.viewport
        self.sheets = Sheets(self._viewport, clipboard)
        self._keyboard = Keyboard()
        self._speaker = Speaker()
        self._painter = Painter()
        self._outbox: list[Event] = [self._viewport, events.Link(address)]
        self._words: tuple[Writing, ...] = ()
        self._byline: Byline | None = None
        self._colours = LIGHT, False
        self._dragging = False
        self._stale = False  # whether the window shows an older picture than we would draw

    async def events(self, timeout: float | None) -> list[Event]:
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        while not self._outbox:
            if timeout != AT_ONCE or time.monotonic() - self._framed > _BUSY_FRAME:
                await self._next_frame()
                self._framed = time.monotonic()
            if self._stale:
                self.present()
            self._drain()
            if time.monotonic() >= deadline:
                break
        sent, self._outbox = self._outbox, []
        return sent

    def surface(self, viewport: Viewport) -> pygame.Surface:
        return self.window.surface(viewport)

    def draw(self, scene: Scene, cues: Sequence[Cue], viewport: Viewport) -> None:
        self._painter.show(scene, cues, self.surface(viewport), viewport.ratio, time.monotonic())

    def paint(self) -> bool:
        if self._painter.paint(time.monotonic()):
            self.present()
        return self._painter.busy

    def present(self) -> None:
        self._stale = False
        self.window.compose(self._words, self._byline, self.sheets.dialog)

    def overlay(self, scene: Scene) -> None:
        self._words, self._byline = scene.words, scene.byline
        self._colours = DARK if scene.dark else LIGHT, scene.four_colour
        self.sheets.restyle(self._viewport, *self._colours)
        self._stale = True

    def width_of(self, words: Words) -> float:
        return width_of(words)

    def show(self, sheet: Sheet | None) -> None:
        self.sheets.show(sheet)
        self._stale = True

    def sound(self, name: str) -> None:
        self._speaker.play(name)

    def locate(self, depth: int, resume_point: str) -> None:
        """A plain window has no Back, and always opens on whatever was last being played."""

    def report(self, trace: str) -> None:
        print(trace, file=sys.stderr)

    def announce(self, text: str) -> None:
        """SDL cannot reach a screen reader."""

    def install(self) -> None:
        """A plain window never offers to install itself."""

    def update(self) -> None:
        """A plain window never offers an update."""

    @abstractmethod
    async def _next_frame(self) -> None: ...

    def _drain(self) -> None:
        """Take events up to the first that may open or close a sheet, which would reroute
        the rest."""
        while (event := pygame.event.poll()).type != pygame.NOEVENT:
            self._take(event)
            if self._outbox and not isinstance(self._outbox[-1], events.Drag):
                return

    def _take(self, event: pygame.Event) -> None:
        key = self._keyboard.press(event) if event.type == pygame.KEYDOWN else None
        self._take_for_game(event, key)
        self._take_for_window(event)

    def _take_for_game(self, event: pygame.Event, key: Key | None) -> None:
        self._report(event, key)
        if answer := self._take_for_sheet(event, key):
            self._outbox.append(answer)

    def _take_for_sheet(self, event: pygame.Event, key: Key | None) -> Answer | None:
        answer = self.sheets.handle(event, key.name if key else None)
        self._stale |= self.sheets.dialog is not None
        return answer

    def _report(self, event: pygame.Event, key: Key | None) -> None:
        send, now = self._outbox.append, time.monotonic()
        match event.type:
            case pygame.KEYDOWN if key:
                send(key)
            case pygame.MOUSEBUTTONDOWN if event.button in (_LEFT, _RIGHT):
                self._dragging |= event.button == _LEFT
                x, y = event.pos
                finger, secondary = getattr(event, "touch", False), event.button == _RIGHT
                send(events.Press(x, y, time=now, finger=finger, secondary=secondary))
            case pygame.MOUSEMOTION if self._dragging or not self.sheets.dialog:
                send(events.Drag(*event.pos))  # with no button down, this reports hovering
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
                self._stale = True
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

    def _resize(self) -> None:
        if self._viewport != self.window.viewport:
            self._stale = True
            self._viewport = self.window.viewport
            self.sheets.restyle(self._viewport, *self._colours)
            self._outbox.append(self._viewport)

    def _cancel_drag(self) -> None:
        if self._dragging:
            self._dragging = False
            self._outbox.append(events.Cancel())
