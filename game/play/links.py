"""Addresses such as "pyramid.three-pass/617": the part of a link after the #.

A link that has been through a chat rarely arrives alone. It brings the full stop of its sentence,
a bracket, the words that followed it, or a tracker's "?utm_source=…". So an address is read from
its start, and ends where something plainly different begins. What could be a slip inside it, as in
"61x7", is refused: a wrong deal would be worse than none.
"""

import re
import unicodedata
from datetime import date
from typing import NamedTuple

from ..core.attempt import Attempt
from ..core.cards import InputError, read_deal_number
from ..core.ruleset import Ruleset
from ..core.words import _
from ..games.catalogue import read_game, read_rules
from ..games.game import Game

_INVISIBLE = r"[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
# What precedes the address: everything up to a # followed by a word and a slash, or a URL's #.
_BEFORE = r"(?s)^(?:.*?#(?=\W*[A-Za-z][\w.-]*\s*/)|\S*?#(?=[A-Za-z])|\W*\w+://[^#]*#?|\s*#?)"
_ADDRESS = r"""(?x)
    [\s/(<\["'“‘]*
    (?P<game> [^\W_]* )
    (?: \. (?P<rules> [A-Za-z]+ (?: -[A-Za-z]+ )* ) )?
    (?: \s*/\s* (?i:puzzle) \s*/\s* (?P<puzzle> \d{1,9} ) \b
      | \s*/\s* \#?
        (?P<deal>
            \d{1,3} (?: \s\d{3} )+ (?= /|\W*$ )  # spaces part thousands, unless words follow
          | [-+]? [\dA-Za-z]+ (?: [-.,]\d+ )*
        )
        (?: \s*/\s* (?P<day> \d+ (?: -\d+ )* ) )?
        (?: /(?i:vs) \b /? (?P<challenge> [0-9A-Za-z]* )
            (?: /(?i:re) \b /? (?P<answers> [0-9A-Za-z]* ) )?
        )?
    )?
"""


class Address(NamedTuple):
    """What a link names. With a deal there are always rules, and with rules a game."""

    game: Game | None = None
    rules: Ruleset | None = None
    deal: int | None = None
    day: date | None = None
    challenge: str | None = None  # still encoded, and perhaps damaged
    answers: str | None = None  # in a reply, the challenge that it answers, also encoded
    puzzle: int | None = None


def read_link(text: str) -> Address:
    """Read an address, or a whole link with one. Raises InputError."""
    text = unicodedata.normalize("NFKC", re.sub(_INVISIBLE, "", _decoded(text)))
    is_bare = re.match(r"\W*[A-Za-z][\w.-]*\s*/\s*\d", text)  # A later # is then only a tail.
    parts = re.match(_ADDRESS, re.sub(r"^\s*#" if is_bare else _BEFORE, "", text.strip()))
    assert parts  # every part is optional
    if not (parts["game"] or parts["deal"]):
        return Address()
    game = read_game(parts["game"])
    rules = read_rules(game, parts["rules"]) if parts["rules"] else None
    if not parts["deal"]:
        return Address(game, rules, puzzle=int(parts["puzzle"]) if parts["puzzle"] else None)
    day = _read_day(parts["day"]) if parts["day"] else None
    word, answers = (parts[name] and parts[name].lower() for name in ("challenge", "answers"))
    return Address(
        game, rules or game.original, read_deal_number(parts["deal"]), day, word, answers
    )


def is_link(typed: str) -> bool:
    """Whether the text that was typed as a deal's number is really a link."""
    return bool(re.search(r"/|%2[Ff]|#[A-Za-z]", typed))


def link_to(attempt: Attempt, challenge: str = "", answers: str = "") -> str:
    day = str(attempt.daily.day) if attempt.daily else ""
    words = challenge and f"vs/{challenge}", answers and f"re/{answers}"
    return "/".join(filter(None, (attempt.rules.key, str(attempt.deal), day, *words)))


def _decoded(text: str) -> str:
    """Undo percent-encoding, which some chats apply to punctuation, as in "pyramid%2F617"."""
    return re.sub("%([2-7][0-9A-Fa-f])", lambda escape: chr(int(escape[1], 16)), text)


def _read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        fault = _("“{text}” is not a date. A daily deal’s link ends like this: 2027-01-30.")
        raise InputError(fault.format(text=text[:24])) from None
