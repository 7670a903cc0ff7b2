"""Records as JSON, and the checks on whatever is read. docs/storage.md lists the fields.

A field that has its default is left out. Fields that this release does not know are kept and
written back, so a later release can add its own.
"""

import json
import re
from collections.abc import Callable, Collection, Mapping
from datetime import date
from itertools import accumulate
from typing import Any, get_args, get_type_hints
from zlib import crc32

from ..core.attempt import MAX_MOVES
from ..core.cards import LAST_DEAL, InputError
from ..core.names import read_name
from ..core.result import End, FirstResult
from ..core.settings import KINDS
from .played_on import at_result
from .records import Line, Record

VERSION = 3
MAX_DEPTH = 12
RESULT_MOVES = "result_moves"

Document = dict[str, Any]
Check = Callable[[Any], bool]

_NOT_STRUCTURE = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[^][{}"]++', re.DOTALL)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


class Damaged(Exception):
    """Data that is not as we would have written it."""


class TooDeep(Damaged):
    pass


dump = json.JSONEncoder(separators=(",", ":")).encode


def load(text: str) -> Document:
    # Deep nesting overflows the browser's stack inside json, and that kills the interpreter.
    if text.count("[") + text.count("{") > MAX_DEPTH:
        steps = map(_STEP.__getitem__, _NOT_STRUCTURE.sub("", text))
        if max(accumulate(steps), default=0) > MAX_DEPTH:
            raise TooDeep
    try:
        document = json.loads(text)
    except ValueError:
        raise Damaged from None
    if not isinstance(document, dict):
        raise Damaged
    return document


def checksum(text: str) -> int:
    return crc32(text.encode("utf-8", "surrogatepass"))


def number(low: int, high: int) -> Check:
    return lambda value: type(value) is int and low <= value <= high


def one_of(words: Collection[str]) -> Check:
    return lambda value: isinstance(value, str) and value in words


def matches(pattern: str) -> Check:
    whole = re.compile(pattern).fullmatch
    return lambda value: isinstance(value, str) and bool(whole(value))


def is_flag(value: object) -> bool:
    return isinstance(value, bool)


def is_day(value: object) -> bool:
    """Whether the value is a date such as 2026-12-31, or the empty string."""
    try:
        return value == "" or (isinstance(value, str) and str(date.fromisoformat(value)) == value)
    except ValueError:
        return False


def is_name(value: object) -> bool:
    try:
        return isinstance(value, str) and read_name(value) == value
    except InputError:
        return False


def is_counts(value: object) -> bool:
    """Whether the value is a dict of counts."""
    return isinstance(value, dict) and all(map(is_count, value.values()))


# Also checks times in milliseconds: the limit is a year that every system can turn into a date.
is_count = number(0, 30 * 10**12)
is_id = matches("[0-9a-f]{12}")

_FORMATS: dict[str, Check] = {
    "id": matches(r"[0-9a-f]{12}(-\d{1,9})?"),
    "rules": matches("[0-9a-z.-]{1,60}"),
    "versions": lambda versions: is_counts(versions) and sum(versions.values()) < 2**52,
    "deal": number(0, LAST_DEAL),
    "kind": one_of(("", *KINDS)),
    "day": is_day,
    "date": is_day,
    "rival": matches("[0-9a-z]{0,200}"),
    "score": number(0, 9999),
    "name": is_name,
    "idea": matches("[a-z-]{0,40}"),
    "tallied": matches(r"([0-9a-f]*/\d{1,14})?"),
    "end": one_of(get_args(End)),
}
_BY_TYPE: dict[object, Check] = {
    bool: is_flag,
    int: is_count,
    int | None: is_count,
    str: lambda moves: isinstance(moves, str) and len(moves) <= 12 * MAX_MOVES,
}
_PARTS: dict[str, Any] = {"first": FirstResult, "practice": Line, "second_try": Line}


def _checks(kind: type) -> dict[str, Check]:
    """A check for each field of a named tuple: its own format if it has one, or else its type's."""
    fields = get_type_hints(kind).items()
    plain = ((name, hint) for name, hint in fields if name not in (*_PARTS, "unknown"))
    return {name: _FORMATS.get(name) or _BY_TYPE[hint] for name, hint in plain}


CHECKS = {kind: _checks(kind) for kind in (Record, FirstResult, Line)}
FIELDS = CHECKS[Record]


def checked(document: object, checks: Mapping[str, Check]) -> Document:
    """Return the fields that have checks. Raises Damaged if any of them fails."""
    if not isinstance(document, dict):
        raise Damaged
    fields = {name: value for name, value in document.items() if name in checks}
    if not all(checks[name](value) for name, value in fields.items()):
        raise Damaged
    return fields


def read_record(document: Any) -> Record:
    fields = checked(document, FIELDS)
    try:
        fields["versions"] = tuple(sorted(fields["versions"].items()))
        for name in _PARTS.keys() & document:
            fields[name] = _PARTS[name](**checked(document[name], CHECKS[_PARTS[name]]))
        if unknown := {n: v for n, v in document.items() if n not in fields and n != RESULT_MOVES}:
            fields["unknown"] = dump(unknown)
        record = Record(**fields)
    except (KeyError, TypeError):  # a field that has no default is missing
        raise Damaged from None
    played = record.moves or record.practice or record.second_try or document.get(RESULT_MOVES)
    if not (record.deal and record.kind) and (played or not record.first):
        raise Damaged
    return at_result(record, checked(document, {RESULT_MOVES: FIELDS["moves"]}).get(RESULT_MOVES))


def write_record(record: Record, for_row: bool = False) -> str:
    """A row holds a loss's moves twice, since a tab of 3.0.0 that plays on overwrites `moves`."""
    document = _written(record)
    document |= {"versions": dict(record.versions), "moves": record.moves}
    document |= {name: _written(document[name]) for name in _PARTS if name in document}
    if for_row and record.moves and record.first and record.first.end != "won":
        document[RESULT_MOVES] = record.moves
    unknown = str(document.pop("unknown", ""))
    return dump(document | load(unknown) if unknown else document)


def _written(value: Record | FirstResult | Line) -> Document:
    defaults = value._field_defaults
    fields = zip(value._fields, value, strict=True)
    return {name: held for name, held in fields if held != defaults.get(name, ...)}
