"""The blocks that are only words."""

from ...ui.blocks import Goals, Text
from ...ui.scene import Box
from .page import Page, Style


def heading_style(page: Page) -> Style:
    return Style(18, page.theme.accent, bold=True, leading=1.375)


def heading(page: Page, words: str) -> None:
    page.flow(words, heading_style(page))


def text(page: Page, block: Text) -> None:
    match block.style:
        case "body":
            page.flow(block.text, Style(16, page.theme.ink, leading=1.375))
        case "lead" | "copy":
            page.flow(block.text, Style(19, page.theme.ink))
        case "triumph":
            page.flow(block.text, Style(20, page.theme.accent, bold=True))
        case "note":
            page.flow(block.text, Style(14, page.theme.muted, leading=1.375))
        case "error":
            error(page, block.text)


def error(page: Page, words: str) -> None:
    paragraph = page.wrap(words, Style(16, page.theme.danger, leading=1.375), page.width - 13)
    box = page.take(paragraph.height)
    page.fill(box._replace(w=3), page.theme.danger)
    page.write(paragraph, box.moved(13, 0))


def stars(page: Page, marks: tuple[bool, ...], box: Box) -> None:
    """Draw stars side by side, in the middle of a box."""
    for index, earned in enumerate(marks):
        icon, colour = ("star-filled", page.theme.star) if earned else ("star", page.theme.edge)
        page.icon(icon, 20, colour, box.moved(22 * (index - (len(marks) - 1) / 2), 0))


def goals(page: Page, block: Goals) -> None:
    for label, earned in zip(block.labels, block.marks, strict=True):
        paragraph = page.wrap(label, Style(14, page.theme.muted), page.width - 52)
        strip = page.take(paragraph.height + 4)
        stars(page, (earned,), strip._replace(w=52))
        page.write(paragraph, strip.moved(52, 0))
