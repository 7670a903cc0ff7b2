"""Pyramid: discard pairs that total 13, and kings, in one pass through the stock."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, Self

from ...core.cards import CARDS, KING, Card, Deal, tidy
from ...core.state import DRAW, EMPTY_STOCK, Refused, State

ROWS = 7
SIZE = 28
TOTAL = 13

# Places are numbered from 0 along each row, from the apex down.
PLACES = tuple((row, index) for row in range(1, ROWS + 1) for index in range(1, row + 1))
COVERS = tuple(
    (place + row, place + row + 1) if row < ROWS else () for place, (row, _) in enumerate(PLACES)
)


def move_name(*cards: Card) -> str:
    """The move that discards a king or a pair: the lower rank comes first."""
    return "+".join(map(str, sorted(cards)))


def cards_of(move: str) -> list[Card]:
    return [CARDS[code] for code in move.split("+")]


class Parameters(NamedTuple):
    """The defaults are the original's."""

    passes: int = 1  # through the stock
    stock_in_play: bool = False  # its top card is face up, and can be discarded

    def start(self, deal: Deal) -> "Pyramid":
        return Pyramid.start(deal)


@dataclass(frozen=True)
class Pyramid(State):
    places: tuple[Card | None, ...]  # None once the card is discarded
    stock: tuple[Card, ...]  # the next card to be drawn comes first
    waste: tuple[Card, ...] = ()  # the top card comes last

    @classmethod
    def start(cls, deal: Deal) -> Self:
        return cls(deal.cards[:SIZE], deal.cards[SIZE:])

    @staticmethod
    def read_move(typed: str) -> str:
        codes = "".join(tidy(typed).split()).split("+")
        if codes == [DRAW.upper()]:
            return DRAW
        if len(codes) <= 2 and all(code in CARDS for code in codes):
            return move_name(*(CARDS[code] for code in codes))
        raise Refused("A Pyramid move is d to draw, a king, as in KH, or a pair, as in 6H+7S.")

    @property
    def score(self) -> int:
        return self.places.count(None)

    @property
    def won(self) -> bool:
        return self.score == SIZE

    def covers(self, place: int) -> list[Card]:
        """The cards that overlap a place."""
        return [card for over in COVERS[place] if (card := self.places[over])]

    @cached_property
    def in_play(self) -> tuple[Card, ...]:
        """The pyramid's free cards, and the waste's top."""
        free = (card for place, card in enumerate(self.places) if card and not self.covers(place))
        return (*free, *self.waste[-1:])

    def why_out_of_play(self, card: Card) -> str:
        if card in self.places:
            covers = self.covers(self.places.index(card))
            return f"The {card.name} is covered by the {' and the '.join(c.name for c in covers)}."
        if card in self.waste:
            return f"The {card.name} is buried: only the waste's top card is in play."
        if card in self.stock:
            return f"The {card.name} has not been drawn."
        return f"The {card.name} is already discarded."

    def _moves(self) -> Iterator[str]:
        if self.stock:
            yield DRAW
        yield from (str(card) for card in self.in_play if card.rank == KING)
        for one, other in combinations(self.in_play, 2):
            if one.rank + other.rank == TOTAL:
                yield move_name(one, other)

    def _after(self, move: str) -> Self:
        if move == DRAW:
            return type(self)(self.places, self.stock[1:], self.waste + self.stock[:1])
        gone = cards_of(move)
        places = tuple(None if card in gone else card for card in self.places)
        return type(self)(places, self.stock, tuple(c for c in self.waste if c not in gone))

    def _why_not(self, move: str) -> str:
        if move == DRAW:
            return EMPTY_STOCK
        cards = cards_of(move)
        for card in cards:
            if card not in self.in_play:
                return self.why_out_of_play(card)
        if len(set(cards)) == 1:
            return f"Only a king goes alone. The {cards[0].name} needs a partner to make {TOTAL}."
        one, other = cards
        return f"The {one.name} and the {other.name} make {one.rank + other.rank}, not {TOTAL}."
