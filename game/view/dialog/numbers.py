"""Figures and tables."""

from ...ui.blocks import Figures, Grid, Row
from ...ui.scene import Box
from . import words
from .page import CENTRE, LEFT, RADIUS, TARGET, Page, Style, Target, side_by_side

_LONGEST_WORD = 56  # a wider word is split, so that it does not widen its column


def figures(page: Page, block: Figures) -> None:
    large = Style(26, page.theme.ink, True, 1.2)
    for start in range(0, len(block.figures), 3):
        row = block.figures[start : start + 3]
        room = (page.width + 8) / len(row) - 16
        widest = max(page.measure(figure.value, large) for figure in row)
        fitted = large._replace(size=max(15, min(26, 0.95 * 26 * room / max(1, widest))))
        stacks = [
            [
                page.wrap(figure.value, fitted, room),
                page.wrap(figure.label, Style(13, page.theme.muted, leading=1.25), room),
            ]
            for figure in row
        ]
        heights = [value.height + label.height + 20 for value, label in stacks]
        page.y += 8 if start else 0
        boxes = side_by_side(page.take(max(heights)), [0] * len(row), gap=8)
        for stack, height, box in zip(stacks, heights, boxes, strict=True):
            page.fill(box, page.theme.well, RADIUS)
            page.stack(stack, box._replace(h=height), CENTRE)


def grid(page: Page, block: Grid) -> None:
    theme = page.theme
    size, padding = (15, 5) if page.width > 340 else (12, 3)
    head = Style(13 if page.width > 340 else 11, theme.muted)
    widths = _column_widths(page, block, Style(size, theme.ink, bold=True), head, padding)
    if block.caption:
        words.heading(page, block.caption)
    for name, box in zip(block.columns, side_by_side(page.take(28), widths), strict=False):
        page.label(name, head, box.inset(padding, 0), LEFT)
    for row in block.rows:
        style = Style(size, theme.ink, row.marked, 1.2)
        cells = [
            page.wrap(cell, style, width - 2 * padding)
            for cell, width in zip(row.cells, widths, strict=False)
        ]
        strip = page.take(max([TARGET, *(cell.height + 12 for cell in cells)]))
        if row.marked:
            page.fill(strip, theme.mark)
        page.fill(strip._replace(h=1), theme.line)
        boxes = side_by_side(strip, widths)
        for cell, box in zip(cells, boxes, strict=False):
            page.write(cell, box.inset(padding, 0))
        if row.button:
            link, box = Style(size, theme.accent, bold=True), boxes[-1].inset(padding, 0)
            page.label(row.button.label, link, box, LEFT)
            underline = Box(box.x, box.centre[1] + 8, page.measure(row.button.label, link), 1)
            page.fill(underline, theme.accent)
            page.targets.append(Target(boxes[-1], row.button.action, ring=2))


def _texts(row: Row) -> tuple[str, ...]:
    return (*row.cells, row.button.label) if row.button else row.cells


def _column_widths(page: Page, block: Grid, cell: Style, head: Style, padding: int) -> list[float]:
    """Size columns as a browser does: each gets its longest word, and a share of what is left."""
    count = max([len(block.columns), *(len(_texts(row)) for row in block.rows)])
    least = [page.measure(name, head) for name in block.columns]
    least += [0] * (count - len(least))
    most = least.copy()
    for row in block.rows:
        for index, text in enumerate(_texts(row)):
            whole = page.measure(text, cell)
            word = max(page.measure(word, cell) for word in text.split(" "))
            is_button = index == len(row.cells)
            least[index] = max(
                least[index], max(whole, 32) if is_button else min(word, _LONGEST_WORD)
            )
            most[index] = max(most[index], least[index], min(whole, page.width / 3))
    room = page.width - 2 * padding * count
    if sum(most) <= room:
        return [width * room / max(1, sum(most)) + 2 * padding for width in most]
    share = (room - sum(least)) / max(1, sum(most) - sum(least))
    return [low + (high - low) * share + 2 * padding for low, high in zip(least, most, strict=True)]
