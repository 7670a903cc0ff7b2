"""Mountain with the stock's order known, in two forms: one to find wins and one to prove losses.

Cards are numbered from 1: those on the mountain, then up the waste and on through the stock. So in
a set of cards, those below `drawn` are the waste, and the highest of them is its top.

A position holds a byte for each slot, the set of filled slots, the set of unplaced cards, and
`drawn`. An out is a card other than an ace that fits a slot.
A trail holds the card and the slot of each placing, from which the draws follow.
"""

from functools import cache

from ...core.state import DRAW
from ...search.bits import below, lowest, mask_of, members
from ...search.guessing import NUMBERS
from ...search.puzzle import Node
from .fits import ABOVE, ACES, CONE, FRIENDS, PEAK, fitting
from .rules import NAMES, SLOTS, SUPPORTS, Mountain

_SLOTS = len(SLOTS)
_CARDS = len(NUMBERS) + 1  # 0 is an empty slot
_FILLED_SHIFT = 8 * _SLOTS
_LEFT_SHIFT = _FILLED_SHIFT + _SLOTS
_DRAWN_SHIFT = _LEFT_SHIFT + _CARDS
_BYTES = _DRAWN_SHIFT // 8 + 2
_ALL_SLOTS, _ALL_CARDS = below(_SLOTS), below(_CARDS)
_WON = 1 << _FILLED_SHIFT + PEAK

# What makes a position promising. They were fitted to make a narrow beam win most often.
_PLACED = tuple(100 + 36 * level + 6 * (CONE[slot] - 6) for slot, (level, _) in enumerate(SLOTS))
_BY_OUTS = (-320, 86, -6, 2, 2)  # an open slot with so few outs in the stock
_OPEN, _OPEN_LEVEL, _OUT, _STARVED_LEVEL = 62, 31, 38, -13
_WAIT = -27  # for each draw until its first out
_NEIGHBOUR, _FRIENDLY_OUT = 9, 117  # a card beside an open slot, and an out that suits that card
_TOP_FITS = 100
_WON_MERIT = 1_000_000


def _open_merit(level: int, outs: int) -> int:
    scarcity = _BY_OUTS[outs] if outs < len(_BY_OUTS) else 0
    return (
        _OPEN + _OPEN_LEVEL * level + _OUT * outs + scarcity + _STARVED_LEVEL * level * (not outs)
    )


_OPEN_MERIT = tuple(tuple(_open_merit(level, outs) for outs in range(20)) for level, _ in SLOTS)


@cache
def _open_slots(filled: int) -> tuple[tuple[int, int, int], ...]:
    """Each open slot with its supports. A mountain has only 429 shapes."""
    return tuple(
        (slot, left, right)
        for slot, (left, right) in SUPPORTS.items()
        if filled >> left & filled >> right & ~filled >> slot & 1
    )


class _Climb:
    """What the two forms share."""

    def __init__(self, state: Mountain) -> None:
        placed = [card for card in state.slots if card]
        cards = (*placed, *state.waste, *state.stock)
        self._in_pack = (0, *(NUMBERS[card] for card in cards))
        self._in_play = {NUMBERS[card]: number for number, card in enumerate(cards, 1)}
        self._aces = self._renumbered(ACES)
        self._fits = [[0] * _CARDS for _ in range(_CARDS)]  # filled in as they are needed
        self._drawn = len(placed) + len(state.waste) + 1
        position = below(len(cards) + 1) - 1 << _LEFT_SHIFT | self._drawn << _DRAWN_SHIFT
        for number, slot in enumerate((s for s, card in enumerate(state.slots) if card), 1):
            position = _placing(position, number, slot)
        self.start: Node = (0, position, b"")

    def is_won(self, node: Node) -> bool:
        return bool(node[1] & _WON)

    def line(self, node: Node) -> tuple[str, ...]:
        moves, drawn = [], self._drawn
        for card, slot in zip(node[2][::2], node[2][1::2], strict=True):
            moves += [DRAW] * (card + 1 - drawn) + [NAMES[slot]]
            drawn = max(drawn, card + 1)
        return tuple(moves)

    def _renumbered(self, cards: int) -> int:
        return mask_of(self._in_play[card] for card in members(cards) if card in self._in_play)

    def _learn_fit(self, left: int, right: int) -> int:
        cards = self._renumbered(fitting(self._in_pack[left], self._in_pack[right]))
        self._fits[left][right] = cards
        return cards

    def _open(self, position: int) -> list[tuple[int, int]]:
        """Each open slot with the cards that fit it, or nothing if the peak is out of reach.

        A slot with no other out needs an ace. A card in the waste is an out only if all those on
        top of it could go first, and they cannot go in slots that wait for this one.
        """
        slots, fits = position.to_bytes(_BYTES, "little"), self._fits
        filled = position >> _FILLED_SHIFT & _ALL_SLOTS
        left = position >> _LEFT_SHIFT & _ALL_CARDS
        drawn, plain = position >> _DRAWN_SHIFT, left & ~self._aces
        empty = _SLOTS - filled.bit_count()
        found, starved = [], 0
        for slot, one, other in _open_slots(filled):
            fit = fits[slots[one]][slots[other]] or self._learn_fit(slots[one], slots[other])
            found.append((slot, fit))
            last_out = (fit & plain).bit_length()
            if last_out <= drawn:
                covering = (left & (1 << drawn) - 1) >> last_out
                starved += not last_out or covering.bit_count() > empty - CONE[slot]
        if starved:
            waste = left & (1 << drawn) - 1
            for ace in members(left & self._aces):
                starved -= (waste >> ace).bit_count() <= empty
        return found if starved <= 0 else []


