"""The desktop's own window."""

import os

import pygame

from ...ui.events import Viewport
from ...view import shapes
from ..window.picture import Window

TITLE = "Summit Solitaire"
SMALLEST = (320, 480)
_PREFERRED = (1180, 800)


class NativeWindow(Window):
    def __init__(self) -> None:
        # Without this, Windows stretches a blurred picture over a dense screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        super().__init__()
        desktop = pygame.display.get_desktop_sizes()[0]
        size = [
            max(least, min(wanted, round(0.85 * room)))
            for least, wanted, room in zip(SMALLEST, _PREFERRED, desktop, strict=True)
        ]
        self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.native.set_icon(shapes.svg(shapes.ART / "icon.svg", (128, 128)))

    @property
    def viewport(self) -> Viewport:
        width, height = self.native.size
        return Viewport(width, height, self.native.get_surface().width / width)

    def screen(self) -> pygame.Surface:
        return self.native.get_surface()

    def flip(self) -> None:
        self.native.flip()
