"""Routes presses and keys to the mode on the table, and gives the player feedback.

Hosts report every finger and key, also while a sheet is open. So one filter sees both halves of a
double tap, even if the first falls on a sheet and the second on the table.
"""

import time

from ..core.state import Refused
from ..core.words import _, sentences
from ..ui.actions import Play
from ..ui.blocks import Sheet
from ..ui.chrome import spoken
from ..ui.double_taps import PRESSING_KEYS, DoubleTapFilter, Target
from ..ui.events import Activate, Answer, Cancel, Focus, Key, Press, Release
from ..ui.gestures import Controls, Input, Position, move_of
from ..ui.result import Reveal
from ..ui.scene import Cue, Scene
from ..ui.table import Intent, Lift, Refuse
from .actions import perform
from .mode import Mode
from .stage import Stage


class InputRouter:
    def __init__(self, stage: Stage) -> None:
        self.controls = Controls()
        self._stage = stage
        self._double_taps = DoubleTapFilter()
        self._doubled = False  # whether the latest press was the second half of a double tap
        self._sheet: Sheet | None = None  # the sheet now on the screen
        self._mode: Mode | None = None
        self._state: object = None

    @property
    def busy(self) -> bool:
        """Whether the player is pressing or holding something, or reading what would fit."""
        return bool(self.controls.grip or self.controls.held)

    def watch(self, mode: Mode | None) -> None:
        """Call after every change, to let go of a card that may no longer be there."""
        controls, before = self.controls, self._mode
        if mode is not before:
            controls.reveal = Reveal()
            if mode and before and mode.game is before.game:
                controls.leave_buttons()
            else:
                controls.pointer = ""
        if self._stage.covered or mode is not before:
            self.let_go()
        elif mode and mode.state != self._state:
            controls.put_back()
        self._mode, self._state = mode, mode and mode.state
        if mode:
            self._follow_result(mode, old_news=mode is not before)

    def shown(self, sheet: Sheet | None) -> None:
        """Call after each frame, with the sheet that is now on the screen."""
        self._sheet = sheet
        self._double_taps.shown(time.monotonic())

    def let_go(self) -> None:
        self.controls.cancel()
        self.controls.put_back()

    def admits(self, answer: Answer) -> bool:
        """Whether the player meant this answer to the open sheet."""
        if not answer.pressed:
            self._double_taps.forget()
        return not (answer.pressed and self._doubled)

    def take(self, event: Input | Cancel, scene: Scene, mode: Mode | None) -> None:
        stage = self._stage
        if isinstance(event, Cancel):
            self.controls.cancel(event.pointer)
            self._double_taps.forget()
            return
        at = Position(scene, mode.game.table, mode.state) if mode and not stage.covered else None
        self._listen(event, at)
        if not (mode and at) or self._takes_result(event, scene):
            return
        on_place = isinstance(event, Press) and scene.control_at(event.x, event.y) in scene.places
        if on_place and not self._doubled:
            stage.attended = True
            if mode.busy:
                mode.interrupt()
                return
        held = self.controls.held
        if intent := self.controls.read(event, at, self._doubled):
            self._carry_out(mode, intent, scene, held)
        if (grip := self.controls.grip) and grip.offset:
            self._double_taps.forget()

    def _follow_result(self, mode: Mode, old_news: bool) -> None:
        """Reveal the result, with a sound for each star. Then announce it, and focus its button."""
        stage, reveal = self._stage, self.controls.reveal
        step, told = reveal.step, reveal.panel if reveal.complete else None
        reveal.follow(mode.result_panel(), stage.clock.now, old_news)
        if (panel := reveal.panel) and reveal.complete:
            if not told or told.spoken != panel.spoken:
                stage.host.announce(panel.spoken)
            if panel.main and (not told or self.controls.pointer == told.main):
                self.controls.pointer = panel.main
        elif reveal.step > max(1, step):
            stage.signal("lift", 10)

    def _takes_result(self, event: Input, scene: Scene) -> bool:
        """Use a press to skip the reveal or end the celebration. Returns whether it was used."""
        reveal = self.controls.reveal
        match event:
            case Press(x, y):
                control = scene.control_at(x, y)
            case Key(name) if name in PRESSING_KEYS or (name == "escape" and reveal.celebrating):
                control = None if name == "escape" else scene.control(scene.pointer)
            case Activate(name):
                control = scene.control(name)
            case _:
                return False
        if not reveal.panel or self._doubled or (control and control.action):
            return False
        if not reveal.complete:
            reveal.skip()
        elif reveal.celebrating:
            reveal.celebrating = False
        else:
            return False
        return True

    def _view(self) -> object:
        if self._stage.covered and self._sheet:
            return self._sheet.name, self._sheet.buttons
        return self._mode, self._mode and self._mode.busy, self.controls.reveal.complete

    def _listen(self, event: Input, at: Position | None) -> None:
        """Feed the double-tap filter, and record whether this press is the second half of one."""
        match event:
            case Key(repeat=True):
                self._doubled = True
                self._double_taps.felt(event.time)
            case Press() | Key():
                key = event.name if isinstance(event, Key) else ""
                target = Target(
                    self._view(),
                    at.scene if at else None,
                    bool(at and at.stock_draws),
                    move_of(key, at, self.controls.pointer) if at else None,
                    ended=self.controls.reveal.panel is not None,
                )
                self._doubled = self._double_taps.ignores(event, target)
            case Release():
                self._double_taps.felt(event.time)
            case Activate():
                self._doubled = False
                self._double_taps.forget()
            case Focus(name) if name != self.controls.pointer:
                self._double_taps.forget()

    def _carry_out(self, mode: Mode, intent: Intent, scene: Scene, was_held: str) -> None:
        stage = self._stage
        listed = mode.game.table.candidates(mode.state, self.controls.held)
        aside = spoken(listed) if listed else ""
        match intent:
            case Play() | Refuse() | Lift() if self.controls.reveal.panel and not listed:
                self.controls.put_back()  # Show no refusal over a result.
            case Play() if mode.busy:
                mode.interrupt()
            case Play(move):
                try:
                    mode.play(move)
                except Refused as refusal:
                    self._refuse(str(refusal))
            case Refuse():
                self._refuse(intent.reason, aside)
            case Lift(place, prompt):
                stage.toast = None
                control = scene.control(place or was_held)
                told = _("Selected: {place}.") if place else _("Put back: {place}.")
                stage.host.announce(
                    sentences(told.format(place=control.label if control else ""), aside)
                )
                if place:
                    stage.signal("lift", 5)
                if prompt:
                    stage.say(prompt)
            case action:
                perform(stage, mode, action)

    def _refuse(self, reason: str, aside: str = "") -> None:
        stage = self._stage
        stage.say(reason, aside)
        stage.signal("refuse", 25)
        stage.cues.append(Cue("shake", self.controls.pointer))
