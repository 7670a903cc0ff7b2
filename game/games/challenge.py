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
_LONGEST = 2**28  # milliseconds, which is three days
# The fields before a word's moves, as the base of each one's digit, keyed by the checksum's salt.
# The fields are: had help, number of moves, used the Demo, is a replay, is a reply, and time.
_LAYOUTS = {"/2": (2, MAX_MOVES + 1, 2, 2, 2, _LONGEST), "": (2, MAX_MOVES + 1, 1, 1, 1, 1)}
_LATEST = "/2"


class Challenge(NamedTuple):
    name: str
    attempt: Attempt  # a finished game, whose time is 0 if unknown
    is_reply: bool = False


def for_link(name: str, game: Attempt) -> tuple[str, ...]:
    """The words of a link to a finished game: its own, and that of any challenge it answers."""
    rival = faced_in(game)
    if not rival or rival.is_reply:
        return (write(Challenge(name, game)),)
    # Time must break a tie for both sides or for neither.
    timed = game if rival.attempt.millis else game._replace(millis=0)
    word = write(Challenge(name, timed, is_reply=True))
    return (word, game.rival) if word else ()


def write(challenge: Challenge) -> str:
    """Encode a challenge, shortening the name to fit. Returns "" if the moves do not fit."""
    name, attempt, is_reply = challenge
    number = 0
    for index in reversed(range(attempt.cursor)):
        legal = sorted(attempt.states[index].legal)
        number = number * len(legal) + legal.index(attempt.moves[index])
    head = attempt.assisted, attempt.cursor, attempt.demo, attempt.replay, is_reply, _time(attempt)
    for digit, base in reversed(list(zip(head, _LAYOUTS[_LATEST], strict=True))):
        number = number * base + digit
    for length in range(len(name), -1, -1):
        spelt = name[:length].encode() + b"\n"  # no name holds a newline
        both = number << 8 * len(spelt) | int.from_bytes(spelt, "little")
        rest, word = both * _CHECK + _check(attempt.rules, attempt.deal, both, _LATEST), ""
        while rest and len(word) <= MAX_LENGTH:
            rest, digit = divmod(rest, len(_DIGITS))
            word = _DIGITS[digit] + word
        if len(word) <= MAX_LENGTH:
            return word
    return ""


@lru_cache(maxsize=2)
def read(rules: Ruleset, deal: int, word: str) -> Challenge | None:
    """Decode a challenge. Returns None if the word is damaged, or belongs to another deal."""
    try:
        both, check = divmod(int(word if len(word) <= MAX_LENGTH else "", len(_DIGITS)), _CHECK)
        spelt, _, rest = both.to_bytes(MAX_LENGTH, "little").partition(b"\n")
        name = read_name(spelt.decode())
    except ValueError:
        return None
    salt = next((salt for salt in _LAYOUTS if check == _check(rules, deal, both, salt)), None)
    if salt is None:
        return None
    number, head = int.from_bytes(rest, "little"), []
    for base in _LAYOUTS[salt]:
        number, digit = divmod(number, base)
        head.append(digit)
    assisted, length, demo, replay, is_reply, millis = head
    attempt = Attempt.begin(rules, deal, "random")
    while attempt.cursor < length and (legal := sorted(attempt.state.legal)):
        number, index = divmod(number, len(legal))
        attempt = attempt.play(legal[index])
    if attempt.cursor < length or number:  # The word claims more moves than the game had.
        return None
    ended = attempt._replace(given_up=not attempt.finished, millis=millis, replay=bool(replay))
    ended = ended._replace(assisted=bool(assisted or demo), demo=bool(demo))
    return Challenge(name, ended, bool(is_reply))


def is_of(challenge: Challenge, game: Attempt) -> bool:
    """Whether a challenge carries this very game."""
    shared = challenge.attempt
    same_line = game.finished and (game.played, game.assisted) == (shared.played, shared.assisted)
    return same_line and shared.millis in (0, _time(game))


def faced_in(attempt: Attempt) -> Challenge | None:
    return read(attempt.rules, attempt.deal, attempt.rival) if attempt.rival else None


def _time(attempt: Attempt) -> int:
    return min(attempt.millis, _LONGEST - 1)


def _check(rules: Ruleset, deal: int, number: int, salt: str) -> int:
    return crc32(f"{rules.key}/{deal}/{number:x}{salt}".encode()) % _CHECK
