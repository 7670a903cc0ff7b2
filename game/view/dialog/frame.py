"""A whole sheet laid out on its card: a fixed head and foot, with a body that scrolls between."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from ...ui import blocks
from ...ui.actions import Do
from ...ui.blocks import Block, Sheet
from ...ui.scene import Box
from . import cells, examples, numbers, widgets, words
from .page import TARGET, Page, Style, Target
from .theme import DialogStyle

CORNER = 20


class Stop(NamedTuple):
    """A target, and the page that it is on."""

    page: Page
    target: Target


class Frame(NamedTuple):
    card: Box  # in the window
    head: Page
    body: Page
    foot: Page

    @property
    def view(self) -> Box:
        """The part of the card in which the body shows."""
        return Box(0, self.head.y, self.card.w, self.card.h - self.head.y - self.foot.y)

    @property
    def overflow(self) -> float:
        hidden = self.body.y - self.view.h
        return hidden if hidden > 0.5 else 0

    @property
    def stops(self) -> list[Stop]:
        """Every target, in Tab order."""
        pages = self.head, self.body, self.foot
        return [Stop(page, target) for page in pages for target in page.targets]

    def top(self, page: Page, scroll: float) -> float:
        """Where a page starts on the card."""
        if page is self.body:
            return self.view.y - scroll
        return self.view.bottom if page is self.foot else 0

    def box(self, stop: Stop, scroll: float) -> Box:
        """Where a target is on the card."""
        return stop.target.box.moved(0, self.top(stop.page, scroll))

    def thumb(self, scroll: float) -> Box:
        """The scrollbar's handle, on the card. There is one only if the body overflows."""
        track = self.view.inset(0, 12)
        length = max(32, track.h * self.view.h / self.body.y)
        y = track.y + (track.h - length) * scroll / self.overflow
        return Box(self.card.w - 11, y, 6, length)


def lay_out(sheet: Sheet, dialog_style: DialogStyle, window: Box, least_height: float) -> Frame:
    gutter = 24 if window.w > 400 else 16
    width = min(464, window.w - 16)
    head, body, foot = (Page(dialog_style, gutter, width - 2 * gutter) for _ in range(3))

    if sheet.picture and window.h > 480:
        band = Box(0, 0, width, round(min(144, 0.17 * window.h)))
        head.picture(f"landscapes/{sheet.picture}", band, band._replace(h=2 * band.h), CORNER)
        head.y = band.h
    _title(head, sheet)
    body.y = 6
    _flow(body, sheet.blocks)
    body.y += 8 if sheet.buttons else gutter
    if sheet.toast:
        foot.y = 12
        words.heading(foot, sheet.toast)
        foot.y += 12
    if sheet.buttons:
        foot.y = foot.y or 12
        widgets.buttons(foot, sheet.buttons)
        foot.y += gutter

    wanted = max(least_height, head.y + body.y + foot.y)
    height = min(wanted, 832, window.h - (48 if window.h > 560 else 16))
    return Frame(window.centred(width, height), head, body, foot)


def _title(page: Page, sheet: Sheet) -> None:
    indent = TARGET - 12 if sheet.back else 0
    title = page.wrap(sheet.title, Style(24, page.theme.ink, True, 1.15), page.width - indent - 32)
    page.y += 12
    strip = page.take(max(TARGET, title.height))
    page.y += 6
    if sheet.back:
        widgets.icon_button(page, "back", sheet.back, strip._replace(w=20))
    page.write(title, strip.moved(indent, 0))
    if sheet.layout != "home":
        widgets.icon_button(page, "close", Do.DISMISS, strip._replace(x=strip.right - 20, w=20))


def _flow(page: Page, parts: Sequence[Block]) -> None:
    for before, block in zip((None, *parts), parts, strict=False):
        page.y += _gap(before, block)
        _block(page, block)


def _gap(before: Block | None, block: Block) -> float:
    match before, block:
        case (None, _) | (blocks.Switch(), blocks.Switch()):
            return 0
        case (blocks.Heading(), _) | (blocks.Choice(), blocks.Text(style="note")):
            return 6
        case _, blocks.Heading() | blocks.Grid():
            return 20
    return 14


def _block(page: Page, block: Block) -> None:
    match block:
        case blocks.Heading():
            words.heading(page, block.text)
        case blocks.Text():
            words.text(page, block)
        case blocks.Hyperlink():
            words.text(page, blocks.Text(block.label))
        case blocks.Menu(items, across=True):
            widgets.buttons(page, tuple(blocks.Button(item.label, item.action) for item in items))
        case blocks.Menu():
            widgets.menu(page, block)
        case blocks.Switch():
            widgets.switch(page, block)
        case blocks.Choice():
            widgets.choice(page, block)
        case blocks.Field():
            widgets.field(page, block)
        case blocks.Figures():
            numbers.figures(page, block)
        case blocks.Grid():
            numbers.grid(page, block)
        case blocks.Gauges():
            words.text(page, blocks.Text("\n".join(gauge.spoken for gauge in block.gauges)))
        case blocks.Examples():
            examples.examples(page, block)
        case blocks.Button():
            widgets.buttons(page, (block,))
        case blocks.Gallery():
            cells.gallery(page, block)
        case blocks.Cells():
            cells.cells(page, block)
        case blocks.Stepper():
            cells.stepper(page, block)
        case blocks.Climb():
            cells.climb(page, block)
        case blocks.Goals():
            words.goals(page, block)
        case blocks.Mosaic():
            if block.stars:  # with none, the caption speaks of a picture that is not drawn here
                words.text(page, blocks.Text(block.caption))
        case blocks.Group():
            _flow(page, block.blocks)
        case _:
            assert_never(block)
