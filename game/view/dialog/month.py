"""The calendar of daily deals."""

from ...ui.blocks import Calendar, Day
from ...ui.scene import Box
from . import widgets, words
from .page import TARGET, Page, Style, Target, side_by_side
from .theme import GOLD, NIGHT

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def calendar(page: Page, block: Calendar) -> None:
    strip = page.take(TARGET)
    widgets.icon_button(page, "back", block.earlier, strip._replace(w=TARGET))
    page.label(block.title, words.heading_style(page), strip)
    widgets.icon_button(page, "next", block.later, strip._replace(x=strip.right - TARGET, w=TARGET))
    for name, box in zip(_WEEKDAYS, _week(page, 20), strict=True):
        page.label(name, Style(13, page.theme.muted), box)
    cells = [None] * block.first_weekday + list(block.days)
    for start in range(0, len(cells), 7):
        page.y += 4
        for day, box in zip(cells[start:], _week(page, TARGET), strict=False):
            if day:
                _day(page, day, box)
    for result, box in zip(("won", "played"), words.key(page, "Won", "Played"), strict=True):
        _mark(page, result, page.theme.muted, box)


def _week(page: Page, height: float) -> list[Box]:
    return side_by_side(page.take(height), [0] * 7, gap=4)


def _day(page: Page, day: Day, box: Box) -> None:
    theme, won = page.theme, day.result == "won"
    ink = NIGHT if won else theme.ink if day.action else theme.edge
    if day.action:
        page.fill(box, GOLD if won else theme.well, 10)
        page.targets.append(Target(box, day.action, 10, ring=4))
    if day.today:
        page.stroke(box, theme.ink, 10, line=2)
    page.label(str(day.number), Style(16, ink, day.today), box.moved(0, -7 if day.result else 0))
    _mark(page, day.result, ink, box.moved(0, 9))


def _mark(page: Page, result: str, colour: str, box: Box) -> None:
    if result == "won":
        page.icon("check", 14, colour, box)
    elif result == "played":
        page.fill(box.centred(6, 6), colour, 3)
