"""The home screen's tiles: three to a row where they fit, or else one under another."""

from collections.abc import Callable, Sequence

from ...ui.blocks import Block, Tile, Tiles
from ...ui.scene import WHITE, Box
from . import widgets
from .page import LEFT, TARGET, Page, Style, side_by_side

_PADDING = 12
_RADIUS = 16
_NARROWEST = 260
_ACROSS = 3

Flow = Callable[[Page, Sequence[Block]], None]


def tiles(page: Page, block: Tiles, flow: Flow) -> None:
    across = _ACROSS if page.width / _ACROSS >= _NARROWEST else 1
    band = 150 if across > 1 else 72
    for start in range(0, len(block.tiles), across):
        page.y += _PADDING if start else 0
        row = block.tiles[start : start + across]
        columns = side_by_side(page.take(0), [0] * across, _PADDING)
        bodies = [
            Page(page.dialog_style, box.x + _PADDING, box.w - 2 * _PADDING) for box in columns
        ]
        for tile, body in zip(row, bodies, strict=False):
            body.y = page.y + band + _PADDING
            flow(body, tile.blocks)
        height = max(body.y for body in bodies) + _PADDING - page.y
        for tile, column, body in zip(row, columns, bodies, strict=False):
            _frame(page, tile, column._replace(h=height), band)
            page.sprites += body.sprites
            page.targets += body.targets
        page.y += height


def _frame(page: Page, tile: Tile, box: Box, band: float) -> None:
    page.stroke(box, page.theme.line, _RADIUS)
    page.picture(f"tiles/{tile.picture}", box._replace(h=band), box, _RADIUS)
    foot = Box(box.x, box.y + band - TARGET - 14, box.w, TARGET).inset(_PADDING, 0)
    title = Style(22, WHITE, bold=True)
    plate = foot._replace(w=page.measure(tile.title, title) + 2 * _PADDING)
    page.fill(plate, "#141936b0", 12)
    page.label(tile.title, title, plate.inset(_PADDING, 0), LEFT)
    width = max(88, page.measure(tile.button.label, Style(16, WHITE, bold=True)) + 32)
    widgets.button(
        page, tile.button, foot._replace(x=foot.right - width, w=width), page.theme.paper
    )
