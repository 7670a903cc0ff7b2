"""Cards, numbered deals, and reading both as people type them."""

import re
from typing import NamedTuple

from .words import _, later

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
LAST_DEAL = 2**31 - 1

_RANK_NAMES = {1: later("ace"), 11: later("jack"), 12: later("queen"), 13: later("king")}
_CARD_NAMES = {
    "C": later("{rank} of clubs"),
    "D": later("{rank} of diamonds"),
    "H": later("{rank} of hearts"),
    "S": later("{rank} of spades"),
}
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
        return _(_CARD_NAMES[self.suit]).format(rank=rank_name(self.rank))


PACK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
CARDS = {str(card): card for card in PACK}


class Deal(NamedTuple):
    number: int  # 0 for a typed deck
    cards: tuple[Card, ...]


def rank_name(rank: int) -> str:
    return _(_RANK_NAMES[rank]) if rank in _RANK_NAMES else str(rank)


def card_order(seed: int) -> list[int]:
    """The order that FreeCell players know by this number, as places in `PACK`."""
    left = list(range(len(PACK)))
    dealt = []
    for count in range(len(PACK), 0, -1):
        seed = (214013 * seed + 2531011) % 2**31
        index = (seed >> 16) % count
        dealt.append(left[index])
        left[index] = left[count - 1]
    return dealt


def shuffled(seed: int) -> tuple[Card, ...]:
    return tuple(PACK[index] for index in card_order(seed))


def numbered(number: int) -> Deal:
    return Deal(number, shuffled(number))


def tidy(typed: str) -> str:
    """Typed cards or moves in our own spelling: "10♥" becomes "TH"."""
    return typed.translate(_TYPED).upper().replace("10", "T").strip()


def read_card(typed: str) -> Card:
    if card := CARDS.get(tidy(typed)):
        return card
    fault = _("“{text}” is not a card. Write a rank and a suit, as in 10H or QS.")
    raise InputError(fault.format(text=typed[:20]))


def read_cards(typed: str) -> tuple[Card, ...]:
    return tuple(read_card(word) for word in re.findall(r"[^\s,\ufeff]+", typed))


def read_deck(typed: str) -> Deal:
    cards = read_cards(typed)
    faults = [_("{card} is repeated").format(card=card) for card in PACK if cards.count(card) > 1]
    faults += [_("{card} is missing").format(card=card) for card in PACK if card not in cards]
    if faults:
        fault = _("A deck is 52 different cards. This one has {count}: {faults}.")
        raise InputError(fault.format(count=len(cards), faults=", ".join(faults[:4])))
    return Deal(0, cards)


def read_deal_number(typed: str) -> int:
    """A deal number, which may have a leading # and commas or spaces between its thousands."""
    text = typed.replace("\ufeff", "").strip().removeprefix("#").strip()
    if re.fullmatch(r"\d{1,20}|\d{1,3}([,\s]\d{3}){1,3}", text):
        number = int(re.sub(r"\D", "", text))
        if 1 <= number <= LAST_DEAL:
            return number
    if text:
        fault = _("“{text}” is not a deal number. Deals run from 1 to 2,147,483,647.")
        raise InputError(fault.format(text=text[:24]))
    raise InputError(_("The deal number is missing. Deals run from 1 to 2,147,483,647."))
