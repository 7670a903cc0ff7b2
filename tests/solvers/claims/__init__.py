"""What each reason claims, counted again from the rules alone. Each game has a module here."""

import re
from importlib import import_module

from game.core.cards import PACK
from game.games.catalogue import GAMES

NAMED = {card.name: card for card in PACK}
CLAIMS = {game: import_module(f".{game}", __package__).claims for game in GAMES}


def read(pattern, reason):
    """The cards and numbers in a reason, if it has this pattern."""
    regex = re.sub(r"\bN\b", r"([\\d.]*\\d)", pattern.replace("CARD", r"(\w+ of \w+)"))
    match = re.fullmatch(rf"{regex}\.", reason)
    return match and [NAMED.get(w) or (float(w) if "." in w else int(w)) for w in match.groups()]


def holds(claims, reason):
    """Whether a reason makes just one of these claims, and that one is true."""
    made = ((check, read(pattern, reason)) for pattern, check in claims.items())
    return [bool(check(*fields)) for check, fields in made if fields is not None] == [True]
