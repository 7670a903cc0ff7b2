"""The blocks that stand side by side: numbered cells, the games' pictures, and a climb's camps."""

from ...ui.blocks import Cell, Cells, Climb, Gallery, Stepper
from ...ui.scene import Box
from . import widgets, words
from .page import CENTRE, RADIUS, TARGET, Page, Style, Target, side_by_side


def stepper(page: Page, block: Stepper) -> None:
    strip = page.take(TARGET)
    arrow = strip._replace(w=TARGET)
    widgets.icon_button(page, "back", block.earlier.action, arrow)
    page.label(block.title, words.heading_style(page), strip)
    widgets.icon_button(page, "next", block.later.action, arrow.moved(strip.w - TARGET, 0))


def cells(page: Page, block: Cells) -> None:
    if block.headings:
        for name, box in zip(block.headings, _row(page, block.columns, 20), strict=True):
            page.label(name, Style(13, page.theme.muted), box)
    padded = [None] * block.first_column + list(block.cells)
    for start in range(0, len(padded), block.columns):
        page.y += 4
        for cell, box in zip(padded[start:], _row(page, block.columns, TARGET), strict=False):
            if cell:
                _cell(page, cell, box)


def gallery(page: Page, block: Gallery) -> None:
    height = page.width / len(block.items) * 5 / 6
    for item, box in zip(block.items, _row(page, len(block.items), height + 56), strict=True):
        page.fill(box, page.theme.well, RADIUS)
        page.picture(f"tiles/{item.icon}", box._replace(h=height), box, RADIUS)
        _caption(page, item.label, item.detail, box._replace(y=box.y + height, h=56))
        page.targets.append(Target(box, item.action, RADIUS, ring=3))


def climb(page: Page, block: Climb) -> None:
    for camp, box in zip(block.camps, _row(page, len(block.camps), 80), strict=True):
        page.fill(box, page.theme.mark if camp.current else page.theme.well, RADIUS)
        _caption(page, camp.label, camp.detail, box._replace(h=54))
        words.stars(page, camp.marks, box.moved(0, 22))


def _row(page: Page, count: int, height: float) -> list[Box]:
    return side_by_side(page.take(height), [0] * count, gap=4)


def _caption(page: Page, label: str, detail: str, box: Box) -> None:
    lines = (
        (label, Style(16, page.theme.ink, True)),
        (detail, Style(12, page.theme.muted, False, 1)),
    )
    page.stack([page.wrap(text, style, box.w - 4) for text, style in lines], box, CENTRE)


def _cell(page: Page, cell: Cell, box: Box) -> None:
    theme = page.theme
    plain = (theme.well, theme.ink) if cell.action else (theme.paper, theme.muted)
    marked = {"done": (theme.accent, theme.paper), "gold": (theme.gold, theme.night)}
    ground, ink = marked.get(cell.state, plain)
    page.fill(box, ground, 10)
    if cell.action:
        page.targets.append(Target(box, cell.action, 10, ring=4))
    if cell.current:
        page.stroke(box, theme.ink, 10, line=2)
    page.label(cell.label, Style(16, ink, cell.current), box.moved(0, -7 if cell.state else 0))
    if cell.stars:
        page.icon("star-filled", 12, ink, box.moved(-5, 10))
        page.label(str(cell.stars), Style(12, ink, bold=True), box.moved(6, 10))
    elif cell.state:
        page.icon("check" if cell.state == "done" else "star-filled", 12, ink, box.moved(0, 10))
