"""What is picked out on a table: by the player's hand, by a hint, or to explain something.

Gold means "play here", ice "look here", and coral "this is what you played" or what it lost.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from .gestures import Controls
from .scene import (
    CORAL,
    GOLD,
    ICE,
    INK,
    WHITE,
    Box,
    Control,
    Face,
    Icon,
    Number,
    Panel,
    Piece,
    Slot,
    Sprite,
)
from .table import Layout


class Highlights(NamedTuple):
    """The places to pick out, by name. `pointed` and `lost` may also name cards by their codes."""

    hinted: Collection[str]
    pointed: Collection[str]
    marked: tuple[str, ...]  # the places of the player's earlier move, with its destination last
    lost: str

    def slots(self, layout: Layout, controls: Controls) -> Iterator[Sprite]:
        for name, slot in layout.slots.items():
            look, box = slot
            assert isinstance(look, Slot)
            if name in self.hinted:
                look = look._replace(glow=True)
            elif name in _touched(controls):
                look = look._replace(style="chosen")
            yield Sprite(look, box)
            if name not in self.hinted and (ring := self._ring(name)):
                yield Sprite(Panel(ring, 0.1 * box.w, max(3, box.w / 16)), box)

    def pieces(
        self, layout: Layout, controls: Controls, carries: bool, area: Box
    ) -> tuple[Piece, ...]:
        """The cards, with those that are lifted or dragged on top."""
        pieces, grip = [self._named(self._unlit(piece)) for piece in layout.pieces], controls.grip
        lit = {*self.hinted, *_touched(controls)}
        places = {place.name: place for place in layout.places}
        for name in places.keys() & {*lit, *self.pointed, *self.marked}:
            place, dragged = places[name], grip.offset if grip and grip.name == name else None
            there = [i for i, each in enumerate(pieces) if each.shown and each.box == place.whole]
            if not there:
                continue
            piece = pieces[there[-1]]
            if dragged:
                piece = piece._replace(box=piece.box.moved(*dragged), lift="dragged", glow=GOLD)
            elif name == controls.held:
                over = places.get(controls.pointer) if controls.keyboard and carries else None
                piece = piece._replace(box=_lifted(place, over, area), lift="raised", glow=GOLD)
            elif name in lit and place.in_play:
                piece = piece._replace(glow=GOLD)
            elif name in self.pointed and isinstance(piece.look, Face):
                piece = piece._replace(look=piece.look._replace(mark="lit"), glow=ICE)
            else:
                piece = piece._replace(glow=self._ring(name))
            if name in self.hinted and place.in_play and isinstance(piece.look, Face):
                piece = piece._replace(look=piece.look._replace(mark=piece.look.mark or "playable"))
            pieces[there[-1]] = piece
        return tuple(sorted(pieces, key=lambda piece: (bool(piece.lift), piece.glow == GOLD)))

    def badges(self, layout: Layout, unit: float) -> Iterator[Sprite]:
        """An undo icon on the earlier move, for players who cannot tell coral from gold."""
        for place in layout.places:
            if self.marked[-1:] == (place.name,):
                side = 18 * unit
                disc = place.box.left_part(side / 2).lower_part(side / 2).centred(side, side)
                yield Sprite(Panel(CORAL, side), disc)
                yield Sprite(Icon("undo", INK), disc.inset(2 * unit, 2 * unit))

    def _named(self, piece: Piece) -> Piece:
        if (ring := self._ring(str(piece.card))) and isinstance(piece.look, Face):
            look = piece.look._replace(mark="lit") if ring == ICE else piece.look
            return piece._replace(look=look, glow=ring)
        return piece

    def _unlit(self, piece: Piece) -> Piece:
        """During a hint, remove the mark from cards that are merely playable."""
        if self.hinted and isinstance(piece.look, Face) and piece.look.mark == "playable":
            return piece._replace(look=piece.look._replace(mark=""))
        return piece

    def _ring(self, name: str) -> str:
        return ICE if name in self.pointed else CORAL if name in (*self.marked, self.lost) else ""


def forecast(counts: Mapping[str, int], layout: Layout) -> Iterator[Sprite]:
    """The slots that a move would open. Only their tops are drawn, to keep a held card in view."""
    for place in layout.places:
        if place.name in counts:
            top = place.box.upper_part(min(place.box.h, 0.6 * place.box.w))
            yield Sprite(Slot("forecast", fitting=counts[place.name]), top)


def countdown(seconds: int, stock: Box) -> Iterator[Sprite]:
    """The Timer's count, low on the stock, so that a face-up card's index stays in view."""
    side = 0.56 * min(stock.w, stock.h)
    disc = stock.lower_part(0.9 * stock.h).centred(side, side)
    yield Sprite(Panel(INK, side), disc.inset(-0.06 * side, -0.06 * side))
    yield Sprite(Panel(GOLD, side), disc)
    yield Sprite(Number(str(seconds), 0.75 * side, INK), disc)


def pointer(box: Box, unit: float) -> Iterator[Sprite]:
    """A light ring inside a dark one, so that it shows on cards and landscape alike."""
    yield Sprite(Panel(INK, 9 * unit, 5 * unit), box.inset(-4 * unit, -4 * unit))
    yield Sprite(Panel(WHITE, 8 * unit, 2 * unit), box.inset(-2.5 * unit, -2.5 * unit))


def _touched(controls: Controls) -> tuple[str, str]:
    return controls.held, controls.grip.name if controls.grip else ""


def _lifted(place: Control, over: Control | None, area: Box) -> Box:
    """Where a lifted card is: just above its place, or by the pointer but clear of its index."""
    card = place.whole
    if not over or over == place:
        return card.moved(0, -min(card.w, card.h) * 0.12)
    box = over.whole
    x = min(box.x + 0.3 * box.w, area.right - card.w)
    below = box.y + 0.45 * box.h
    return card._replace(x=x, y=below if below + card.h <= area.bottom else box.y - card.h)
