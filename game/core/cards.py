"""Cards, numbered deals, and reading both as people type them."""

import re
import unicodedata
from typing import NamedTuple

from .formats import written_number
from .words import Noun, _, later, noun

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
LAST_DEAL = 2**31 - 1

# Translators: A rank. List any forms that your sentences need, as docs/languages.md explains.
RANK_NAMES = (
    *(later("ace"), later("2"), later("3"), later("4"), later("5"), later("6"), later("7")),
    *(later("8"), later("9"), later("10"), later("jack"), later("queen"), later("king")),
)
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
    def name(self) -> Noun:
        """The card in words, as in "8 of hearts"."""
        return noun(_(RANK_NAMES[self.rank - 1]), within=_(_CARD_NAMES[self.suit]))


PACK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
CARDS = {str(card): card for card in PACK}


class Deal(NamedTuple):
    number: int  # 0 for a typed deck
    cards: tuple[Card, ...]


def rank_name(rank: int) -> Noun:
    return noun(_(RANK_NAMES[rank - 1]))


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
    raise InputError(f"“{typed[:20]}” is not a card. Write a rank and a suit, as in 10H or QS.")


def read_cards(typed: str) -> tuple[Card, ...]:
    return tuple(read_card(word) for word in re.findall(r"[^\s,\ufeff]+", typed))


def read_deck(typed: str) -> Deal:
    cards = read_cards(typed)
    faults = [f"{card} is repeated" for card in PACK if cards.count(card) > 1]
    faults += [f"{card} is missing" for card in PACK if card not in cards]
    if faults:
        some = ", ".join(faults[:4])
        raise InputError(f"A deck is 52 different cards. This one has {len(cards)}: {some}.")
    return Deal(0, cards)


def read_deal_number(typed: str) -> int:
    """A deal number, which may have a leading #, and its digits grouped as in any locale."""
    narrow = unicodedata.normalize("NFKC", typed)  # East Asian keyboards type wide characters
    text = narrow.replace("\ufeff", "").strip().removeprefix("#").strip()
    if re.fullmatch(r"\d{1,20}|\d{1,3}([,.'’\s]\d{2,3}){0,3}[,.'’\s]\d{3}", text):
        number = int(re.sub(r"\D", "", text))
        if 1 <= number <= LAST_DEAL:
            return number
    if text:
        fault = _("“{text}” is not a deal number. Deals run from 1 to {last}.")
    else:
        fault = _("The deal number is missing. Deals run from 1 to {last}.")
    raise InputError(fault.format(text=text[:24], last=written_number(LAST_DEAL)))
