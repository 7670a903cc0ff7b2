"""The game as a whole: events go in, and a frame comes out."""

import time
from datetime import date, datetime, timedelta

from ..core.words import _
from ..sheets import language, menus
from ..ui import events
from ..ui.blocks import Sheet
from ..ui.scene import Cue, Scene
from . import arriving, opening, stack
from .actions import go_back, perform
from .actions.outside import close_window, take_in
from .composer import Composer
from .hosting import AT_ONCE, Host
from .input import InputRouter
from .mode import Mode
from .stack import HOME
from .stage import Stage


class App:
    def __init__(self, host: Host, viewport: events.Viewport, link: events.Link) -> None:
        self.stage = stage = Stage(host, viewport)
        self.mode: Mode | None = None  # the mode of the stack's topmost table, if any
        self._host = host
        self._input = InputRouter(stage)
        self._composer = Composer(stage, self._input.controls)
        self._animating = False
        self._scene: Scene | None = None  # None when the scene must be composed again
        self._painted: Scene | None = None
        self._sheet: Sheet | None = None
        self._spoken = self._title = ""
        self._located: stack.Stack = ()  # the stack that the host was last told of
        self._day = self._seen_on = date.today()
        self._failures: set[str] = set()
        if not arriving.names_a_game(link):
            arriving.reopen(stage, link.resume_point)
            self._greet_new_day()
        arriving.follow(stage, link)
        self._changed()

    @property
    def scene(self) -> Scene:
        if not self._scene:
            self._scene = self._composer.compose(self.mode)
        return self._scene

    @property
    def sheet(self) -> Sheet | None:
        return opening.sheet_for(self.stage, self.mode)

    @property
    def timeout(self) -> float | None:
        """How long the host may wait for an event before the next frame is due."""
        stage, mode = self.stage, self.mode
        if not stage.visible:
            return None
        if self._animating or stage.deferred or not self._painted:
            return 0
        if mode and mode.thinking:
            return AT_ONCE
        if stage.covered or not mode:
            return _until_midnight()
        alarm = None if self._input.controls.grip else mode.alarm
        times = alarm, stage.toast and stage.toast.until, self._composer.due
        due = [when for when in times if when is not None]
        return max(0, min(due) - stage.clock.now) if due else None

    def handle(self, event: events.Event) -> None:
        stage = self.stage
        match event:
            case events.Viewport():
                stage.viewport = event
                self._input.controls.cancel()
            case events.Answer(action, fields):
                if stage.covered and self._input.admits(event):
                    stage.toast = None
                    perform(stage, self.mode, action, fields)
            case events.Back(levels, fields):
                go_back(stage, self.mode, levels, fields)
            case events.Visibility(visible):
                self._input.controls.cancel()
                stage.set_visible(visible)
                stage.journal.refresh()
                if visible and self._seen_on != date.today():
                    self._seen_on = date.today()
                    self._greet_new_day()
            case events.Link(resume_point=resume_point):
                stage.journal.refresh()
                self._located = ()  # The host has moved, and must be told where the player is.
                if resume_point:
                    arriving.reopen(stage, resume_point)
                arriving.follow(stage, event)
            case events.StorageChanged(local):
                stage.journal.refresh(None if local else ())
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
                stage.show(lambda: menus.unshared(text))
            case events.Quit():
                close_window(stage, self.mode)
            case _:
                self._input.take(event, self.scene, self.mode)
                if stage.covered and self._sheet:
                    return  # The event was for the sheet, which must not change under the finger.
        self._changed()

    def frame(self) -> None:
        if self._day != (today := date.today()):  # An open sheet may be about the day before.
            self._day, self._scene = today, None
        if self.stage.visible and self._tick():
            self._changed()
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
        """Report an exception, and get back to something that can be played.

        The table is opened afresh. If the same exception comes again, the player is taken Home.
        """
        self._host.report(trace)
        self.mode = None
        self.stage.go(HOME if trace in self._failures else stack.dismissed(self.stage.stack))
        if trace not in self._failures:
            self._failures.add(trace)
            self.stage.show(lambda: menus.failure(trace))
        self._show_sheet()
        self._scene = None

    def _changed(self) -> None:
        """Update the mode, the language, the title and the host's history after any change."""
        stage = self.stage
        self._follow_stack()
        if self.mode:
            self.mode.changed(reading=bool(self._input.busy or stage.covered or stage.toast))
            self._follow_stack()  # The mode may have found its game gone.
        if self.mode and not stage.clock.running:
            self.mode.save_time()
        if stage.language.follow(stage.settings.language):
            stage.toast = None
            if self.mode:
                self.mode.reword()
        self._tell_host()
        self._scene = None
        self._input.watch(self.mode)

    def _tell_host(self) -> None:
        title, where = "Summit Solitaire", self.stage.stack
        if self.mode:
            title = _("{game} · Summit Solitaire").format(game=_(self.mode.game.title))
        if title != self._title:
            self._host.set_title(title)
        if where != self._located:
            self._host.locate(len(where) - 1, stack.written(where))
        self._title, self._located = title, where

    def _follow_stack(self) -> None:
        """Open the mode for the stack's table. A screen that cannot be opened is removed."""
        stage, before = self.stage, self.mode
        if stage.table == (before.screen if before else None):
            return
        if before:
            before.save_time()
        self.mode = None
        while stage.table and not (mode := opening.mode_for(stage, stage.table)):
            stage.remove(stage.table)
        if stage.table and mode:
            self.mode = mode
            mode.enter()
            if not mode.attempt.moves:
                stage.cues.append(Cue("deal"))
            elif not before or before.attempt.states[0] != mode.attempt.states[0]:
                stage.cues.append(Cue("jump"))

    def _greet_new_day(self) -> None:
        """A new day opens on Home, unless something is being played."""
        stage = self.stage
        if stage.table and not stage.journal.preferences.played_today:
            mode = self.mode or opening.mode_for(stage, stage.table)
            if not (mode and mode.in_progress):
                stage.go(HOME)

    def _show_sheet(self) -> None:
        if (sheet := self.sheet) != self._sheet:
            self._sheet = sheet
            self._host.show(sheet)

    def _tick(self) -> bool:
        """Do the first thing that is due, and say whether that may have changed anything."""
        stage, mode, now = self.stage, self.mode, self.stage.clock.now
        if stage.toast and now >= stage.toast.until:
            stage.toast = None
            return True
        if stage.run_deferred():
            return True
        if not mode:
            return bool(stage.table)  # After an exception, the table is yet to be opened again.
        ringing = mode.alarm is not None and now >= mode.alarm and stage.clock.running
        if ringing and not self._input.controls.grip:
            mode.ring()
            return True
        if self._composer.due is not None and now >= self._composer.due:
            return True
        if (thinking := mode.thinking) and self._scene:  # "Thinking…" is painted first.
            beat = thinking.beat
            thinking.advance()
            return mode.thinking is not thinking or thinking.beat != beat
        return False

    def _announce_banner(self) -> None:
        banner = self.mode.banner() if self.mode else None
        text = banner.text if banner else ""
        if text and text != self._spoken:
            self._host.announce(text)
        self._spoken = text


def _until_midnight() -> float:
    midnight = datetime.combine(date.today() + timedelta(1), datetime.min.time())
    return max(1, midnight.timestamp() - time.time())
