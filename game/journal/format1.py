"""Storage format 1, read as copies, opening balances and notes.

Format 1 kept two saved games for each game, its last 60 results, its high scores, and tallies of
the rest. Its keys are never changed or removed. The same text always gives the same copies, so it
can be read again whenever an old tab has written to it, and merging sorts out what is new.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ..core.cards import LAST_DEAL
from ..core.settings import KINDS
from ..games.catalogue import GAMES
from . import documents
from .copies import INHERITED, OUTCOMES, Copy, Ending, Outcome
from .documents import (
    Check,
    Damaged,
    Document,
    checksum,
    is_count,
    is_day,
    is_flag,
    is_id,
    is_name,
    is_time,
    number,
    one_of,
)
from .notes import DEVICE, SEAT
from .opening import Opening, Openings
from .recording import attempt_of, ending_of, position_of
from .seats import Seat
from .summary import Tally

GAME_IDS = ("mountain", "montana", "pyramid")
_PARTS = ("records", "game", "left")
KEYS = (
    "summit:settings",
    "summit:device",
    *(f"summit:{part}:{game}" for game in GAME_IDS for part in _PARTS),
)

_RECORDS = {"results": list, "highs": list, "tallies": dict, "days": dict, "dealt": dict}
_NO_DEVICE = "0" * 12
_CHECKS: dict[str, Check] = {
    **dict.fromkeys(("id", "device"), is_id),
    **dict.fromkeys(("at", "named", "saved", "counted", "through"), is_time),
    **dict.fromkeys(("assisted", "demo"), is_flag),
    "deal": number(1, LAST_DEAL),
    "kind": one_of(KINDS),
    "day": is_day,
    "outcome": one_of(OUTCOMES),
    "score": number(0, 999),
    "name": is_name,
}
_SAVE = _CHECKS | {"moves": lambda moves: isinstance(moves, str)}
_RESULT = _CHECKS | {"fair": is_flag}
_TALLY = {"through": is_time}

# A name and its value, with any of their punctuation missing.
_PAIR = re.compile(r'"?([\w-]+)(?:":?|:)\s*("(?:[^"\\]|\\.)*"(?=[],}"])|\d+|true|false)?')


@dataclass
class Inheritance:
    copies: list[Copy] = field(default_factory=list)
    openings: Openings = field(default_factory=dict)
    notes: dict[str, Any] = field(default_factory=dict)
    damaged: list[str] = field(default_factory=list)


def from_store(read: Callable[[str], str]) -> Inheritance:
    found = Inheritance()

    def document(key: str) -> tuple[Document, str]:
        if not (text := read(f"summit:{key}")):
            return {}, text
        try:
            loaded = documents.load(text)
        except Damaged:
            loaded = {}
        if loaded and (not key.startswith("records") or loaded.keys() >= _RECORDS.keys()):
            return loaded, text
        found.damaged.append(text)
        return _salvaged(text), text

    found.notes = {name: v for name, v in document("settings")[0].items() if name != "version"}
    if is_id(device := document("device")[0].get("id")):
        found.notes[DEVICE] = device
    for game in GAME_IDS:
        _Reader(game, found).read({part: document(f"{part}:{game}") for part in _PARTS})
    return found


def from_file(document: Document) -> Inheritance:
    games, settings = document.get("games"), document.get("settings")
    if not isinstance(games, dict):
        raise Damaged
    found = Inheritance(notes=settings if isinstance(settings, dict) else {})
    for game in GAME_IDS:
        parts = games[game] if isinstance(games.get(game), dict) else {}
        given = {part: parts.get(part, {}) for part in _PARTS}
        _Reader(game, found).read({part: (v, documents.dump(v)) for part, v in given.items()})
    return found


class _Reader:
    """Reads one game's three documents, keeping every field that holds what it should."""

    def __init__(self, game: str, found: Inheritance) -> None:
        self._game, self._found = game, found
        self._whole = True
        self._results: set[str] = set()
        self._tallies: dict[str, list[int]] = {}

    def read(self, parts: dict[str, tuple[Any, str]]) -> None:
        for part, (document, text) in parts.items():
            self._whole = isinstance(document, dict)
            if document and self._whole:
                if part == "records":
                    self._read_records(document)
                else:
                    self._read_save(document, on_table=part == "game")
            if not self._whole:
                self._found.damaged.append(text)

    def _sound(self, raw: object, checks: dict[str, Check], *needed: str) -> Document | None:
        """The fields that are as they should be, unless one that is needed is not."""
        given = raw if isinstance(raw, dict) else {}
        fields = {name: v for name, v in given.items() if checks.get(name, is_count)(v)}
        complete = all(name in fields for name in needed)
        self._whole &= complete and len(fields) == len(given)
        return fields if complete else None

    def _part(self, document: Document, name: str) -> Any:
        kind = _RECORDS[name]
        self._whole &= isinstance(document.get(name), kind)
        return document[name] if isinstance(document.get(name), kind) else kind()

    def _read_records(self, records: Document) -> None:
        results = [
            result
            for raw in self._part(records, "results")
            if (result := self._sound(raw, _RESULT, "id", "at", "outcome"))
        ]
        self._results = {result["id"] for result in results}
        self._found.copies += [self._result(result) for result in results]
        for raw in self._part(records, "highs"):
            if high := self._sound(raw, _CHECKS, "id", "deal", "kind", "score"):
                self._found.copies.append(self._high(high))
        longest = max((result.get("streak", 0) for result in results), default=0)
        for device, raw in self._part(records, "tallies").items():
            if tally := self._sound(raw, _TALLY):
                longest = max(longest, tally.get("longest", 0))
                ended = sum(tally.get(name, 0) for name in ("won", "assisted", "lost"))
                tally["played"] = max(tally.get("played", 0), ended)  # either may be damaged
                counts = [tally.get(name, 0) for name in ("through", *Tally._fields)]
                self._tallies[device if is_id(device) else _NO_DEVICE] = counts
        first = min(results, key=lambda result: result["at"], default={})
        wins_before = max(0, first.get("streak", 0) - (first.get("outcome") == "won"))
        dealt = self._sound(self._part(records, "dealt"), {}) or {}
        self._found.openings[self._game] = Opening(
            self._tallies,
            dict(self._days(self._part(records, "days"))),
            {deal: times for deal, times in dealt.items() if re.fullmatch("[0-9]{1,10}", deal)},
            [first.get("at", 0), wins_before],
            longest,
        )

    def _days(self, months: Document) -> Iterator[tuple[str, int]]:
        for month, marks in months.items():
            sound = isinstance(marks, str) and re.fullmatch("[012]{31}", marks)
            self._whole &= bool(sound) and is_day(f"{month}-01")
            for index, mark in enumerate(marks if sound else "", 1):
                if mark != "0" and is_day(day := f"{month}-{index:02}"):
                    yield day, int(mark)

    def _result(self, result: Document) -> Copy:
        at, device = result["at"], result.get("device", _NO_DEVICE)
        ending = Ending(result["outcome"], at, device, at, result.get("score", 0))
        ending = ending._replace(fair=result.get("fair", False))
        copy = Copy(result["id"], f"{INHERITED}-{device}", self._game, revision=at, closed=True)
        return copy._replace(began=at, touched=at, score=ending.score, endings=(ending,))

    def _high(self, high: Document) -> Copy:
        at, score = high.get("at", 0), high["score"]
        outcome: Outcome = "won" if GAMES[self._game].boards[0].wins_only else "left"
        ending = Ending(
            outcome, at, _NO_DEVICE, at, score, fair=True, counts=False, ranks=True
        )._replace(
            moves=high.get("moves", 0), shuffles=high.get("shuffles", 0), date=high.get("day", "")
        )
        copy = Copy(high["id"], f"{INHERITED}-high-{score}", self._game, high.get("named", 0))
        return copy._replace(
            deal=high["deal"],
            kind=high["kind"],
            began=at,
            touched=at,
            score=score,
            closed=True,
            endings=(ending,),
            name=high.get("name", ""),
        )

    def _read_save(self, document: Document, on_table: bool) -> None:
        if not (save := self._sound(document, _SAVE, "deal")):
            return
        moves, saved = save.get("moves", ""), save.get("saved", 0)
        copy = Copy(save.get("id", checksum(moves).zfill(12)), "", self._game)._replace(
            deal=save["deal"],
            kind=save.get("kind", "random"),
            day=save.get("day", ""),
            began=saved,
            touched=saved,
            moves=moves,
            cursor=save.get("cursor", len(moves)),
            millis=save.get("millis", 0),
            assisted=save.get("assisted", True),  # if in doubt, it stays out of the high scores
            demo=save.get("demo", False),
        )
        attempt = attempt_of(copy)
        self._whole &= len(attempt.moves) == len(moves.split())
        if attempt.won:
            attempt = attempt._replace(cursor=len(attempt.moves))
        # Format 1 named no writer. Two devices' saves of one attempt are told apart by their moves.
        writer = f"{INHERITED}-{checksum(moves)}"
        copy = position_of(attempt, copy)._replace(writer=writer, revision=saved + copy.millis)
        counted = save.get("counted", 0)
        if copy.id not in self._results:
            if 0 < counted <= max((tally[0] for tally in self._tallies.values()), default=0):
                copy = copy._replace(folded=True)
            if attempt.finished:  # its last move was stored, and perhaps its result was not
                copy = copy._replace(endings=(ending_of(attempt, copy, _NO_DEVICE, saved),))
        if attempt.moves:
            self._found.copies.append(copy)
        if on_table:
            seat = Seat.of(attempt._replace(id=copy.id if attempt.moves else "", writer=writer))
            self._found.notes[SEAT + self._game] = seat.text


def _salvaged(text: str) -> Document:
    """What can be picked out of a document that has lost its shape, field by field."""
    top: Document = {name: kind() for name, kind in _RECORDS.items()}
    pairs: list[tuple[str, Any]] = []
    for name, written in _PAIR.findall(text):
        with suppress(Damaged):
            pairs.append((name, documents.load(f'{{"":{written or "null"}}}')[""]))
    if not any(name in top for name, _ in pairs):
        return {name: value for name, value in pairs if value is not None}

    record: Document = {}
    records, device = [record], _NO_DEVICE
    for name, value in pairs:
        if value is None:
            device = name if is_id(name) else device
        elif re.fullmatch(r"\d{4}-\d\d", name):
            top["days"][name] = value
        elif name.isdigit():
            top["dealt"][name] = value
        else:
            if name in ("id", "through") or name in record or (name == "played" and "id" in record):
                records.append(record := {})
            record[name] = value
            if name in ("played", "won", "lost"):
                top["tallies"][device] = record
    top["results"] = [record for record in records if "outcome" in record]
    top["highs"] = [record for record in records if "deal" in record]
    return top
