"""Montana: slide cards into four gaps until each row is one suit, from two to king."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from ...core.cards import ACE, CARDS, KING, SUITS, Card, Deal, shuffled, tidy
from ...core.state import Refused, State
from ...core.words import _, ngettext

ROWS, COLUMNS = 4, 13
ALL_HOME = 48
SHUFFLE = "s"
TWOS = tuple(Card(2, suit) for suit in SUITS)


def move_name(card: Card, gap: int) -> str:
    """The move that takes a card to a gap. Only a two can have a choice, so it names its row."""
    return f"{card}:{gap // COLUMNS + 1}" if card.rank == 2 else str(card)


def shuffle_seed(number: int, count: int) -> int:
    """The seed that orders the cards in a deal's first shuffle, its second, and so on."""
    return (number + 1000003 * count) % 2**31


def _without_aces(card: Card | None) -> Card | None:
    return None if card is None or card.rank == ACE else card


class Parameters(NamedTuple):
    """What differs between Montana's sets of rules. The defaults are the original's."""

    shuffles: int = 15
    gaps_after_runs: bool = False  # a shuffle leaves a gap straight after each home run
    goal: int = ALL_HOME  # how many cards must be home to win; a second try asks for fewer

    def start(self, deal: Deal) -> "Montana":
        return Montana(tuple(map(_without_aces, deal.cards)), deal.number, parameters=self)


_ORIGINAL = Parameters()


@dataclass(frozen=True)
class Montana(State):
    places: tuple[Card | None, ...]  # row by row; None is a gap
    seed: int  # the deal's number, which fixes every shuffle
    moves: int = 0
    shuffles: int = 0
    parameters: Parameters = _ORIGINAL

    @staticmethod
    def read_move(typed: str) -> str:
        move = "".join(tidy(typed).split())
        if move.lower() == SHUFFLE:
            return SHUFFLE
        if move in CARDS or re.fullmatch(r"2[CDHS]:[1-4]", move):
            return move
        raise Refused(
            _(
                "A Montana move is a card, as in 8H; a two and a row from 1 to 4, as in 2H:3; "
                "or s to shuffle."
            )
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
        return self.score >= self.parameters.goal

    @property
    def counters(self) -> dict[str, int]:
        return {"moves": self.moves, "shuffles": self.shuffles}

    @property
    def shuffles_left(self) -> int:
        return self.parameters.shuffles - self.shuffles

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

    @property
    def advancing(self) -> list[str]:
        """The legal moves of cards that are not yet home."""
        return [m for m in self.legal if m != SHUFFLE and self.ends(m)[0] not in self.home]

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
            return _("A gap at the start of a line takes only a two.")
        if wanted := self.gaps[gap]:
            return _("That gap takes only the {card}.").format(card=wanted[0].name)
        if self.places[gap - 1]:
            return _("That gap is dead: nothing follows a king.")
        return _("That gap is dead: nothing follows another gap.")

    def _wanted(self, gap: int) -> tuple[Card, ...]:
        if gap % COLUMNS == 0:
            return TWOS
        left = self.places[gap - 1]
        return (Card(left.rank + 1, left.suit),) if left and left.rank != KING else ()

    def _moves(self) -> Iterator[str]:
        for gap, wanted in self.gaps.items():
            for card in wanted:
                yield move_name(card, gap)
        if self.shuffles_left:
            yield SHUFFLE

    def _after(self, move: str) -> Self:
        if move == SHUFFLE:
            return self._shuffled()
        source, gap = self.ends(move)
        places = list(self.places)
        places[gap], places[source] = places[source], None
        return replace(self, places=tuple(places), moves=self.moves + 1)

    def _shuffled(self) -> Self:
        count = self.shuffles + 1
        order = shuffled(shuffle_seed(self.seed, count))
        staying = {self.places[place] for place in self.home}
        dealt = [_without_aces(card) for card in order if card not in staying]
        away = [place for place in range(len(self.places)) if place not in self.home]
        if self.parameters.gaps_after_runs:
            dealt = [card for card in dealt if card]
            away = [place for place in away if place % COLUMNS and place - 1 not in self.home]
        places = [card if card in staying else None for card in self.places]
        for place, card in zip(away, dealt, strict=True):
            places[place] = card
        return replace(self, places=tuple(places), shuffles=count)

    def _why_not(self, move: str) -> str:
        if move == SHUFFLE:
            count = self.shuffles
            reason = ngettext(
                "The {count} shuffle is used.", "All {count} shuffles are used.", count
            )
            return reason.format(count=count)
        card = CARDS[move[:2]]
        if card.rank == ACE:
            return _("The aces are out of the game.")
        if card.rank > 2:
            reason = _("The {card} needs a gap straight after the {before}.")
            return reason.format(card=card.name, before=Card(card.rank - 1, card.suit).name)
        if TWOS not in self.gaps.values():
            return _("A two needs a gap at the start of a line.")
        if ":" not in move:
            return _("Say which row the two goes to, as in {card}:3.").format(card=card)
        return _("Row {row} does not start with a gap.").format(row=move[-1])
