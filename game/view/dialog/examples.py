"""Small cards that illustrate a rule."""

from ...core.cards import CARDS
from ...ui.blocks import Example, Examples
from ...ui.scene import Box
from .. import deck, shapes
from .page import RADIUS, Page, Style, side_by_side

_PADDING = 12
_CAPTION = 136  # the least width in which a caption goes beside its cards
# In widths of a card:
_HEIGHT, _GAP, _TYPE = 1.4, 0.08, 0.625


def examples(page: Page, block: Examples) -> None:
    for index, example in enumerate(block.examples):
        page.y += 8 if index else 0
        _example(page, example)


def _example(page: Page, example: Example) -> None:
    room = page.width - 2 * _PADDING
    card = min(36, 0.92 * room / max([1, *map(len, example.rows)]))
    sign = Style(card * _TYPE, page.theme.muted, bold=True)
    gap, step = card * _GAP, card * (_HEIGHT + _GAP)
    widths = [
        [card if code in CARDS or code == "_" else page.measure(code, sign) + 7 for code in row]
        for row in example.rows
    ]
    spans = [sum(row) + gap * (len(row) - 1) for row in widths]
    across, down = max(spans, default=0), len(spans) * step - gap

    beside = bool(example.title or example.caption) and room - across - 14 >= _CAPTION
    text_room = room - across - 14 if beside else room
    caption = [
        page.wrap(example.title, Style(16, page.theme.ink, bold=True), text_room),
        page.wrap(example.caption, Style(15, page.theme.muted), text_room),
    ]
    text = sum(paragraph.height for paragraph in caption)
    height = max(down, text) if beside else down + (text + 8 if text else 0)
    panel = page.take(height + 2 * _PADDING)
    page.fill(panel, page.theme.well, RADIUS)
    inside = panel.inset(_PADDING, _PADDING)
    if beside:
        cards = inside._replace(w=across).centred(across, down)
        page.stack(caption, inside.moved(across + 14, 0))
    else:
        cards = inside._replace(h=down)
        page.stack(caption, inside._replace(y=inside.bottom - text, h=text))

    for index, row in enumerate(example.rows):
        strip = Box(cards.centre[0] - spans[index] / 2, cards.y, spans[index], card * _HEIGHT)
        boxes = side_by_side(strip.moved(0, index * step), widths[index], gap)
        for code, box in zip(row, boxes, strict=True):
            _card(page, code, box, sign)


def _card(page: Page, code: str, box: Box, sign: Style) -> None:
    radius = 0.14 * box.w
    if card := CARDS.get(code):
        ink = deck.suit_colour(card.suit, page.dialog_style.four_colour)
        page.fill(box, deck.PAPER, radius)
        page.stroke(box, page.theme.night + "40", radius)
        page.label(card.numeral, sign._replace(colour=ink), box.moved(0, -0.27 * box.w))
        page.place(shapes.pip(card.suit, page.pixels(box.w / 2), ink), box.moved(0, 0.34 * box.w))
    elif code == "_":
        page.stroke(box, page.theme.edge, radius)
    else:
        page.label(code, sign, box)
