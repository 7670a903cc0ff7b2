"""Drawing an open dialog over the table."""

from functools import lru_cache

import pygame

from ...ui.scene import Box
from .. import shapes
from . import typed
from .dialog import Dialog
from .frame import CORNER, Stop
from .page import Page, art

_SHADOW = 48
_COARSE = 8  # a shadow is blurred at this fraction of its size, which is as smooth and far quicker


def paint(screen: pygame.Surface, dialog: Dialog) -> None:
    frame, theme = dialog.frame, dialog.dialog_style.theme
    pixels, card = frame.head.pixels, frame.head.rect(frame.card)
    if dialog.sheet.layout == "home":
        screen.blit(art("landscapes/mountain", screen.size))
    else:
        screen.blit(_veil(screen.size, tuple(card), pixels(_SHADOW), theme.veil))
    screen.blit(
        shapes.rounded(card.inflate(2, 2).size, pixels(CORNER) + 1, theme.line), card.move(-1, -1)
    )
    screen.blit(shapes.rounded(card.size, pixels(CORNER), theme.paper), card)

    view = frame.head.rect(frame.view).move(card.topleft)
    for page in (frame.body, frame.head, frame.foot):
        screen.set_clip(view if page is frame.body else card)
        top = card.y + pixels(frame.top(page, dialog.scroll))
        sprites = (*page.sprites, *_highlights(dialog, page).sprites)
        screen.fblits([(sprite, (card.x + x, top + y)) for sprite, (x, y) in sprites])
    screen.set_clip(None)
    screen.fblits(
        [(sprite, (card.x + x, card.y + y)) for sprite, (x, y) in _scrollbar(dialog).sprites]
    )


def _highlights(dialog: Dialog, page: Page) -> Page:
    """What changes without a new layout: the hover, the typed text and the focus ring."""
    over, theme = Page(dialog.dialog_style, page.left, page.width), page.theme
    if dialog.hover and dialog.hover.page is page and dialog.hover.target.action:
        target = dialog.hover.target
        over.fill(target.box, "#ffffff26" if target.primary else theme.hover, target.radius)
    for target in page.targets:
        stop = Stop(page, target)
        focused = stop == dialog.focus
        if target.field:
            field = pygame.Surface(over.rect(target.box).size, pygame.SRCALPHA)
            typed.draw(field, dialog.editors[target.field], dialog.dialog_style, focused)
            over.place(field, target.box)
        if focused and (dialog.ringed or target.field):
            colour = theme.danger if dialog.has_error(stop) else theme.accent
            ring = target.box.inset(-target.ring, -target.ring)
            over.stroke(ring, colour, target.radius + target.ring, 2 if target.field else 3)
    return over


def _scrollbar(dialog: Dialog) -> Page:
    """The thumb, and a rule at each end of the body that has more beyond it."""
    frame, theme = dialog.frame, dialog.dialog_style.theme
    over, view = Page(dialog.dialog_style, 0, frame.card.w), frame.view
    if dialog.scroll > 0:
        over.fill(view._replace(h=1), theme.line)
    if dialog.scroll < frame.overflow and frame.foot.y:
        over.fill(Box(0, view.bottom - 1, view.w, 1), theme.line)
    if frame.overflow:
        over.fill(frame.thumb(dialog.scroll), theme.edge, 3)
    return over


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int], card: tuple[int, ...], reach: int, colour: str) -> pygame.Surface:
    """The dimming of the table, with the card's shadow in it."""
    small = pygame.Surface((size[0] // _COARSE, size[1] // _COARSE), pygame.SRCALPHA)
    small.fill(colour)
    shadow = pygame.Rect([length // _COARSE for length in card]).move(0, reach // _COARSE // 3)
    small.fill(pygame.Color(colour).lerp("#080a1aff", 0.45), shadow)
    return pygame.transform.smoothscale(
        pygame.transform.gaussian_blur(small, reach // _COARSE), size
    )
