"""A fast, greedy Mountain player, for trying a move out hundreds of times.

An out is an unseen card, other than an ace, that fits a slot.
"""

import math

from ....core.cards import PACK
from ....search.bits import mask_of
from ....search.monte_carlo import NUMBERS
from ..rules import SLOTS, TOP_SCORE, Mountain
from .fits import ABOVE, ACES, CONE, EMPTY, FRIENDS, OF_SUIT, PEAK, SLOT_POINTS, fitting

# A card goes where its appeal is highest, if that is above zero. The weights were fitted to the
# mean score of quick play.
_PLACING, _LEVEL, _WAITING, _EDGE = 65, 20, 15, -22  # by where the slot is
_OUT, _OUT_UNDER_ACE, _NO_OUT = -30, -67, 278  # by the outs that the slot would otherwise wait for
_FRIENDLY_OUT = -84  # for each out, up to three, that would suit the card beside the slot
_ACE = -102
_SUIT_LEFT = 19  # for each unseen card of the placed card's suit, beyond an even share
_OUTS_ABOVE = (-152, 76, 155, 223, 255, 272) + (290,) * 14  # by the outs of an opened slot
_SAME_SUIT, _RANKS_APART = 69, (0, 79, 49) + (0,) * 10  # by the neighbouring card
_FRIENDS_ABOVE = 267  # for the share of the opened slot's outs that suit their own neighbour
_FRIENDS_BESIDE, _OPEN_BESIDE = 356, -67  # likewise, for an open slot beside the card
_NEXT_FITS, _NEXT_IS_ACE = 318, 100  # by the card that the move uncovers in the waste

# Corrections in points. Quick play makes poor use of a slot that was kept open, so its scores
# undervalue a draw. And a move's appeal adds a little that a few hundred playouts miss.
_DRAW_BONUS, _DRAW_BONUS_BY_STOCK, _TRUST = 0.6, -0.01, 0.001

_SLOT = tuple(
    _PLACING + _LEVEL * level + _WAITING * CONE[slot] + _EDGE * (2 - len(ABOVE[slot]))
    for slot, (level, _) in enumerate(SLOTS)
)
_SUIT_OF = tuple(OF_SUIT[card.suit] for card in PACK)
_BESIDE = tuple(
    tuple(_SAME_SUIT * (a.suit == b.suit) + _RANKS_APART[abs(a.rank - b.rank)] for b in PACK)
    for a in PACK
)
_IS_ACE = tuple(ACES >> card & 1 for card in range(EMPTY + 1))


class Playouts:
    """Games that start from one position."""

    def __init__(self, state: Mountain) -> None:
        self._slots = [NUMBERS[card] if card else EMPTY for card in state.slots]
        self._fits = {
            slot: fitting(NUMBERS[left], NUMBERS[right])
            for slot, (left, right) in state.open_slots.items()
        }
        self._waste = [EMPTY, *(NUMBERS[card] for card in state.waste)]
        self._outs = mask_of(NUMBERS[card] for card in state.stock) & ~ACES
        self._points = state.score
        self._stock = len(state.stock)

    def lead(self, first: int | None) -> float:
        """The points to add to every score of a first move."""
        if first is None:
            return _DRAW_BONUS + _DRAW_BONUS_BY_STOCK * self._stock
        if first == PEAK:
            return TOP_SCORE
        return _TRUST * _appeal(first, self._slots, self._fits, self._waste, self._outs)

    def score(self, first: int | None, order: bytes) -> int:
        """The final score of a game that starts by placing in slot `first`, or drawing if None."""
        slots, fits, waste = self._slots.copy(), self._fits.copy(), self._waste.copy()
        outs, points, drawn, slot = self._outs, self._points, 0, first
        wanted = _union(fits)
        while slot != PEAK:
            if slot:
                slots[slot] = card = waste.pop()
                points += SLOT_POINTS[slot]
                del fits[slot]
                for upper, beside in ABOVE[slot]:
                    if slots[beside] != EMPTY:
                        fits[upper] = fitting(card, slots[beside])
                wanted = _union(fits)
            elif drawn < len(order):
                waste.append(card := order[drawn])
                outs &= ~(1 << card)
                drawn += 1
            else:
                return points
            slot = None
            if wanted >> waste[-1] & 1:
                slot = _choose(slots, fits, waste, outs, drawn == len(order))
        return min(TOP_SCORE, points + SLOT_POINTS[PEAK] + len(order) - drawn)


def _union(fits: dict[int, int]) -> int:
    union = 0
    for cards in fits.values():
        union |= cards
    return union


def _choose(
    slots: list[int], fits: dict[int, int], waste: list[int], outs: int, must: bool
) -> int | None:
    """The slot for the waste's top, or None to draw instead."""
    if PEAK in fits:
        return PEAK
    best, chosen = -math.inf if must else 0.0, None
    for slot, fit in fits.items():
        if fit >> waste[-1] & 1 and (appeal := _appeal(slot, slots, fits, waste, outs)) > best:
            best, chosen = appeal, slot
    return chosen


def _appeal(
    slot: int, slots: list[int], fits: dict[int, int], waste: list[int], outs: int
) -> float:
    """How good the waste's top looks in a slot that it fits."""
    card, under = waste[-1], waste[-2]
    is_ace, others = _IS_ACE[card], fits[slot] & outs
    appeal = _SUIT_LEFT * ((outs & _SUIT_OF[card]).bit_count() - outs.bit_count() / 4)
    appeal += _SLOT[slot] + _ACE * is_ace + _NEXT_IS_ACE * _IS_ACE[under]
    appeal += others.bit_count() * (_OUT_UNDER_ACE if is_ace else _OUT) if others else _NO_OUT
    opened = 0
    for upper, beside in ABOVE[slot]:
        if (neighbour := slots[beside]) != EMPTY:
            opened |= (above := fitting(card, neighbour))
            above &= outs
            count = above.bit_count()
            appeal += _OUTS_ABOVE[count] + _BESIDE[card][neighbour]
            appeal += _FRIENDLY_OUT * min(3, (others & FRIENDS[neighbour]).bit_count())
            for _, next_door in ABOVE[upper]:
                if slots[next_door] != EMPTY:
                    friends = above & FRIENDS[slots[next_door]]
                    appeal += _FRIENDS_ABOVE * friends.bit_count() / (count + 1)
        elif beside in fits:
            coming = fits[beside] & outs
            share = (coming & FRIENDS[card]).bit_count() / (coming.bit_count() + 1)
            appeal += _OPEN_BESIDE + _FRIENDS_BESIDE * share
    return appeal + _NEXT_FITS * (opened >> under & 1)
