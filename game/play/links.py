"""Addresses such as "mountain/617": the part of a link after the #, once it is decoded."""

from ..core.cards import read_deal_number
from ..games.catalogue import read_game
from ..games.game import Game


def read_address(address: str) -> tuple[Game | None, int | None]:
    """The game and the deal that an address names, either of which may be left out."""
    text = address.strip().removeprefix("#").strip("/ ")
    if not text:
        return None, None
    name, _, number = text.partition("/")
    return read_game(name), read_deal_number(number) if number else None


def address_of(game: Game, deal: int) -> str:
    return f"{game.id}/{deal}"
