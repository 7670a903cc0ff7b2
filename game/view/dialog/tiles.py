"""The chooser: pictures beside their words, or above them where the tiles fit side by side."""

from ...ui.blocks import Tile, Tiles
from ...ui.scene import Box
from . import widgets
from .page import TARGET, Page, Paragraph, Style, Target, side_by_side

_PADDING = 12
_RADIUS = 16
_NARROWEST = 160


def tiles(page: Page, block: Tiles) -> None:
    count = len(block.tiles)
    width = (page.width + _PADDING) / count - _PADDING
    if width >= _NARROWEST:
        band = min(144, width / 2 + 10)
        wordings = [_wording(page, tile, width) for tile in block.tiles]
        boxes = side_by_side(page.take(band + max(map(_height, wordings))), [0] * count, _PADDING)
        for tile, wording, box in zip(block.tiles, wordings, boxes, strict=True):
            words = Box(box.x, box.y + band, box.w, box.h - band)
            _tile(page, tile, wording, box, box._replace(h=band), words)
        return
    band = 0.32 * page.width
    for index, tile in enumerate(block.tiles):
        page.y += _PADDING if index else 0
        wording = _wording(page, tile, page.width - band)
        box = page.take(_height(wording))
        words = Box(box.x + band, box.y, box.w - band, box.h)
        _tile(page, tile, wording, box, box._replace(w=band), words)


def _wording(page: Page, tile: Tile, width: float) -> list[Paragraph]:
    room, theme = width - 2 * _PADDING, page.theme
    return [
        page.wrap(tile.title, Style(20, theme.ink, bold=True), room),
        page.wrap(tile.tagline, Style(14, theme.muted), room),
        Paragraph(("",), Style(4, theme.muted)),  # a little air
        *(page.wrap(fact, Style(14, theme.ink, bold=True), room) for fact in tile.facts),
    ]


def _height(wording: list[Paragraph]) -> float:
    return sum(paragraph.height for paragraph in wording) + TARGET + 32


def _tile(
    page: Page, tile: Tile, wording: list[Paragraph], box: Box, picture: Box, words: Box
) -> None:
    theme = page.theme
    page.fill(box, theme.well, _RADIUS)
    page.picture(tile.picture, picture, box, _RADIUS)
    if tile.current:
        badge = Box(box.x + 8, box.y + 8, 24, 24)
        page.stroke(box, theme.primary, _RADIUS, line=2)
        page.fill(badge, theme.primary, 12)
        page.icon("check", 18, theme.paper, badge)
    inside = words.inset(_PADDING, 10)
    page.stack(wording, inside._replace(h=sum(paragraph.height for paragraph in wording)))
    page.targets.append(Target(box, tile.action, _RADIUS, first=tile.current))
    extra = Box(inside.x, box.bottom - _PADDING - TARGET, inside.w, TARGET)
    widgets.button(page, tile.extra, extra, theme.paper)
