"""The window, and the picture in it: the table, a player's name, and any dialog."""

import os

import pygame

from ...ui.events import Viewport
from ...ui.scene import Byline
from ...view import shapes
from ...view.dialog import lettering
from ...view.dialog.dialog import Dialog
from ...view.dialog.paint import paint

TITLE = "Summit Solitaire"
SMALLEST = (320, 480)
_PREFERRED = (1180, 800)


class Window:
    def __init__(self) -> None:
        # Without this, Windows stretches a blurred picture over a dense screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        pygame.display.init()
        pygame.font.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        size = [
            max(least, min(wanted, round(0.85 * room)))
            for least, wanted, room in zip(SMALLEST, _PREFERRED, desktop, strict=True)
        ]
        self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.native.set_icon(shapes.svg(shapes.ART / "icon.svg", (128, 128)))
        self.table = pygame.Surface((0, 0))

    @property
    def viewport(self) -> Viewport:
        width, height = self.native.size
        return Viewport(width, height, self.native.get_surface().width / width)

    def surface(self, viewport: Viewport) -> pygame.Surface:
        size = round(viewport.width * viewport.ratio), round(viewport.height * viewport.ratio)
        if self.table.size != size:
            self.table = pygame.Surface(size, depth=32)
        return self.table

    def compose(self, byline: Byline | None, dialog: Dialog | None) -> None:
        screen = self.native.get_surface()
        screen.blit(self.table)
        if byline:
            _sign(screen, byline, self.viewport.ratio)
        if dialog:
            paint(screen, dialog)
        self.native.flip()


def _sign(screen: pygame.Surface, byline: Byline, ratio: float) -> None:
    pixels, box = max(1, round(byline.size * ratio)), byline.box
    text = lettering.truncated(byline.text, box.w * ratio, pixels)
    line = lettering.line(text, pixels, byline.colour)
    screen.blit(line, line.get_rect(midleft=(round(box.x * ratio), round(box.centre[1] * ratio))))
