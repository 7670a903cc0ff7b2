"""Mountain: build from a base of seven cards to the peak, in one pass through the stock."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from ...core.cards import ACE, Card, Deal, tidy
from ...core.state import DRAW, EMPTY_STOCK, Refused, State
from ...core.words import _

BASE = 7
POINTS = {1: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 7}
TOP_SCORE = 80

# Slots are numbered from 0 along each level, from the base up.
SLOTS = tuple((level, index) for level in POINTS for index in range(1, BASE - level + 2))
NAMES = tuple(f"{level}.{index}" for level, index in SLOTS)
SUPPORTS = {
    slot: (SLOTS.index((level - 1, index)), SLOTS.index((level - 1, index + 1)))
    for slot, (level, index) in enumerate(SLOTS)
    if level > 1
}


def is_run(*cards: Card) -> bool:
    """Whether the ranks are consecutive in some order. Aces are low."""
    ranks = sorted(card.rank for card in cards)
    return ranks == list(range(ranks[0], ranks[0] + len(cards)))


def fit(card: Card, left: Card, right: Card) -> str | None:
    """Which of the five ways the card fits on two supports, if any."""
    if card.suit == left.suit == right.suit:
        return "one suit"
    if card.rank == left.rank == right.rank:
        return "one rank"
    if is_run(card, left, right):
        return "a run"
    if card in (Card(left.rank, right.suit), Card(right.rank, left.suit)):
        return "suit and rank"
    if card.rank == ACE:
        return "an ace"
    return None


class Parameters(NamedTuple):
    """What differs between Mountain's sets of rules. The defaults are the original's."""

    open_stock: bool = False  # the whole stock is shown, in order

    def start(self, deal: Deal) -> "Mountain":
        return Mountain(deal.cards[:BASE] + (None,) * len(SUPPORTS), deal.cards[BASE:], (), self)


_ORIGINAL = Parameters()


@dataclass(frozen=True)
class Mountain(State):
    slots: tuple[Card | None, ...]
    stock: tuple[Card, ...]  # the next card to be drawn comes first
    waste: tuple[Card, ...] = ()  # the top card comes last
    parameters: Parameters = _ORIGINAL

    @staticmethod
    def read_move(typed: str) -> str:
        move = tidy(typed).lower()
        if move == DRAW or re.fullmatch(r"[0-9]\.[0-9]", move):
            return move
        raise Refused(_("A Mountain move is d to draw, or a level and a slot, as in 2.3."))

    @property
    def won(self) -> bool:
        return self.slots[-1] is not None

    @property
    def count(self) -> int:
        """How many cards have been dealt."""
        return 52 - len(self.stock)

    @property
    def score(self) -> int:
        climb = sum(POINTS[SLOTS[slot][0]] for slot, card in enumerate(self.slots) if card)
        return min(TOP_SCORE, climb + len(self.stock)) if self.won else climb

    @cached_property
    def open_slots(self) -> dict[int, tuple[Card, Card]]:
        """Each empty slot that has both its supports, with those two cards."""
        slots = self.slots
        return {
            slot: (left, right)
            for slot, below in SUPPORTS.items()
            if not slots[slot] and (left := slots[below[0]]) and (right := slots[below[1]])
        }

    def to_come(self, slot: int) -> list[Card]:
        """The cards in the stock that fit an open slot."""
        return [card for card in self.stock if fit(card, *self.open_slots[slot])]

    @property
    def waste_in_reach(self) -> tuple[Card, ...]:
        """The waste from its top, as far down as there are empty slots to put its cards in."""
        return self.waste[::-1][: self.slots.count(None)]

    def reveals(self, move: str) -> bool:
        return move == DRAW and not self.parameters.open_stock

    def _moves(self) -> Iterator[str]:
        if self.stock:
            yield DRAW
        if self.waste:
            for slot, supports in self.open_slots.items():
                if fit(self.waste[-1], *supports):
                    yield NAMES[slot]

    def _after(self, move: str) -> Self:
        if move == DRAW:
            return replace(self, stock=self.stock[1:], waste=self.waste + self.stock[:1])
        slots = list(self.slots)
        slots[NAMES.index(move)] = self.waste[-1]
        return replace(self, slots=tuple(slots), waste=self.waste[:-1])

    def _why_not(self, move: str) -> str:
        if move == DRAW:
            return _(EMPTY_STOCK)
        if move not in NAMES:
            return _("The mountain has no slot {slot}.").format(slot=move)
        slot = NAMES.index(move)
        if card := self.slots[slot]:
            return _("The {card} is there, and a placed card stays.").format(card=card.name)
        if slot not in self.open_slots:
            return _("That slot needs two cards under it first.")
        if not self.waste:
            return _("The waste is empty: draw a card first.")
        left, right = self.open_slots[slot]
        reason = _("The {card} does not fit on the {left} and the {right}.")
        return reason.format(card=self.waste[-1].name, left=left.name, right=right.name)
