"""The game as a whole: events go in, and a frame comes out."""

import time
from datetime import date, datetime, timedelta
from functools import partial

from ..sheets import language, menus
from ..ui import events
from ..ui.blocks import Sheet
from ..ui.scene import Scene
from .actions import dealing, perform
from .actions.outside import close_window, take_in
from .hosting import AT_ONCE, Host
from .input import InputRouter
from .screen import Screen
from .stage import Stage


class App:
    def __init__(self, host: Host, viewport: events.Viewport, link: events.Link) -> None:
        self.stage = Stage(host, viewport, partial(dealing.first_attempt, link=link))
        self._host = host
        self._input = InputRouter(self.stage)
        self._screen = Screen(self.stage, self._input.controls)
        self._animating = False
        self._scene: Scene | None = None  # None when it is out of date
        self._painted: Scene | None = None
        self._sheet: Sheet | None = None
        self._spoken = ""
        self._day = self._seen_on = date.today()
        self._failures: set[str] = set()
        dealing.arrive(self.stage, link)
        self.stage.mode.wait(reading=True)

    @property
    def scene(self) -> Scene:
        if not self._scene:
            self._input.watch()
            self._scene = self._screen.compose(self.stage.viewport)
        return self._scene

    @property
    def timeout(self) -> float | None:
        """How long the host may wait for an event before the next frame is due."""
        stage = self.stage
        if not stage.visible:
            return None
        if self._animating or stage.deferred or not self._painted:
            return 0
        if stage.mode.thinking:
            return AT_ONCE
        if stage.sheet:
            return _until_midnight()
        alarm = None if self._input.controls.grip else stage.mode.alarm
        times = alarm, stage.toast and stage.toast.until, self._screen.due
        due = [when for when in times if when is not None]
        return max(0, min(due) - stage.clock.now) if due else None

    def handle(self, event: events.Event) -> None:
        stage = self.stage
        match event:
            case events.Viewport():
                stage.viewport = event
                self._input.controls.cancel()
            case events.Answer(action, fields):
                if stage.sheet and self._input.admits(event):
                    stage.toast = None
                    perform(stage, action, fields)
            case events.Visibility(visible):
                self._input.controls.cancel()
                stage.set_visible(visible)
                if visible and self._seen_on != date.today():
                    self._seen_on = date.today()
                    dealing.greet_new_day(stage)
            case events.Link():
                dealing.follow(stage, event)
            case events.StorageChanged(local):
                stage.catch_up(local)
            case events.LanguagesChanged(failed=True):
                stage.language.unreachable = True
                stage.say(language.unreachable())
            case events.LanguagesChanged():
                stage.language.reconsider()
            case events.FileChosen(data):
                take_in(stage, data)
            case events.Installation():
                stage.installation = event
            case events.Note(text):
                stage.say(text)
            case events.Unshared(text):
                stage.open(partial(menus.unshared, text))
            case events.Quit():
                close_window(stage)
            case _:
                self._input.take(event, self.scene)
                if stage.sheet and self._sheet:
                    return  # it was for the sheet, which must not change under the finger
        self._changed()

    def frame(self) -> None:
        if self._day != (today := date.today()):  # an open sheet may be about the old one
            self._day, self._scene = today, None
        if self.stage.visible:
            self._tick()
        scene, viewport = self.scene, self.stage.viewport
        if scene is not self._painted or self.stage.cues:
            self._host.overlay(scene)
            self._show_sheet()
            self._announce_banner()
            cues, self.stage.cues = self.stage.cues, []
            self._painted = scene
            self._host.draw(scene, cues, viewport)
        self._animating = self._host.paint()
        self._input.shown(self._sheet)

    def fail(self, trace: str) -> None:
        """Report an exception, and get back to a table that can be played."""
        self._host.report(trace)
        self.stage.recover()
        self._input.let_go()
        if trace not in self._failures:
            self._failures.add(trace)
            self.stage.open(partial(menus.failure, trace))
        self._show_sheet()
        self._changed()

    def _show_sheet(self) -> None:
        sheet = self.stage.sheet() if self.stage.sheet else None
        if sheet != self._sheet:
            self._sheet = sheet
            self._host.show(sheet)

    def _changed(self) -> None:
        stage = self.stage
        stage.follow_language()
        self._scene = None
        self._input.watch()
        stage.mode.wait(reading=bool(self._input.busy or stage.sheet or stage.toast))

    def _tick(self) -> None:
        stage, mode = self.stage, self.stage.mode
        now = stage.clock.now
        ringing = mode.alarm is not None and now >= mode.alarm and stage.clock.running
        if stage.toast and now >= stage.toast.until:
            stage.toast = None
            self._changed()
        elif stage.run_deferred():
            self._changed()
        elif ringing and not self._input.controls.grip:
            mode.ring()
            self._changed()
        elif self._screen.due is not None and now >= self._screen.due:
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


def _until_midnight() -> float:
    midnight = datetime.combine(date.today() + timedelta(1), datetime.min.time())
    return max(1, midnight.timestamp() - time.time())
