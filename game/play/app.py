"""The game as a whole: events go in, and a frame comes out."""

import time
from functools import partial

from ..sheets import menus
from ..ui import events
from ..ui.blocks import Sheet
from ..ui.scene import Scene
from ..view.painter import Painter
from .actions import perform
from .actions.dealing import follow
from .actions.outside import take_in
from .hosting import Host
from .input import Hands
from .playing import Playing
from .screen import Screen
from .stage import Stage


class App:
    def __init__(self, host: Host, viewport: events.Viewport, link: events.Link) -> None:
        self.stage = Stage(host)
        self._host, self._viewport = host, viewport
        self._hands = Hands(self.stage)
        self._screen = Screen(self.stage, self._hands.controls)
        self._painter = Painter()
        self._visible = True
        self._scene: Scene | None = None  # None when it is out of date
        self._painted: Scene | None = None
        self._sheet: Sheet | None = None
        self._spoken = ""
        self._failures: set[str] = set()
        follow(self.stage, link)

    @property
    def scene(self) -> Scene:
        if not self._scene:
            self._hands.watch()
            self._scene = self._screen.compose(self._viewport)
        return self._scene

    @property
    def patience(self) -> float | None:
        """How long the host may wait for an event before the next frame is due."""
        stage = self.stage
        if not self._visible:
            return None
        if self._painter.busy or (stage.mode.thinking and stage.clock.running):
            return 0
        alarm = None if self._hands.controls.grip else stage.mode.alarm
        due = [when for when in (alarm, stage.toast and stage.toast.until) if when is not None]
        return max(0, min(due) - stage.clock.now) if due and stage.clock.running else None

    def handle(self, event: events.Event) -> None:
        stage = self.stage
        match event:
            case events.Viewport():
                self._viewport = event
                self._hands.controls.cancel()
            case events.Answer(action, fields):
                if stage.sheet and self._hands.admits(event):
                    perform(stage, action, fields)
            case events.Visibility(visible):
                self._visible = visible
                self._hands.controls.cancel()
                self._catch_up()
                stage.save_time()
            case events.Link():
                follow(stage, event)
            case events.StorageChanged():
                self._catch_up()
            case events.FileChosen(data):
                take_in(stage, data)
            case events.Installation():
                stage.installation = event
            case events.Note(text) | events.Unshared(text):
                stage.say(text)
            case events.Quit():
                stage.save_time()
                stage.running = False
            case _:
                self._hands.take(event, self.scene)
        self._changed()

    def frame(self) -> None:
        if self.stage.clock.running:
            self._tick()
        self._show_sheet()
        scene = self.scene
        if scene is not self._painted or self.stage.cues:
            cues, self.stage.cues = self.stage.cues, []
            self._painted = scene
            self._host.mirror(scene)
            self._announce_banner()
            surface = self._host.surface(self._viewport)
            self._painter.show(scene, cues, surface, self._viewport.ratio, time.monotonic())
        if self._painter.paint(time.monotonic()):
            self._host.present()
        self._hands.shown(self._sheet)

    def fail(self, trace: str) -> None:
        """Report an exception, and get back to a table that can be played."""
        self._host.report(trace)
        self.stage.mode = Playing(self.stage)
        self.stage.mode.alarm = self.stage.sheet = None
        self._hands.let_go()
        if trace not in self._failures:
            self._failures.add(trace)
            self.stage.sheet = partial(menus.failure, trace)
        self._show_sheet()
        self._changed()

    def _show_sheet(self) -> None:
        sheet = self.stage.sheet() if self.stage.sheet else None
        if sheet != self._sheet:
            self._sheet = sheet
            self._host.show(sheet)

    def _changed(self) -> None:
        self._scene = None
        self.stage.clock.run(self._visible and not self.stage.sheet)

    def _tick(self) -> None:
        stage, mode = self.stage, self.stage.mode
        if stage.toast and stage.clock.now >= stage.toast.until:
            stage.toast = None
            self._changed()
        if (
            mode.alarm is not None
            and stage.clock.now >= mode.alarm
            and not self._hands.controls.grip
        ):
            mode.ring()
            self._changed()
        elif (thinking := mode.thinking) and self._scene:  # "Thinking…" is painted first
            beat = thinking.beat
            thinking.advance()
            if mode.thinking is not thinking or thinking.beat != beat:
                self._changed()

    def _announce_banner(self) -> None:
        banner = self.stage.mode.banner()
        text = banner.text if banner else ""
        if text and text != self._spoken:
            self._host.announce(text)
        self._spoken = text

    def _catch_up(self) -> None:
        """Follow another tab that has moved in the same attempt."""
        stage = self.stage
        stage.keeper.refresh()
        stored = stage.shelf.copy_of(stage.session)
        if stored and stored != stage.session:
            moved = stored.state != stage.session.state
            stage.session = stored
            stage.lap()
            if moved:
                stage.mode = Playing(stage)
