"""A stock and a waste: on the table, in words and in a terminal."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..core.cards import Card
from ..core.words import _, ngettext
from .scene import SOLID, Back, Box, Control, Face, Number, Panel, Piece, Slot, Sprite
from .table import Layout, printed


class Piles(NamedTuple):
    stock: Box
    waste: Box
    by_stock: Box  # room for a button
    by_waste: Box


def lay_piles(
    at: Piles,
    card_size: Box,
    stock: Sequence[Card],
    waste: Sequence[Card],
    back: Back,
    marked: Collection[Card],
    turned_up: Face | None = None,
) -> Layout:
    """A layout with the two piles, for a game to add its rows to.

    Cards that are `marked` can be played. `turned_up` is the stock's top card, if it shows.
    """
    top, first = waste[-1] if waste else None, turned_up.card if turned_up else None
    places = [
        Control("stock", at.stock, _stock_label(len(stock), first, first in marked), card=first),
        Control("waste", at.waste, _waste_label(len(waste), top, top in marked), card=top),
    ]
    backs = [(card, turned_up if turned_up and card == first else back) for card in reversed(stock)]
    faces = [(card, Face(card, "playable" if card in marked else "")) for card in waste]
    slots = {
        "stock": Sprite(Slot("open" if stock else "dead"), at.stock),
        "waste": Sprite(Slot("open"), at.waste),
    }
    pieces = pile(at.stock, backs) + pile(at.waste, faces)
    count = badge(str(len(stock)), at.stock) if stock else ()
    return Layout(places, pieces, slots, at.stock, card_size, count)


def drawn(card: Card, left: int) -> str:
    said = ngettext(
        "Drew the {card}. {count} card left.", "Drew the {card}. {count} cards left.", left
    )
    return said.format(card=card.name, count=left)


def diagram(rows: Sequence[Sequence[Card | None]], stock: int, waste: Sequence[Card]) -> str:
    widest = max(map(len, rows))
    lines = ["  " * (widest - len(row)) + " ".join(map(printed, row)) for row in rows]
    top = printed(waste[-1]).strip() if waste else "empty"
    return "\n".join([*lines, f"stock {stock}, waste {top}"])


def _stock_label(count: int, top: Card | None, playable: bool) -> str:
    if not top:
        return ngettext("stock, {count} card", "stock, {count} cards", count).format(count=count)
    if playable:
        label = ngettext(
            "stock, {card}, {count} card, playable", "stock, {card}, {count} cards, playable", count
        )
    else:
        label = ngettext("stock, {card}, {count} card", "stock, {card}, {count} cards", count)
    return label.format(card=top.name, count=count)


def _waste_label(count: int, top: Card | None, playable: bool) -> str:
    if not top:
        return _("waste, empty")
    if playable:
        label = ngettext(
            "waste, {card}, {count} card, playable", "waste, {card}, {count} cards, playable", count
        )
    else:
        label = ngettext("waste, {card}, {count} card", "waste, {card}, {count} cards", count)
    return label.format(card=top.name, count=count)


def badge(count: str, top: Box) -> tuple[Sprite, ...]:
    """A count of a pile's cards, on a corner where it hides no face-up card's index."""
    size = max(11, top.w * 0.19)
    tag = top.right_part(size * max(1.8, 0.75 * len(count))).lower_part(size * 1.45)
    tag = tag.moved(top.w * 0.07, size * 0.35)
    return Sprite(Panel(SOLID, size), tag), Sprite(Number(count, size), tag)


def pile(box: Box, cards: Sequence[tuple[Card, Face | Back]]) -> list[Piece]:
    """A pile's cards, from the bottom up. The edges of two cards show under the top one."""
    pieces = []
    for height, (card, look) in enumerate(cards, 1):
        depth = len(cards) - height
        offset = min(depth, 2) * box.w * 0.025
        down = offset if isinstance(look, Back) else 0  # A shift down would show slivers of art.
        pieces.append(Piece(card, look, box.moved(offset, down), shown=depth <= 2))
    return pieces
