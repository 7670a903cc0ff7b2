"""A part of a sheet, laid out: what to draw, and what can be pressed. Lengths are in units."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame

from ...ui.actions import Action
from ...ui.scene import Box
from .. import shapes
from . import lettering
from .theme import DialogStyle

TARGET = 44  # the least height of anything that is pressed
RADIUS = 14
LEFT, CENTRE = 0, 0.5


class Style(NamedTuple):
    size: float
    colour: str
    bold: bool = False
    leading: float = 1.3


class Paragraph(NamedTuple):
    lines: tuple[str, ...]
    style: Style

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.size * self.style.leading


class Target(NamedTuple):
    """Something that takes the focus: a button with its action, or a field with its name."""

    box: Box
    action: Action | None
    radius: float = 12
    primary: bool = False
    ring: float = 5  # how far outside the box its focus ring reaches
    field: str = ""


class Page:
    """Blocks are added from the top down, each starting at `y` and moving it past itself."""

    def __init__(self, dialog_style: DialogStyle, left: float, width: float) -> None:
        self.dialog_style = dialog_style
        self.theme = dialog_style.theme
        self.left = left
        self.width = width
        self.y = 0.0
        self.sprites: list[tuple[pygame.Surface, tuple[int, int]]] = []
        self.targets: list[Target] = []

    def take(self, height: float) -> Box:
        """The next strip, at the page's full width."""
        self.y += height
        return Box(self.left, self.y - height, self.width, height)

    def pixels(self, length: float) -> int:
        return round(length * self.dialog_style.scale)

    def rect(self, box: Box) -> pygame.Rect:
        left, top = self.pixels(box.x), self.pixels(box.y)
        size = max(1, self.pixels(box.right) - left), max(1, self.pixels(box.bottom) - top)
        return pygame.Rect((left, top), size)

    def measure(self, text: str, style: Style) -> float:
        return lettering.width(text, self.pixels(style.size), style.bold) / self.dialog_style.scale

    def wrap(self, text: str, style: Style, room: float) -> Paragraph:
        """Break at spaces, and inside a word only if it is too long for a line of its own."""
        room += 0.01  # so that text fits the width that it was measured at
        lines: list[str] = []
        for given in text.splitlines():
            lines.append("")
            for word in re.findall(r"[^ ]+ *| +", given):
                fits = self.measure(word.rstrip(), style) <= room
                for piece in [word] if fits else lettering.clusters(word):
                    if lines[-1] and self.measure((lines[-1] + piece).rstrip(), style) > room:
                        lines.append("")
                    lines[-1] += piece
        return Paragraph(tuple(line.rstrip() for line in lines), style)

    def write(self, paragraph: Paragraph, box: Box, align: float = LEFT) -> None:
        """Set a paragraph half-way down a box."""
        size, colour, bold, leading = paragraph.style
        top = box.centred(box.w, paragraph.height).y
        for index, text in enumerate(paragraph.lines):
            line = lettering.line(text, self.pixels(size), colour, bold)
            x = self.pixels(box.x + align * box.w) - round(align * line.width)
            y = self.pixels(top + (index + 0.5) * size * leading) - line.height // 2
            self.sprites.append((line, (x, y)))

    def label(self, text: str, style: Style, box: Box, align: float = CENTRE) -> None:
        self.write(Paragraph((text,), style), box, align)

    def stack(self, paragraphs: list[Paragraph], box: Box, align: float = LEFT) -> None:
        """Set paragraphs one under another, together half-way down a box."""
        y = box.centred(box.w, sum(paragraph.height for paragraph in paragraphs)).y
        for paragraph in paragraphs:
            self.write(paragraph, Box(box.x, y, box.w, paragraph.height), align)
            y += paragraph.height

    def flow(self, text: str, style: Style) -> None:
        """Add a paragraph at the page's full width."""
        paragraph = self.wrap(text, style, self.width)
        self.write(paragraph, self.take(paragraph.height))

    def fill(self, box: Box, colour: str, radius: float = 0) -> None:
        rect = self.rect(box)
        self.sprites.append((shapes.rounded(rect.size, self.pixels(radius), colour), rect.topleft))

    def stroke(self, box: Box, colour: str, radius: float, line: float = 1) -> None:
        rect = self.rect(box)
        outline = shapes.outline(rect.size, self.pixels(radius), self.pixels(line), colour)
        self.sprites.append((outline, rect.topleft))

    def place(self, surface: pygame.Surface, box: Box) -> None:
        """Put something ready-made at the centre of a box."""
        self.sprites.append((surface, surface.get_rect(center=self.rect(box).center).topleft))

    def icon(self, name: str, size: float, colour: str, box: Box) -> None:
        self.place(shapes.icon(name, self.pixels(size), colour), box)

    def picture(self, name: str, box: Box, within: Box, radius: float) -> None:
        """A picture from assets/art, cut to the round corners of the panel that it lies on."""
        rect, panel = self.rect(box), self.rect(within)
        picture = art(name, rect.size).copy()
        mask = shapes.rounded(panel.size, self.pixels(radius), "white")
        offset = panel.x - rect.x, panel.y - rect.y
        picture.blit(mask, offset, special_flags=pygame.BLEND_RGBA_MULT)
        self.sprites.append((picture, rect.topleft))


def side_by_side(box: Box, widths: list[float], gap: float = 0) -> list[Box]:
    """Boxes that fill a box from left to right, sharing the spare width equally."""
    spare = (box.w - sum(widths) - gap * (len(widths) - 1)) / max(1, len(widths))
    boxes, x = [], box.x
    for width in widths:
        boxes.append(Box(x, box.y, width + spare, box.h))
        x += width + spare + gap
    return boxes


@lru_cache(maxsize=8)
def art(name: str, size: tuple[int, int]) -> pygame.Surface:
    return shapes.svg(shapes.ART / f"{name}.svg", size)
