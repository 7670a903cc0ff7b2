"""Copies as lines of JSON, in storage format 2. docs/storage.md lists the fields.

A field that has its default is left out, and one that is missing is read as its default. Fields
that this release does not know are kept and written back, so a later one can add its own.
"""

from collections.abc import Iterable
from typing import Any

from ..core.attempt import MAX_MOVES
from ..core.cards import LAST_DEAL
from ..core.settings import KINDS
from . import documents
from .copies import OUTCOMES, Copy, Ending
from .documents import (
    Check,
    Damaged,
    Document,
    is_count,
    is_day,
    is_flag,
    is_id,
    is_name,
    is_time,
    matches,
    number,
    one_of,
)

VERSION = 2

_LONGEST_MOVE = 12  # characters, with its space

_ENDING: dict[str, Check] = {
    "outcome": one_of(OUTCOMES),
    "at": is_time,
    "device": is_id,
    "score": number(0, 9999),
    "date": is_day,
    **dict.fromkeys(("serial", "moves", "shuffles", "millis", "marks"), is_count),
    **dict.fromkeys(("fair", "counts", "ranks"), is_flag),
}
_COPY: dict[str, Check] = {
    "id": is_id,
    "writer": matches("[0-9a-z-]{1,40}"),
    "rules": matches("[0-9a-z.-]{1,60}"),
    "source": matches("[0-9a-z/-]{0,60}"),
    "deal": number(0, LAST_DEAL),
    "kind": one_of(("", *KINDS)),
    "day": is_day,
    "began": is_time,
    "touched": is_time,
    "moves": lambda moves: isinstance(moves, str) and len(moves) <= _LONGEST_MOVE * MAX_MOVES,
    "score": _ENDING["score"],
    "endings": lambda endings: isinstance(endings, list),
    "name": is_name,
    **dict.fromkeys(("revision", "earlier", "cursor", "millis", "amended"), is_count),
    **dict.fromkeys(("retry", "assisted", "demo", "closed", "given_up"), is_flag),
    **dict.fromkeys(("struck", "deleted", "folded"), is_flag),
}


def write_copy(copy: Copy) -> str:
    document = _written(copy)
    if copy.endings:
        document["endings"] = [_written(ending) for ending in copy.endings]
    return documents.dump(document)


def read_copy(document: object) -> Copy:
    fields = _fields(document, _COPY)
    try:
        endings = tuple(Ending(**_fields(ending, _ENDING)) for ending in fields.pop("endings", ()))
        copy = Copy(**fields, endings=endings)
    except TypeError:  # a field that has no default is missing
        raise Damaged from None
    if (copy.moves or any(ending.ranks for ending in endings)) and not (copy.deal and copy.kind):
        raise Damaged
    return copy


def write_lines(copies: Iterable[Copy]) -> str:
    return "\n".join(map(write_copy, copies))


def read_lines(lines: Iterable[str]) -> tuple[list[Copy], list[str]]:
    """The copies, and the lines that are damaged."""
    copies, damaged = [], []
    for line in filter(None, lines):
        try:
            copies.append(read_copy(documents.load(line)))
        except Damaged:
            damaged.append(line)
    return copies, damaged


def _written(value: Copy | Ending) -> Document:
    defaults = value._field_defaults
    document = {
        name: held
        for name, held in zip(value._fields, value, strict=True)
        if name not in defaults or held != defaults[name]
    }
    if unknown := document.pop("unknown", None):
        document |= documents.load(str(unknown))
    return document


def _fields(document: object, checks: dict[str, Check]) -> dict[str, Any]:
    if not isinstance(document, dict):
        raise Damaged
    fields, unknown = {}, {}
    for name, value in document.items():
        if name not in checks:
            unknown[name] = value
        elif checks[name](value):
            fields[name] = value
        else:
            raise Damaged
    if unknown:
        fields["unknown"] = documents.dump(unknown)
    return fields
