"""Reading JSON that may be damaged, and checking what its fields hold."""

import json
import re
from collections.abc import Callable, Collection
from datetime import date
from itertools import accumulate
from typing import Any
from zlib import crc32

from ..core.cards import InputError
from ..core.names import read_name

MAX_DEPTH = 12

Document = dict[str, Any]
Check = Callable[[Any], bool]

_NOT_STRUCTURE = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[^][{}"]++', re.DOTALL)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


class Damaged(Exception):
    """Data that is not as we would have written it."""


class TooDeep(Damaged):
    pass


def dump(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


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


def checksum(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'surrogatepass')):08x}"


def number(low: int = 0, high: int = 2**53) -> Check:
    return lambda value: type(value) is int and low <= value <= high


def one_of(words: Collection[str]) -> Check:
    return lambda value: isinstance(value, str) and value in words


def matches(pattern: str) -> Check:
    return lambda value: isinstance(value, str) and bool(re.fullmatch(pattern, value))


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


is_count = number()
is_time = number(0, 30 * 10**12)  # within the years that every system can turn into a date
is_id = matches("[0-9a-f]{12}")
