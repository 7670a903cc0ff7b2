"""Montana: slide cards into four gaps until each row is one suit, from two to king."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from ...core.cards import ACE, CARDS, KING, SUITS, Card, Deal, shuffled, tidy
from ...core.state import Refused, State

ROWS, COLUMNS = 4, 13
ALL_HOME = 48
MAX_SHUFFLES = 15
SHUFFLE = "s"
TWOS = tuple(Card(2, suit) for suit in SUITS)


def move_name(card: Card, gap: int) -> str:
    """The move that takes a card to a gap. Only a two can have a choice, so it names its row."""
    return f"{card}:{gap // COLUMNS + 1}" if card.rank == 2 else str(card)


def _without_aces(card: Card | None) -> Card | None:
    return None if card is None or card.rank == ACE else card


class Parameters(NamedTuple):
    """The defaults are the original's."""

    shuffles: int = 15
    gaps_after_runs: bool = False  # a shuffle leaves a gap straight after each home run

    def start(self, deal: Deal) -> "Montana":
        return Montana.start(deal)


@dataclass(frozen=True)
class Montana(State):
    places: tuple[Card | None, ...]  # row by row; None is a gap
    seed: int  # the deal's number, which fixes every shuffle
    moves: int = 0
    shuffles: int = 0

    @classmethod
    def start(cls, deal: Deal) -> Self:
        return cls(tuple(map(_without_aces, deal.cards)), deal.number)

    @staticmethod
    def read_move(typed: str) -> str:
        move = "".join(tidy(typed).split())
        if move.lower() == SHUFFLE:
            return SHUFFLE
        if move in CARDS or re.fullmatch(r"2[CDHS]:[1-4]", move):
            return move
        raise Refused(
            "A Montana move is a card, as in 8H; a two and a row from 1 to 4, as in 2H:3; "
            "or s to shuffle."
        )

    @cached_property
    def home(self) -> frozenset[int]:
        """The places of the twos in the first column, and of the unbroken runs behind them."""
        home: set[int] = set()
        for first in range(0, len(self.places), COLUMNS):
            if two := self.places[first]:
                place = first
                while self.places[place] == Card(place - first + 2, two.suit):
                    home.add(place)
                    place += 1
        return frozenset(home)

    @property
    def score(self) -> int:
        return len(self.home)

    @property
    def won(self) -> bool:
        return self.score == ALL_HOME

    @property
    def counters(self) -> dict[str, int]:
        return {"moves": self.moves, "shuffles": self.shuffles}

    @cached_property
    def gaps(self) -> dict[int, tuple[Card, ...]]:
        """Each gap, with the cards that it takes. A dead gap takes none."""
        return {gap: self._wanted(gap) for gap, card in enumerate(self.places) if card is None}

    @property
    def stuck(self) -> bool:
        """Whether only a shuffle can help.

        Home twos alone never keep a game going: with a gap in the first column, at least one two
        is not home, and that one can move as well.
        """
        return self.legal == (SHUFFLE,)

    def reveals(self, move: str) -> bool:
        return move == SHUFFLE

    def ends(self, move: str) -> tuple[int, int]:
        """The place that a legal move's card leaves, and the gap that it fills."""
        card = CARDS[move[:2]]
        if card.rank == 2:
            gap = (int(move[-1]) - 1) * COLUMNS
        else:
            gap = self.places.index(Card(card.rank - 1, card.suit)) + 1
        return self.places.index(card), gap

    def why_not_in(self, gap: int) -> str:
        """What to tell a player who offers this gap a card that it does not take."""
        if gap % COLUMNS == 0:
            return "A gap at the start of a row takes only a two."
        if wanted := self.gaps[gap]:
            return f"That gap takes only the {wanted[0].name}."
        blocker = "a king" if self.places[gap - 1] else "another gap"
        return f"That gap is dead: nothing follows {blocker}."

    def _wanted(self, gap: int) -> tuple[Card, ...]:
        if gap % COLUMNS == 0:
            return TWOS
        left = self.places[gap - 1]
        return (Card(left.rank + 1, left.suit),) if left and left.rank != KING else ()

    def _moves(self) -> Iterator[str]:
        for gap, wanted in self.gaps.items():
            for card in wanted:
                yield move_name(card, gap)
        if self.shuffles < MAX_SHUFFLES:
            yield SHUFFLE

    def _after(self, move: str) -> Self:
        if move == SHUFFLE:
            return self._shuffled()
        source, gap = self.ends(move)
        places = list(self.places)
        places[gap], places[source] = places[source], None
        return type(self)(tuple(places), self.seed, self.moves + 1, self.shuffles)

    def _shuffled(self) -> Self:
        count = self.shuffles + 1
        staying = {self.places[place] for place in self.home}
        order = shuffled((self.seed + 1000003 * count) % 2**31)
        dealt = (card for card in order if card not in staying)
        places = tuple(
            card if place in self.home else _without_aces(next(dealt))
            for place, card in enumerate(self.places)
        )
        return type(self)(places, self.seed, self.moves, count)

    def _why_not(self, move: str) -> str:
        if move == SHUFFLE:
            return f"All {MAX_SHUFFLES} shuffles are used."
        card = CARDS[move[:2]]
        if card.rank == ACE:
            return "The aces are out of the game."
        if card.rank > 2:
            before = Card(card.rank - 1, card.suit)
            return f"The {card.name} needs a gap straight after the {before.name}."
        if TWOS not in self.gaps.values():
            return "A two needs a gap at the start of a row."
        if ":" not in move:
            return f"Say which row the two goes to, as in {card}:3."
        return f"Row {move[-1]} does not start with a gap."
