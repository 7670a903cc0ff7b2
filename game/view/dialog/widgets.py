"""Buttons, menus, switches, choices and fields."""

from ...ui.actions import Action
from ...ui.blocks import Button, Choice, Field, Item, Menu, Switch
from ...ui.scene import Box
from . import words
from .page import CENTRE, LEFT, RADIUS, TARGET, Page, Paragraph, Style, Target, side_by_side

_ROW = 48
_ICON_COLUMN = 38


def button(page: Page, block: Button, box: Box) -> None:
    theme, ink = page.theme, page.theme.ink
    match block.style:
        case "primary":
            page.fill(box, theme.primary, 12)
            ink = theme.paper
        case "danger":
            page.stroke(box, theme.danger, 12)
            ink = theme.danger
        case "plain":
            page.fill(box, theme.well, 12)
            page.stroke(box, theme.line, 12)
    page.stack([page.wrap(block.label, Style(16, ink, True, 1.15), box.w - 16)], box, CENTRE)
    page.targets.append(Target(box, block.action, primary=block.style == "primary"))


def buttons(page: Page, blocks: tuple[Button, ...]) -> None:
    """Lay out buttons, as many to a row as fit."""
    style = Style(16, page.theme.ink, bold=True)
    widths = {block: page.measure(block.label, style) + 34 for block in blocks}
    rows: list[list[Button]] = []
    for block in blocks:
        if rows and sum(widths[other] + 8 for other in rows[-1]) + widths[block] <= page.width:
            rows[-1].append(block)
        else:
            rows.append([block])
    for index, row in enumerate(rows):
        page.y += 8 if index else 0
        boxes = side_by_side(page.take(_ROW), [widths[block] for block in row], gap=8)
        for block, box in zip(row, boxes, strict=True):
            button(page, block, box)


def icon_button(page: Page, icon: str, action: Action | None, box: Box) -> None:
    """Add a button that is only an icon. It is faint and inert if it has no action."""
    box = box.centred(TARGET, TARGET)
    page.icon(icon, 24, page.theme.muted if action else page.theme.line, box)
    if action:
        page.targets.append(Target(box, action, TARGET / 2, ring=0))


def menu(page: Page, block: Menu) -> None:
    indents = [14 + (_ICON_COLUMN if item.icon else 0) for item in block.items]
    wordings = [
        _wording(page, item, page.width - indent - 14)
        for item, indent in zip(block.items, indents, strict=True)
    ]
    panel = Box(page.left, page.y, page.width, sum(map(_row_height, wordings)))
    page.fill(panel, page.theme.well, RADIUS)
    for item, indent, wording in zip(block.items, indents, wordings, strict=True):
        row = page.take(_row_height(wording))
        if row.y > panel.y + 1:
            page.fill(row._replace(h=1), page.theme.paper)
        if item.icon:
            page.icon(item.icon, 24, page.theme.accent, row._replace(w=52))
        page.stack(wording, row.moved(indent, 0))
        page.targets.append(Target(row, item.action, RADIUS, ring=0))


def switch(page: Page, block: Switch) -> None:
    theme = page.theme
    wording = _wording(page, block, page.width - 62)
    row = page.take(_row_height(wording))
    page.stack(wording, row)
    track = Box(row.right - 48, row.y, 48, row.h).centred(48, 28)
    knob = track.centred(20, 20).moved(10 if block.on else -10, 0)
    if block.on:
        page.fill(track, theme.accent, 14)
        page.fill(knob, theme.paper, 10)
        page.icon("check", 16, theme.accent, knob)
    else:
        page.stroke(track, theme.edge, 14, line=2)
        page.fill(knob, theme.edge, 10)
    page.targets.append(Target(row.inset(-10, 0), block.action, RADIUS, ring=0))


def choice(page: Page, block: Choice) -> None:
    theme = page.theme
    if not block.quiet:
        _legend(page, block.label, theme.ink if block.enabled else theme.muted)
    strip = page.take(TARGET)
    page.fill(strip, theme.well, 12)
    plain = Style(16, theme.ink if block.enabled else theme.edge)
    chosen = Style(16, theme.paper if block.enabled else theme.edge, bold=True)
    widths = [
        page.measure(option.label, chosen) + 19
        if index == block.chosen
        else page.measure(option.label, plain)
        for index, option in enumerate(block.options)
    ]
    boxes = side_by_side(strip, widths)
    for index, (option, box) in enumerate(zip(block.options, boxes, strict=True)):
        if index == block.chosen:
            inside = box.centred(widths[index], box.h)
            page.fill(box, theme.accent if block.enabled else theme.line, 12)
            page.icon("check", 16, chosen.colour, inside._replace(w=16))
            page.label(option.label, chosen, inside.moved(19, 0), LEFT)
        else:
            page.label(option.label, plain, box)
        if block.enabled:
            page.targets.append(Target(box, option.action))


def field(page: Page, block: Field) -> None:
    """The label, the box and the error. What is typed changes too often to be laid out here."""
    _legend(page, block.label, page.theme.ink)
    box = page.take(_ROW)
    page.stroke(box, page.theme.danger if block.error else page.theme.edge, 12)
    page.targets.append(Target(box, None, ring=0, field=block.name))
    if block.error:
        page.y += 10
        words.error(page, block.error)


def _legend(page: Page, label: str, colour: str) -> None:
    if label:
        page.flow(label, Style(17, colour, leading=1.375))
        page.y += 6


def _wording(page: Page, row: Item | Switch, room: float) -> list[Paragraph]:
    return [
        page.wrap(row.label, Style(17, page.theme.ink, leading=1.25), room),
        page.wrap(row.detail, Style(14, page.theme.muted, leading=1.25), room),
    ]


def _row_height(wording: list[Paragraph]) -> float:
    return max(_ROW, sum(paragraph.height for paragraph in wording) + 14)
