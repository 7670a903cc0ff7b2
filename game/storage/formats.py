"""Sessions, records and settings as documents. docs/storage.md describes them.

Each reader keeps what it can, and returns that with whether it was the whole document.
"""

import re
from collections.abc import Callable, Collection, Iterable
from datetime import date
from typing import Any, TypeVar

from ..core.cards import LAST_DEAL, InputError
from ..core.names import read_name
from ..core.records import OUTCOMES, High, Records, Result, Tally
from ..core.session import MAX_MOVES, Session
from ..core.settings import KINDS, THEMES, TIMER_SECONDS, Settings
from ..core.state import Refused
from ..games.catalogue import GAMES
from ..games.game import Game
from .documents import Damaged, Document

T = TypeVar("T")
Check = Callable[[Any], bool]
Choices = dict[str, Any]  # the settings that the player has changed


def _number(low: int = 0, high: int = 2**53) -> Check:
    return lambda value: type(value) is int and low <= value <= high


def _one_of(words: Collection[str]) -> Check:
    return lambda value: isinstance(value, str) and value in words


def _matches(pattern: str) -> Check:
    return lambda value: isinstance(value, str) and bool(re.fullmatch(pattern, value))


def _flag(value: object) -> bool:
    return isinstance(value, bool)


def _reads_back(read: Callable[[str], str]) -> Check:
    def check(value: object) -> bool:
        try:
            return isinstance(value, str) and (not value or read(value) == value)
        except (InputError, ValueError):
            return False

    return check


_COUNT = _number()
_ID = _matches("[0-9a-f]{12}")
_MONTH = _matches("[1-9][0-9]{3}-(0[1-9]|1[0-2])")
# What each field may hold. One that is not listed is a count.
_CHECKS: dict[str, Check] = {
    "id": _ID,
    "device": _ID,
    "at": _number(1, 2**52),
    "deal": _number(1, LAST_DEAL),
    "kind": _one_of(KINDS),
    "day": _reads_back(lambda day: date.fromisoformat(day).isoformat() * _MONTH(day[:7])),
    "outcome": _one_of(OUTCOMES),
    "score": _number(0, 999),
    "name": _reads_back(read_name),
}
_RESULT = _CHECKS | {"fair": _flag}
_SESSION = _CHECKS | dict.fromkeys(("assisted", "demo"), _flag)
_SESSION_FIELDS = [name for name in Session._fields if name not in ("states", "moves")]
_SETTINGS = dict.fromkeys(Settings._fields, _flag) | {
    "game": _one_of(GAMES),
    "kind": _one_of(KINDS[:-1]),
    "name": _CHECKS["name"],
    "theme": _one_of(THEMES),
    "speed": _one_of(TIMER_SECONDS),
    "aim": _matches("[a-z]{0,20}"),
    "offered": _matches("[a-z ]{0,200}"),
}


def _fields(raw: object, names: Iterable[str], checks: dict[str, Check]) -> dict[str, Any]:
    """Those of the named fields that hold what they should."""
    if not isinstance(raw, dict):
        return {}
    return {name: raw[name] for name in names if checks.get(name, _COUNT)(raw.get(name))}


def write_settings(choices: Choices) -> Document:
    return dict(sorted(choices.items()))


def read_settings(document: Document) -> tuple[Choices, bool]:
    choices = _fields(document, Settings._fields, _SETTINGS)
    return choices, choices.keys() >= document.keys() - {"version"}


def write_device(device: str) -> Document:
    return {"id": device}


def read_device(document: Document) -> tuple[str, bool]:
    if not _ID(document.get("id")):
        raise Damaged("it has no id")
    return document["id"], True


def write_session(session: Session) -> Document:
    fields = {name: getattr(session, name) for name in _SESSION_FIELDS}
    return fields | {"moves": " ".join(session.moves)}


def read_session(game: Game, document: Document) -> tuple[Session, bool]:
    """Replays the moves through the rules, as far as they are legal."""
    fields = _fields(document, _SESSION_FIELDS, _SESSION)
    if "deal" not in fields:
        raise Damaged("it has no deal number")
    session = Session.begin(game.original, fields["deal"], "random")
    line = document.get("moves")
    written = line.split(maxsplit=MAX_MOVES) if isinstance(line, str) else []
    states, moves = [session.state], []
    for move in written[:MAX_MOVES]:
        try:
            states.append(states[-1].play(move))
        except Refused:
            break
        moves.append(session.state.read_move(move))
    cursor = min(fields.get("cursor", MAX_MOVES), len(moves))
    whole = len(fields) == len(_SESSION_FIELDS) and isinstance(line, str)
    whole = whole and len(moves) == len(written) and cursor == fields["cursor"]
    fields.setdefault("assisted", True)  # if it cannot be known, keep it out of the high scores
    fields |= {"states": tuple(states), "moves": tuple(moves), "cursor": cursor}
    return session._replace(**fields), whole


def write_records(records: Records) -> Document:
    return {
        "results": [result._asdict() for result in records.results],
        "tallies": {device: tally._asdict() for device, tally in sorted(records.tallies.items())},
        "highs": [high._asdict() for high in records.highs],
        "resets": records.resets,
        "days": dict(sorted(records.days.items())),
        "dealt": {str(deal): times for deal, times in sorted(records.dealt.items())},
    }


def read_records(game: Game, document: Document) -> tuple[Records, bool]:
    whole = True

    def sound(ok: bool) -> bool:
        nonlocal whole
        whole = whole and ok
        return ok

    def part(name: str, kind: type[T]) -> T:
        value: Any = document.get(name)
        return value if sound(type(value) is kind) else kind()

    def entry(kind: Any, raw: object, checks: dict[str, Check]) -> Any:
        fields = _fields(raw, kind._fields, checks)
        return kind(**fields) if sound(len(fields) == len(kind._fields)) else None

    marks, numeral, resets = _matches("[012]{31}"), _matches("[0-9]{1,10}"), part("resets", int)
    found = Records(
        tuple(r for raw in part("results", list) if (r := entry(Result, raw, _RESULT))),
        {
            device: tally
            for device, raw in part("tallies", dict).items()
            if sound(_ID(device)) and (tally := entry(Tally, raw, {}))
        },
        tuple(high for raw in part("highs", list) if (high := entry(High, raw, _CHECKS))),
        resets if sound(_COUNT(resets)) else 0,
        {m: days for m, days in part("days", dict).items() if sound(_MONTH(m) and marks(days))},
        {int(d): n for d, n in part("dealt", dict).items() if sound(numeral(d) and _COUNT(n))},
    )
    return Records.empty().merged(found, game.boards), whole
