"""Pyramid: discard pairs that total 13, and kings, until the stock is used up."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, Self

from ...core.cards import CARDS, KING, Card, Deal, tidy
from ...core.state import DRAW, EMPTY_STOCK, Refused, State
from ...core.words import _

ROWS = 7
SIZE = 28
TOTAL = 13
TURN = "r"  # the waste goes over into the stock

# Places are numbered from 0 along each row, from the apex down.
PLACES = tuple((row, index) for row in range(1, ROWS + 1) for index in range(1, row + 1))
COVERS = tuple(
    (place + row, place + row + 1) if row < ROWS else ()
    for place, (row, index) in enumerate(PLACES)
)


def move_name(*cards: Card) -> str:
    """The move that discards a king or a pair: the lower rank comes first."""
    return "+".join(map(str, sorted(cards)))


def cards_of(move: str) -> list[Card]:
    return [CARDS[code] for code in move.split("+")]


class Parameters(NamedTuple):
    """What differs between Pyramid's sets of rules. The defaults are the original's."""

    passes: int = 1  # through the stock
    stock_in_play: bool = False  # the stock's top card is face up, and can be discarded

    def start(self, deal: Deal) -> "Pyramid":
        return Pyramid(deal.cards[:SIZE], deal.cards[SIZE:], (), self)


_ORIGINAL = Parameters()


@dataclass(frozen=True)
class Pyramid(State):
    places: tuple[Card | None, ...]  # None once the card is discarded
    stock: tuple[Card, ...]  # the next card to be drawn comes first
    waste: tuple[Card, ...] = ()  # the top card comes last
    parameters: Parameters = _ORIGINAL
    turns: int = 0  # how many times the waste has been turned over

    @staticmethod
    def read_move(typed: str) -> str:
        codes = "".join(tidy(typed).split()).split("+")
        if codes in ([DRAW.upper()], [TURN.upper()]):
            return codes[0].lower()
        if len(codes) <= 2 and all(code in CARDS for code in codes):
            return move_name(*(CARDS[code] for code in codes))
        raise Refused(
            _(
                "A Pyramid move is d to draw; a king, as in KH; a pair, as in 6H+7S; "
                "or, where the rules allow it, r to turn the waste over."
            )
        )

    @property
    def score(self) -> int:
        return self.places.count(None)

    @property
    def won(self) -> bool:
        return self.score == SIZE

    @property
    def turns_left(self) -> int:
        return self.parameters.passes - 1 - self.turns

    @property
    def face_up(self) -> tuple[Card, ...]:
        """The stock's top card, if there is one and the rules put it in play."""
        return self.stock[:1] if self.parameters.stock_in_play else ()

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards of the stock that have never been face up."""
        return () if self.turns else self.stock[len(self.face_up) :]

    def covers(self, place: int) -> list[Card]:
        """The cards that overlap a place."""
        return [card for over in COVERS[place] if (card := self.places[over])]

    @cached_property
    def in_play(self) -> tuple[Card, ...]:
        """The pyramid's free cards, the waste's top, and the stock's top if that is face up."""
        free = (card for place, card in enumerate(self.places) if card and not self.covers(place))
        return (*free, *self.waste[-1:], *self.face_up)

    @property
    def waste_in_reach(self) -> tuple[Card, ...]:
        """The waste from its top, down to the first card for which no partner would be left."""
        waste = self.waste[::-1]
        if self.turns_left or self.parameters.stock_in_play:
            return waste
        wanted = [TOTAL - card.rank for card in self.places if card]
        for depth, card in enumerate(waste, 1):
            if card.rank in wanted:
                wanted.remove(card.rank)
            elif card.rank != KING:
                return waste[:depth]
        return waste

    def reveals(self, move: str) -> bool:
        if move == TURN:
            return True
        if not self.face_up:
            return move == DRAW
        return len(self.stock) > 1 and (move == DRAW or self.stock[0] in cards_of(move))

    def why_out_of_play(self, card: Card) -> str:
        if card in self.places:
            one, *others = self.covers(self.places.index(card))
            if others:
                reason = _("The {card} is covered by the {one} and the {other}.")
                return reason.format(card=card.name, one=one.name, other=others[0].name)
            return _("The {card} is covered by the {one}.").format(card=card.name, one=one.name)
        if card in self.waste:
            reason = _("The {card} is buried: only the waste's top card is in play.")
        elif card not in self.stock:
            reason = _("The {card} is already discarded.")
        elif self.face_up:
            reason = _("The {card} is face down: only the stock's top card is in play.")
        else:
            reason = _("The {card} has not been drawn.")
        return reason.format(card=card.name)

    def _moves(self) -> Iterator[str]:
        if self.stock:
            yield DRAW
        elif self.waste and self.turns_left:
            yield TURN
        yield from (str(card) for card in self.in_play if card.rank == KING)
        for one, other in combinations(self.in_play, 2):
            if one.rank + other.rank == TOTAL:
                yield move_name(one, other)

    def _after(self, move: str) -> Self:
        if move == DRAW:
            return replace(self, stock=self.stock[1:], waste=self.waste + self.stock[:1])
        if move == TURN:
            return replace(self, stock=self.waste, waste=(), turns=self.turns + 1)
        gone = cards_of(move)
        return replace(
            self,
            places=tuple(None if card in gone else card for card in self.places),
            stock=tuple(card for card in self.stock if card not in gone),
            waste=tuple(card for card in self.waste if card not in gone),
        )

    def _why_not(self, move: str) -> str:
        if move in (DRAW, TURN):
            return self._why_no_new_card()
        cards = cards_of(move)
        for card in cards:
            if card not in self.in_play:
                return self.why_out_of_play(card)
        if len(set(cards)) == 1:
            reason = _("Only a king goes alone. The {card} needs a partner to make 13.")
            return reason.format(card=cards[0].name)
        one, other = cards
        reason = _("The {one} and the {other} make {total}, not 13.")
        return reason.format(one=one.name, other=other.name, total=one.rank + other.rank)

    def _why_no_new_card(self) -> str:
        """Why a draw from an empty stock, or a turn of the waste, is refused."""
        if self.parameters.passes == 1:
            if self.stock:
                return _("Under these rules the waste is never turned over.")
            return _(EMPTY_STOCK)
        if not self.turns_left:
            return _("This is the last pass: the waste cannot be turned over again.")
        if self.stock:
            return _("The waste can be turned over only when the stock is empty.")
        if self.waste:
            return _("The stock is empty: turn the waste over.")
        return _("The stock and the waste are both empty.")
