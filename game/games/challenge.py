"""A challenge: a player's name and whole game, as a word that is short enough for a link.

Each move is a digit whose base is the number of moves that were legal, so a forced move costs
nothing and the word shows nothing of the game. Reading it replays it, and so it can claim no result
that the rules would not give. It is written in base 36, which survives a change of case.
"""

from functools import lru_cache
from string import ascii_lowercase, digits
from typing import NamedTuple
from zlib import crc32

from ..core.attempt import MAX_MOVES, Attempt
from ..core.names import read_name
from ..core.ruleset import Ruleset

MAX_LENGTH = 200
_DIGITS = digits + ascii_lowercase
_CHECK = 2**24


class Challenge(NamedTuple):
    name: str
    attempt: Attempt  # finished


def write(name: str, attempt: Attempt) -> str:
    """Of a finished attempt. A name gives way to the moves, and they give nothing if too many."""
    number = 0
    for index in reversed(range(attempt.cursor)):
        legal = sorted(attempt.states[index].legal)
        number = number * len(legal) + legal.index(attempt.moves[index])
    number = (number * (MAX_MOVES + 1) + attempt.cursor) * 2 + attempt.assisted
    for length in range(len(name), -1, -1):
        spelt = name[:length].encode() + b"\n"  # which no name holds
        both = number << 8 * len(spelt) | int.from_bytes(spelt, "little")
        rest, word = both * _CHECK + _check(attempt.rules, attempt.deal, both), ""
        while rest and len(word) <= MAX_LENGTH:
            rest, digit = divmod(rest, len(_DIGITS))
            word = _DIGITS[digit] + word
        if len(word) <= MAX_LENGTH:
            return word
    return ""


@lru_cache(maxsize=1)
def read(rules: Ruleset, deal: int, word: str) -> Challenge | None:
    """None if it is damaged, or belongs to another deal."""
    try:
        both, check = divmod(int(word if len(word) <= MAX_LENGTH else "", len(_DIGITS)), _CHECK)
        spelt, _, rest = both.to_bytes(MAX_LENGTH, "little").partition(b"\n")
        name = read_name(spelt.decode())
    except ValueError:
        return None
    number, assisted = divmod(int.from_bytes(rest, "little"), 2)
    number, length = divmod(number, MAX_MOVES + 1)
    if check != _check(rules, deal, both):
        return None
    attempt = Attempt.begin(rules, deal, "random")
    while attempt.cursor < length and (legal := sorted(attempt.state.legal)):
        number, index = divmod(number, len(legal))
        attempt = attempt.play(legal[index])
    ended = attempt._replace(assisted=bool(assisted), given_up=not attempt.finished)
    return Challenge(name, ended) if attempt.cursor == length and not number else None


def faced_in(attempt: Attempt) -> Challenge | None:
    return read(attempt.rules, attempt.deal, attempt.rival) if attempt.rival else None


def _check(rules: Ruleset, deal: int, number: int) -> int:
    return crc32(f"{rules.key}/{deal}/{number:x}".encode()) % _CHECK
