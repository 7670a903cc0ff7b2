"""Piles that are laid open: their cards set out like lines of print beside the table.

The waste fills the tray from its start, and the stock runs to its end. So a card keeps its place
until it is drawn or played, and a plan made by eye stays where it was. The two cards that matter
next, the waste's top and the stock's, face each other, and each has a ring.
"""

from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

from ..core.cards import Card
from ..core.words import _
from .actions import Do
from .scene import GLASS, GOLD, ICE, Box, Caption, Face, Panel, Sprite, Words, Writing
from .table import Layout, OpenPiles, listed

_TITLE = 14  # points


class Tray(NamedTuple):
    piles: OpenPiles
    box: Box
    columns: int
    rest: Box  # of the table

    def added_to(self, layout: Layout) -> Layout:
        stock, waste, capacity = self.piles
        pad = 0.012 * max(self.box.w, self.box.h)
        title = 0 if waste is None else max(_TITLE, 3 * pad)
        inside = self.box.inset(pad, pad + title)
        cell = inside.left_part(inside.w / self.columns).upper_part(
            inside.h / ceil(capacity / self.columns)
        )
        cells = [
            cell.moved(index % self.columns * cell.w, index // self.columns * cell.h)
            for index in range(capacity)
        ]
        under, words, captions, box = [], [], [], self.box
        if waste:
            under += _chips(waste[::-1], cells[len(waste) - 1 :: -1], ICE, mark="lit")
            told = _("The waste, from the top: {cards}.").format(cards=listed(waste[::-1]))
            captions.append(Caption(told, box))
            line = inside.upper_part(title).moved(0, -title - pad / 2)
            words.append(Writing(Words(_("Waste"), 0.85 * title, ICE, True, "left"), line))
        if stock:
            first = cells[capacity - len(stock)]
            under += _chips(stock, cells[-len(stock) :], GOLD, mark="")
            if not title:  # the tray shrinks, a line at a time
                box = box.lower_part(box.bottom - first.y + pad)
            told = _("The stock, in order: {cards}.").format(cards=listed(stock))
            captions.append(Caption(told, box))
        if stock and title:
            line = inside.lower_part(title).moved(0, title + pad / 2)
            words.append(Writing(Words(_("To come"), 0.85 * title, GOLD, True, "right"), line))
        panel = [Sprite(Panel(GLASS, 2 * pad), box)] if under else []
        return layout._replace(
            under=(*layout.under, *panel, *under),
            words=tuple(words),
            captions=tuple(captions),
            buttons=tuple(each for each in layout.buttons if each[0].action is not Do.WASTE),
        )


def _chips(
    cards: Sequence[Card], cells: Sequence[Box], ring: str, mark: Literal["", "lit"]
) -> list[Sprite]:
    gap = 0.04 * min(cells[0].w, cells[0].h)
    sprites = [Sprite(Panel(ring, 4 * gap), cells[0].inset(-1.5 * gap, -1.5 * gap))]
    for card, cell in zip(cards, cells, strict=True):
        sprites.append(Sprite(Face(card, mark, bold=True), cell.inset(gap, gap)))
    return sprites


def make_tray(piles: OpenPiles, area: Box, left_handed: bool) -> Tray:
    """Along the foot of an upright table, or else down the side away from the piles."""
    gap = 0.015 * max(area.w, area.h)
    many = piles.capacity > 24
    titles = 0 if piles.waste is None else 2 * _TITLE
    if area.h > area.w:
        lines, columns = (3, 15) if many else (2, 12)
        line = min(0.11 * area.w, 42 + 0.033 * area.w)
        box = area.lower_part(lines * line + 0.7 * titles)
        return Tray(piles, box, columns, area.upper_part(area.h - box.h - gap))
    if area.h < 240:  # too short for nine lines
        box, columns = area.left_part(min(0.4 * area.w, area.h * 1.15)), 9 if many else 6
    else:
        columns = 5 if many else 4
        box = area.left_part(min(0.29 * area.w, 0.62 * area.h, 100 + 0.15 * area.w))
        box = box.centred(box.w, min(area.h, titles + (1.75 if many else 1.2) * box.w))
    rest = area.right_part(area.w - box.w - gap)
    if left_handed:
        box, rest = box.mirrored(area), rest.mirrored(area)
    return Tray(piles, box, columns, rest)
