"""Cards, numbered deals, and reading both as people type them."""

import re
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
LAST_DEAL = 2**31 - 1

_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
# Phone keyboards follow a suit sign with a variation selector, and editors add a byte-order mark.
_TYPED = str.maketrans("♣♦♥♠", SUITS, "\ufe0e\ufe0f\ufeff")


class InputError(ValueError):
    """Something that a person gave us cannot be used. The message says why, in their terms."""


class Card(NamedTuple):
    rank: int  # 1 to 13
    suit: str  # one of SUITS

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @property
    def numeral(self) -> str:
        """The rank as it is printed on the card: 10, never T."""
        return "10" if self.rank == 10 else RANKS[self.rank - 1]

    @property
    def name(self) -> str:
        """The card in words, as in "8 of hearts"."""
        return f"{rank_name(self.rank)} of {_SUIT_NAMES[self.suit]}"


PACK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
CARDS = {str(card): card for card in PACK}


class Deal(NamedTuple):
    number: int  # 0 for a typed deck
    cards: tuple[Card, ...]


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


def shuffled(seed: int) -> tuple[Card, ...]:
    """The pack in the order that FreeCell players know by this number."""
    left = list(PACK)
    dealt = []
    while left:
        seed = (214013 * seed + 2531011) % 2**31
        index = (seed >> 16) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return tuple(dealt)


def numbered(number: int) -> Deal:
    return Deal(number, shuffled(number))


def tidy(typed: str) -> str:
    """Typed cards or moves in our own spelling: "10♥" becomes "TH"."""
    return typed.translate(_TYPED).upper().replace("10", "T").strip()


def read_card(typed: str) -> Card:
    if card := CARDS.get(tidy(typed)):
        return card
    raise InputError(f"“{typed[:20]}” is not a card. Write a rank and a suit, as in 10H or QS.")


def read_cards(typed: str) -> tuple[Card, ...]:
    return tuple(read_card(word) for word in re.findall(r"[^\s,\ufeff]+", typed))


def read_deck(typed: str) -> Deal:
    cards = read_cards(typed)
    faults = [f"{card} is repeated" for card in PACK if cards.count(card) > 1]
    faults += [f"{card} is missing" for card in PACK if card not in cards]
    if faults:
        raise InputError(
            f"A deck is 52 different cards. This one has {len(cards)}: {', '.join(faults[:4])}."
        )
    return Deal(0, cards)


def read_deal_number(typed: str) -> int:
    """A deal number, which may have a leading # and commas or spaces between its thousands."""
    text = typed.replace("\ufeff", "").strip().removeprefix("#").strip()
    if re.fullmatch(r"\d{1,20}|\d{1,3}([,\s]\d{3}){1,3}", text):
        number = int(re.sub(r"\D", "", text))
        if 1 <= number <= LAST_DEAL:
            return number
    fault = f"“{text[:24]}” is not a deal number." if text else "The deal number is missing."
    raise InputError(f"{fault} Deals run from 1 to {LAST_DEAL:,}.")
