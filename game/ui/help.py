"""What players are told about a game: its illustrated rules, and a lesson."""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.cards import PACK, Deal, read_cards
from ..core.words import _
from .blocks import Block, Example, Heading, Text


class Lesson(NamedTuple):
    deal: Deal
    steps: tuple[tuple[str, str], ...]  # a move, and what is said to ask for it
    closing: str


class Help(NamedTuple):
    rules: tuple[Block, ...]
    keys: str
    lesson: Lesson


def stacked(first: str) -> Deal:
    """A deck that starts with these cards."""
    cards = read_cards(first)
    return Deal(0, cards + tuple(card for card in PACK if card not in cards))


def strategy(advice: Iterable[str]) -> tuple[Block, ...]:
    """The help's section of advice, made of the ideas that the game's puzzles teach."""
    return Heading(_("Play better")), *(Text(_(each)) for each in advice)


def example(rows: str, title: str, caption: str) -> Example:
    """Rows of cards, written as "7C / 2C JC"."""
    return Example(tuple(tuple(row.split()) for row in rows.split("/")), title, caption)
