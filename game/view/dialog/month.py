"""The calendar of daily deals."""

from ...ui.blocks import Calendar, Day
from ...ui.scene import Box
from . import widgets, words
from .page import TARGET, Page, Style, Target, side_by_side


def calendar(page: Page, block: Calendar) -> None:
    strip = page.take(TARGET)
    widgets.icon_button(page, "back", block.earlier.action, strip._replace(w=TARGET))
    page.label(block.title, words.heading_style(page), strip)
    widgets.icon_button(
        page, "next", block.later.action, strip._replace(x=strip.right - TARGET, w=TARGET)
    )
    for name, box in zip(block.weekdays, _week(page, 20), strict=True):
        page.label(name, Style(13, page.theme.muted), box)
    cells = [None] * block.first_column + list(block.days)
    for start in range(0, len(cells), 7):
        page.y += 4
        for day, box in zip(cells[start:], _week(page, TARGET), strict=False):
            if day:
                _day(page, day, box)
    for result, box in zip(("won", "played"), words.key(page, *block.key), strict=True):
        _pip(page, result, box)


def _week(page: Page, height: float) -> list[Box]:
    return side_by_side(page.take(height), [0] * 7, gap=4)


def _day(page: Page, day: Day, box: Box) -> None:
    theme = page.theme
    if day.action:
        page.fill(box, theme.well, 10)
        page.targets.append(Target(box, day.action, 10, ring=4))
    if day.today:
        page.stroke(box, theme.ink, 10, line=2)
    style = Style(16, theme.ink if day.action else theme.edge, day.today)
    page.label(str(day.number), style, box.moved(0, -6 if day.pips else 0))
    for index, pip in enumerate(day.pips):
        _pip(page, pip, box.moved(10 * index - 5 * (len(day.pips) - 1), 11))


def _pip(page: Page, result: str, box: Box) -> None:
    if result == "won":
        page.fill(box.centred(8, 8), page.theme.star, 4)
    elif result == "played":
        page.stroke(box.centred(8, 8), page.theme.accent, 4, line=2)
    else:
        page.fill(box.centred(3, 3), page.theme.edge, 1)
