"""The table's picture, on the canvas of the site's page.

Only this module of the site's host imports pygame, and it does so on first use. So a start on a
sheet does not wait for pygame, and the rest of the host can be in the snapshot (see page_start.py).
pygame draws on a plain surface, which the page copies: opening a display would slow the start.
"""

import time
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from ..ui.events import Viewport
from ..ui.scene import Cue, Scene

if TYPE_CHECKING:
    from pygame import Rect, Surface

    from ..view.painter import Painter

# The function in web/page/canvas.js, which takes pixels, width, height and the area to copy.
Copier = Callable[..., None]
_CANVAS_MASKS = (0xFF, 0xFF00, 0xFF0000, 0)  # a canvas's byte order: red, green, blue


class PagePicture:
    copier: ClassVar[Copier | None] = None  # set by the page once pygame has loaded

    def __init__(self) -> None:
        self._next: tuple[Scene, Viewport] | None = None
        self._cues: list[Cue] = []
        self._screen: Surface | None = None

    def draw(self, scene: Scene, cues: Sequence[Cue], viewport: Viewport) -> None:
        self._next = scene, viewport
        self._cues += cues

    def paint(self) -> bool:
        if not PagePicture.copier:
            return False
        if self._next:
            (scene, viewport), cues = self._next, self._cues
            self._next, self._cues = None, []
            painter = self._painter
            painter.show(scene, cues, self._surface(viewport), viewport.ratio, time.monotonic())
        if area := self._painter.paint(time.monotonic()):
            self.present(area)
        return self._painter.busy

    def present(self, area: "Rect | None" = None) -> None:
        if (screen := self._screen) and PagePicture.copier:
            PagePicture.copier(screen.get_view("0"), *screen.size, *(area or screen.get_rect()))

    @cached_property
    def _painter(self) -> "Painter":
        from ..view.painter import Painter

        return Painter()

    def _surface(self, viewport: Viewport) -> "Surface":
        import pygame

        width, height = (max(1, round(side * viewport.ratio)) for side in viewport[:2])
        if not self._screen or self._screen.size != (width, height):
            self._screen = pygame.Surface((width, height), 0, 32, _CANVAS_MASKS)
        return self._screen