def _placing(position: int, card: int, slot: int) -> int:
    return position ^ (card << 8 * slot | 1 << _FILLED_SHIFT + slot | 1 << _LEFT_SHIFT + card)


class ByPlacing(_Climb):
    """A step is some draws and one placing, so each arrangement of the mountain is met once."""

    pace = 30

    def children(self, node: Node, floor: int) -> list[Node]:
        _, position, trail = node
        if not (open_slots := self._open(position)):
            return []
        drawn, left = position >> _DRAWN_SHIFT, position >> _LEFT_SHIFT & _ALL_CARDS
        top = (left & (1 << drawn) - 1).bit_length() - 1
        in_reach = left >> top << top if top > 0 else left
        children = []
        for slot, fit in open_slots:
            for card in members(fit & in_reach):
                after = _placing(position, card, slot)
                if card >= drawn:
                    after += card + 1 - drawn << _DRAWN_SHIFT
                children.append((0, after, trail + bytes((card, slot))))
        return children


class ByDraw(_Climb):
    """A step is any placings and one draw, so a beam compares mountains of the same age."""

    pace = 8

    def __init__(self, state: Mountain) -> None:
        super().__init__(state)
        self._last = len(self._in_pack) - 1
        self._friends = [0] * _CARDS

    def children(self, node: Node, floor: int) -> list[Node]:
        if node[1] & _WON:
            return []
        children: list[Node] = []
        drawn = node[1] >> _DRAWN_SHIFT
        endings = [node[1:]]
        for position, trail in endings:  # which grows, as each placing uncovers another card
            if position & _WON:
                return [(_WON_MERIT, position, trail)]
            if not (open_slots := self._open(position)):
                continue
            top = (position >> _LEFT_SHIFT & (1 << drawn) - 1).bit_length() - 1
            merit = 0
            if top > 0:
                for slot, fit in open_slots:
                    if fit >> top & 1:
                        endings.append((_placing(position, top, slot), trail + bytes((top, slot))))
                        merit += _TOP_FITS
            if drawn <= self._last:
                merit += self._promise(position, open_slots, drawn)
                children.append((merit, position + (1 << _DRAWN_SHIFT), trail))
        return children

    def _promise(self, position: int, open_slots: list[tuple[int, int]], drawn: int) -> int:
        slots = position.to_bytes(_BYTES, "little")
        merit = _built(position >> _FILLED_SHIFT & _ALL_SLOTS)
        stock = (position >> _LEFT_SHIFT & _ALL_CARDS & ~self._aces) >> drawn << drawn
        for slot, fit in open_slots:
            outs = fit & stock
            merit += _OPEN_MERIT[slot][outs.bit_count()]
            if outs:
                merit += _WAIT * (lowest(outs) - drawn)
                for _, beside in ABOVE[slot]:
                    if card := slots[beside]:
                        friends = self._friends[card] or self._learn_friends(card)
                        merit += _FRIENDLY_OUT if outs & friends else _NEIGHBOUR
        return merit

    def _learn_friends(self, card: int) -> int:
        self._friends[card] = self._renumbered(FRIENDS[self._in_pack[card]])
        return self._friends[card]


@cache
def _built(filled: int) -> int:
    return sum(_PLACED[slot] for slot in members(filled))
