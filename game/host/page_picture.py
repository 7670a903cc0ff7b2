"""The table's picture, on the canvas of the site's page.

This is the only way from the site's host to pygame, and it is taken late. The game begins before
the page has loaded pygame, so a start on a sheet does not wait for it; and the rest of the host can
be in the snapshot (see page_start.py).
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

# web/page/canvas.js: from the screen's pixels, its width, and the area to copy.
Copier = Callable[..., None]


class PagePicture:
    copier: ClassVar[Copier | None] = None  # the page gives it once it has loaded pygame

    def __init__(self, title: Callable[[], str]) -> None:
        self._title = title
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
            PagePicture.copier(screen.get_view("0"), screen.width, *(area or screen.get_rect()))

    @cached_property
    def _painter(self) -> "Painter":
        import pygame

        from ..view.painter import Painter

        # Not pygame.init(), whose mixer would take a share of a core for ever.
        pygame.display.init()
        pygame.font.init()
        return Painter()

    def _surface(self, viewport: Viewport) -> "Surface":
        import pygame

        width, height = (max(1, round(side * viewport.ratio)) for side in viewport[:2])
        if not self._screen or self._screen.size != (width, height):
            pygame.display.set_caption(self._title())  # set_mode would reset the page's title.
            self._screen = pygame.display.set_mode((width, height))
        return self._screen
