"""The whole game on real pygame, with events handed straight to it."""

import time
from contextlib import contextmanager

import pygame
import pytest

from benchmarks.taps import taps_for
from game.host.desktop import DesktopHost
from game.host.desktop.store import desktop_stores
from game.play import stack
from game.play.app import App
from game.ui.actions import Action, Do
from game.ui.events import (
    Activate,
    Answer,
    Back,
    Drag,
    Key,
    Link,
    Press,
    Release,
    StorageChanged,
    Viewport,
)


def actions_in(part):
    if isinstance(part, Action):
        yield part
    elif isinstance(part, tuple):
        for inner in part:
            yield from actions_in(inner)


def words_in(part):
    """All the text of a sheet."""
    if isinstance(part, tuple):
        return " | ".join(filter(None, map(words_in, part)))
    return part if type(part) is str else ""


class Seat:
    def __init__(self, host, address, viewport, resume_point=""):
        self.host = host
        self.app = App(host, viewport, Link(address, resume_point))
        self.stage = self.app.stage
        self.app.frame()

    def send(self, *events):
        for event in events:
            self.app.handle(event)
            self.app.frame()

    def centre(self, name):
        return self.app.scene.control(name).box.centre

    def tap(self, *names):
        for name in names:
            self.send(Press(*self.centre(name)), Release(*self.centre(name)))

    def drag(self, source, target):
        end = self.centre(target) if isinstance(target, str) else target
        self.send(Press(*self.centre(source)), Drag(*end), Release(*end))

    def keys(self, *names):
        self.send(*map(Key, names))

    def answer(self, action, **fields):
        """Press the open sheet's button of this name, which must be there."""
        offered = {str(each): each for each in (Do.DISMISS, Do.BACK, *actions_in(self.sheet))}
        self.send(Answer(offered[str(action)], fields))

    def back(self):
        """The browser's Back."""
        self.send(Back(1, {}))

    def choose(self, *actions):
        """Something from the menu."""
        self.send(Activate("menu"))
        for action in actions:
            self.answer(action)

    def play(self, moves):
        before = self.mode.state
        self.tap(*taps_for(self.mode.game, before, moves))
        assert self.mode.state == before.after(moves)

    def rush(self, moves):
        """Make moves without tapping or drawing, which is quicker, and let any result come."""
        for move in moves:
            self.mode.play(move)
        self.send(StorageChanged(local=False))
        self.think()
        self.wait(3)
        self.wait(3)
        return self

    def reloaded(self):
        self.host.stores = desktop_stores()
        return Seat(self.host, "", self.stage.viewport, stack.written(self.stage.stack))

    def wait(self, seconds):
        """Let the game's clock run on, if it is running."""
        self.stage.clock._banked += seconds * self.stage.clock.running
        self.app.frame()

    def think(self):
        while self.mode and self.mode.thinking:
            self.app.frame()

    @property
    def mode(self):
        return self.app.mode

    @property
    def attempt(self):
        return self.mode.attempt

    @property
    def moves(self):
        return self.attempt.played

    @property
    def sheet(self):
        return self.app.sheet

    @property
    def words(self):
        return " | ".join(caption.text for caption in self.app.scene.captions)

    @property
    def panel(self):
        return self.mode.result_panel()

    @property
    def sheet_words(self):
        return words_in(self.sheet)

    @property
    def summary(self):
        return self.stage.journal.summary(self.attempt.rules)


@pytest.fixture
def sit(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    hosts = []

    def sit_at(address="", warned=True, resume_point=""):
        hosts.append(DesktopHost())
        seated = Seat(hosts[-1], address, Viewport(390, 844), resume_point)
        seated.stage.journal.choose(warned=warned, sound=False)
        return seated

    yield sit_at
    for host in hosts:
        host.window.native.destroy()
    pygame.event.clear()


@pytest.fixture
def another_device(tmp_path, monkeypatch):
    """A window that is opened `with another_device()` has a data folder of its own."""

    @contextmanager
    def elsewhere(name="another"):
        with monkeypatch.context() as patch:
            patch.setenv("XDG_DATA_HOME", str(tmp_path / name))
            yield

    return elsewhere


@pytest.fixture
def sleep(monkeypatch):
    """`sleep()` moves the calendar on a day, or by so many."""

    def days_pass(days=1):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + days * 24 * 3600)

    return days_pass
