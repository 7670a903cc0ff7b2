"""The text in a field: where each of its characters lies, and drawing it. In pixels."""

import pygame

from . import lettering
from .editor import Editor
from .theme import DialogStyle

_SIZE = 20
_PADDING = 14


def index_at(editor: Editor, x: float, dialog_style: DialogStyle) -> int:
    """The caret's place nearest to a distance from the field's left edge."""
    x += editor.shift - _PADDING * dialog_style.scale
    return min(
        editor.boundaries, key=lambda index: abs(_offset(editor.text, index, dialog_style) - x)
    )


def draw(field: pygame.Surface, editor: Editor, dialog_style: DialogStyle, focused: bool) -> None:
    theme, thin = dialog_style.theme, max(1, round(1.5 * dialog_style.scale))
    pixels = round(_SIZE * dialog_style.scale)
    start, end = editor.span
    text, caret = editor.text, editor.caret
    if editor.composing:
        text = text[:start] + editor.composing + text[end:]
        caret = end = start + len(editor.composing)

    inside = field.get_rect().inflate(-2 * round(_PADDING * dialog_style.scale), 0)
    caret_x = _offset(text, caret, dialog_style)
    editor.shift = min(editor.shift, caret_x, max(0, lettering.width(text, pixels) - inside.w))
    editor.shift = max(editor.shift, caret_x - inside.w)
    origin = inside.x - editor.shift
    left, right = sorted(origin + _offset(text, index, dialog_style) for index in (start, end))
    band = pygame.Rect(left, 0, right - left, round(1.3 * pixels))
    band.centery = inside.centery

    field.set_clip(inside.inflate(2 * thin, 0))
    if editor.composing:
        field.fill(theme.ink, (band.x, band.bottom - thin, band.w, thin))
    elif focused:
        field.fill(pygame.Color(theme.paper).lerp(theme.accent, 0.3), band.clip(inside))
    field.blit(lettering.line(text, pixels, theme.ink), (origin, inside.centery - pixels))
    if focused:  # a caret that blinked would keep the window awake
        field.fill(theme.ink, (origin + caret_x, band.y, thin, band.h))
    field.set_clip(None)


def _offset(text: str, index: int, dialog_style: DialogStyle) -> int:
    pixels = round(_SIZE * dialog_style.scale)
    before = lettering.width(text[:index], pixels)
    return lettering.width(text, pixels) - before if lettering.reads_leftward(text) else before
