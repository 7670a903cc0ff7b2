"""A player at the desktop host, whose hands are events posted to SDL's own queue."""

import asyncio

import pygame

from game.ui.events import Drag, Key, Press, Release
from game.ui.scene import Box, Scene


def scene(byline=None, dark=False):
    """A scene with only the fields that a desktop host reads."""
    blank = Scene(*[None] * len(Scene._fields))
    return blank._replace(words=(), byline=byline, dark=dark, four_colour=False)


class Player:
    """Each method returns what the game would be told."""

    def __init__(self, host):
        self.host = host

    @property
    def dialog(self):
        return self.host.sheets.dialog

    @property
    def focus(self):
        target = self.dialog.focus.target
        return target.action or target.field

    def heard(self):
        """With a dialog open, this leaves out the presses and keys that led to each answer."""
        presses = (Press, Drag, Release, Key) if self.dialog else ()
        told = asyncio.run(self.host.events(0))
        while pygame.event.peek():
            told += asyncio.run(self.host.events(0))
        return [event for event in told if not isinstance(event, presses)]

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def send(self, kind, **details):
        self.post(kind, **details)
        return self.heard()

    def keys(self, *names, mod=0):
        for name in names:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod)
            self.post(pygame.KEYUP, key=pygame.key.key_code(name), mod=mod)
        return self.heard()

    def type(self, text):
        return self.send(pygame.TEXTINPUT, text=text)

    def down(self, pos, button=pygame.BUTTON_LEFT, clicks=1):
        return self.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=button, clicks=clicks)

    def move(self, pos):
        return self.send(pygame.MOUSEMOTION, pos=pos)

    def up(self, pos, button=pygame.BUTTON_LEFT):
        return self.send(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def click(self, pos, clicks=1):
        return self.down(pos, clicks=clicks) + self.up(pos)

    def find(self, name) -> Box:
        """Where the button with this action, or the field with this name, is in the window."""
        stops = self.dialog.frame.stops
        return self.dialog.place_of(
            next(s for s in stops if name in (s.target.action, s.target.field))
        )

    def resize(self, width, height):
        self.host.window.native.size = width, height
        return self.heard()

    def screen(self):
        self.host.present()
        return self.host.window.native.get_surface()

    def picture(self):
        return pygame.image.tobytes(self.screen(), "RGB")
