"""A window, and the picture in it: the table, its words, and any dialog."""

from abc import ABC, abstractmethod

import pygame

from ...ui.events import Viewport
from ...ui.scene import Byline, Writing
from ...view.dialog import lettering
from ...view.dialog.dialog import Dialog
from ...view.dialog.paint import paint
from ...view.words import stamps


class Window(ABC):
    def __init__(self) -> None:
        pygame.display.init()
        pygame.font.init()
        self.table = pygame.Surface((0, 0))

    @property
    @abstractmethod
    def viewport(self) -> Viewport: ...

    @abstractmethod
    def screen(self) -> pygame.Surface:
        """The window's own pixels, at its present size."""

    @abstractmethod
    def flip(self) -> None: ...

    def surface(self, viewport: Viewport) -> pygame.Surface:
        if self.table.size != pixels(viewport):
            self.table = pygame.Surface(pixels(viewport), depth=32)
        return self.table

    def compose(
        self, words: tuple[Writing, ...], byline: Byline | None, dialog: Dialog | None
    ) -> None:
        screen = self.screen()
        screen.blit(self.table)
        ratio = self.viewport.ratio
        for writing in words:
            screen.fblits(stamps(*writing, ratio))
        if byline:
            _sign(screen, byline, ratio)
        if dialog:
            paint(screen, dialog)
        self.flip()


def pixels(viewport: Viewport) -> tuple[int, int]:
    return round(viewport.width * viewport.ratio), round(viewport.height * viewport.ratio)


def _sign(screen: pygame.Surface, byline: Byline, ratio: float) -> None:
    size, box = max(1, round(byline.size * ratio)), byline.box
    text = lettering.truncated(byline.text, box.w * ratio, size)
    line = lettering.line(text, size, byline.colour)
    screen.blit(line, line.get_rect(midleft=(round(box.x * ratio), round(box.centre[1] * ratio))))
