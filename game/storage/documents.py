"""Versioned JSON documents, read with bounds on their size and depth."""

import json
import re
from itertools import accumulate
from typing import Any

from ..core.cards import InputError

VERSION = 1
MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 12

Document = dict[str, Any]

_NOT_STRUCTURE = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[^][{}"]++', re.DOTALL)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


class Damaged(InputError):
    """Data that is not as we would have written it."""


class Newer(InputError):
    """Data from a later version of the game."""


def dump(document: Document) -> str:
    return json.dumps({"version": VERSION, **document}, ensure_ascii=False, separators=(",", ":"))


def load(text: str) -> Document:
    if len(text) > MAX_BYTES:
        raise Damaged("it is over 2 MB")
    text = text.removeprefix("\ufeff").strip()
    if not text:
        raise Damaged("it is empty")
    # Deep nesting overflows the browser's stack inside json, and that kills the interpreter.
    brackets = _NOT_STRUCTURE.sub("", text)
    if max(accumulate(map(_STEP.__getitem__, brackets)), default=0) > MAX_DEPTH:
        raise Damaged(f"it is nested more than {MAX_DEPTH} deep")
    try:
        document = json.loads(text)
    except ValueError:
        unclosed = text.startswith("{") and brackets.count("{") > brackets.count("}")
        raise Damaged(
            "it is cut off"
            if unclosed
            else "it is not an export, or was edited: it is not valid JSON"
        ) from None
    if not isinstance(document, dict):
        raise Damaged("it is not from Summit Solitaire")
    return document


def check_version(document: Document) -> None:
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Damaged("it has no version")
    if version > VERSION:
        raise Newer("it is from a newer version of Summit Solitaire")
