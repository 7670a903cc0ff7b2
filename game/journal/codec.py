"""Records as JSON, and the checks on whatever is read. docs/storage.md lists the fields.

A field that has its default is left out. Fields that this release does not know are kept and
written back, so a later one can add its own.
"""

import json
import re
from collections.abc import Callable, Collection, Mapping
from datetime import date
from itertools import accumulate
from typing import Any, get_args
from zlib import crc32

from ..core.attempt import MAX_MOVES
from ..core.cards import LAST_DEAL, InputError
from ..core.names import read_name
from ..core.result import End, FirstResult
from ..core.settings import KINDS
from .records import Record

VERSION = 3
MAX_DEPTH = 12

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
    """A date such as 2026-12-31, or nothing."""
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
    """Counts by name."""
    return isinstance(value, dict) and all(map(is_count, value.values()))


is_count = number(0, 30 * 10**12)  # or a time, in the years that every system can turn into a date
is_id = matches("[0-9a-f]{12}")

FIELDS: dict[str, Check] = {
    "id": matches(r"[0-9a-f]{12}(-\d{1,9})?"),
    "rules": matches("[0-9a-z.-]{1,60}"),
    "versions": lambda versions: is_counts(versions) and sum(versions.values()) < 2**52,
    "deal": number(0, LAST_DEAL),
    "kind": one_of(("", *KINDS)),
    "rival": matches("[0-9a-z]{0,200}"),
    "score": number(0, 9999),
    "name": is_name,
    "tallied": matches(r"([0-9a-f]*/\d{1,14})?"),
    "end": one_of(get_args(End)),
    **dict.fromkeys(("day", "date"), is_day),
    **dict.fromkeys(
        "touched cursor millis turning_point moves shuffles at serial".split(), is_count
    ),
    **dict.fromkeys("replay assisted demo given_up later_won".split(), is_flag),
    **dict.fromkeys("score_reset deleted beat_high".split(), is_flag),
}
_FIRST = {name: FIELDS[name] for name in FirstResult._fields}
RECORD = {name: FIELDS[name] for name in Record._fields if name in FIELDS} | {
    "moves": lambda moves: isinstance(moves, str) and len(moves) <= 12 * MAX_MOVES,
    "first": lambda first: isinstance(first, dict),
}


def checked(document: object, checks: Mapping[str, Check]) -> Document:
    """The fields that there are checks for. They must all pass."""
    if not isinstance(document, dict):
        raise Damaged
    fields = {name: value for name, value in document.items() if name in checks}
    if not all(checks[name](value) for name, value in fields.items()):
        raise Damaged
    return fields


def read_record(document: Any) -> Record:
    fields = checked(document, RECORD)
    if len(fields) < len(document):
        fields["unknown"] = dump({name: v for name, v in document.items() if name not in fields})
    try:
        fields["versions"] = tuple(sorted(fields["versions"].items()))
        if "first" in fields:
            fields["first"] = FirstResult(**checked(fields["first"], _FIRST))
        record = Record(**fields)
    except (KeyError, TypeError):  # a field that has no default is missing
        raise Damaged from None
    if not (record.deal and record.kind) and (record.moves or not record.first):
        raise Damaged
    return record


def write_record(record: Record) -> str:
    document = _written(record) | {"versions": dict(record.versions), "moves": record.moves}
    if record.first:
        document["first"] = _written(record.first)
    unknown = str(document.pop("unknown", ""))
    return dump(document | load(unknown) if unknown else document)


def _written(value: Record | FirstResult) -> Document:
    defaults = value._field_defaults
    fields = zip(value._fields, value, strict=True)
    return {name: held for name, held in fields if held != defaults.get(name, ...)}
