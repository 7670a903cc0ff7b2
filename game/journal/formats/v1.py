"""Storage format 1, rewritten as the documents of format 2.

Format 1 kept two saved games for each game, its last 60 results, its high scores, and totals of the
rest. One key held all of a game's records, so the sound parts of a damaged value are salvaged.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ...core.cards import LAST_DEAL
from ...core.settings import KINDS
from .. import codec
from ..codec import Check, Damaged, Document, is_count, is_day, is_id
from ..records import Record, attempt_of
from ..summary import Tally
from . import V1_GAMES, V1_PARTS

OUTCOMES = ("left", "demo", "lost", "assisted", "won")
_RECORDS = {"results": list, "highs": list, "tallies": dict, "days": dict}
_NO_DEVICE = "0" * 12
_CHECKS: dict[str, Check] = {
    **{name: codec.FIELDS[name] for name in ("assisted", "demo", "day", "score", "name")},
    **dict.fromkeys(("id", "device"), is_id),
    "fair": codec.is_flag,
    "deal": codec.number(1, LAST_DEAL),
    "kind": codec.one_of(KINDS),
    "outcome": codec.one_of(OUTCOMES),
}
# A name and its value, with any of their punctuation missing.
_PAIR = re.compile(r'"?([\w-]+)(?:":?|:)\s*("(?:[^"\\]|\\.)*"(?=[],}"])|\d+|true|false)?')


@dataclass
class Version2:
    """Documents in format 2 that have not yet been checked."""

    copies: list[Any] = field(default_factory=list)
    openings: list[tuple[str, Any]] = field(default_factory=list)
    notes: Document = field(default_factory=dict)
    damaged: list[str] = field(default_factory=list)


def from_keys(texts: Mapping[str, str]) -> Version2:
    found = Version2()

    def document(key: str) -> tuple[Document, str]:
        if text := texts.get(f"summit:{key}", ""):
            with suppress(Damaged):
                loaded = codec.load(text)
                if not key.startswith("records") or loaded.keys() >= _RECORDS.keys():
                    return loaded, text
            found.damaged.append(text)
        return _salvaged(text), text

    found.notes = document("settings")[0]
    for game in V1_GAMES:
        _Reader(game, found).read({part: document(f"{part}:{game}") for part in V1_PARTS})
    return found


def from_file(games: Document, settings: Document) -> Version2:
    found = Version2(notes=settings)
    for game in V1_GAMES:
        parts = games[game] if isinstance(games.get(game), dict) else {}
        given = {part: parts.get(part, {}) for part in V1_PARTS}
        _Reader(game, found).read({part: (v, codec.dump(v)) for part, v in given.items()})
    return found


class _Reader:
    """Reads one game's three documents, keeping every field that holds what it should."""

    def __init__(self, game: str, found: Version2) -> None:
        self._game, self._found = game, found
        self._whole = True
        self._results: set[str] = set()
        self._tallied_until = 0

    def read(self, parts: dict[str, tuple[Any, str]]) -> None:
        for part, (document, text) in parts.items():
            self._whole = isinstance(document, dict)
            if document and self._whole and part == "records":
                self._read_records(document)
            elif document and self._whole:
                self._read_save(document, on_table=part == "game")
            if not self._whole:
                self._found.damaged.append(text)

    def _sound(self, raw: object, *needed: str, **checks: Check) -> Document | None:
        """Return the fields that pass their checks, or None if a `needed` field does not."""
        given, checks = raw if isinstance(raw, dict) else {}, _CHECKS | checks
        fields = {name: v for name, v in given.items() if checks.get(name, is_count)(v)}
        complete = all(name in fields for name in needed)
        self._whole &= complete and len(fields) == len(given)
        return fields if complete else None

    def _part(self, document: Document, name: str) -> Any:
        kind = _RECORDS[name]
        self._whole &= isinstance(document.get(name), kind)
        return document[name] if isinstance(document.get(name), kind) else kind()

    def _add(self, fields: Document, writer: str, at: int, *endings: Document) -> None:
        copy = {"rules": self._game, "writer": f"v1-{writer}", "revision": at, "touched": at}
        dated = [{"at": at, "serial": at, "device": _NO_DEVICE} | ending for ending in endings]
        self._found.copies.append(copy | fields | {"endings": dated})

    def _read_records(self, records: Document) -> None:
        sound = (self._sound(raw, "id", "at", "outcome") for raw in self._part(records, "results"))
        results = list(filter(None, sound))
        for result in results:
            self._results.add(result["id"])
            self._add(result, result.get("device", _NO_DEVICE), result["at"], result)
        for raw in self._part(records, "highs"):
            if high := self._sound(raw, "id", "deal", "kind", "score"):
                ending = high | {"fair": True, "counts": False, "ranks": True}
                ending |= {"outcome": "won" if self._game == "montana" else "left"}
                fields = high | {"revision": high.get("named", 0), "moves": "", "day": ""}
                ending["date"] = high.get("day", "")
                self._add(fields, f"high-{high['score']}", high.get("at", 0), ending)
        tallies, streaks = {}, [result.get("streak", 0) for result in results]
        for device, raw in self._part(records, "tallies").items():
            if tally := self._sound(raw, assisted=is_count, fair=is_count):
                ended = sum(tally.get(name, 0) for name in ("won", "assisted", "lost"))
                tally["played"] = max(tally.get("played", 0), ended)  # in case "played" is damaged
                counts = [tally.get(name, 0) for name in ("through", *Tally._fields[:7])]
                tallies[device if is_id(device) else _NO_DEVICE] = counts
                streaks.append(tally.get("longest", 0))
                self._tallied_until = max(self._tallied_until, counts[0])
        first = min(results, key=lambda result: result["at"], default={})
        wins_before = max(0, first.get("streak", 0) - (first.get("outcome") == "won"))
        opening = {
            "tallies": tallies,
            "days": dict(self._days(self._part(records, "days"))),
            "streak": [first.get("at", 0), wins_before],
            "longest": max(streaks, default=0),
        }
        self._found.openings.append((self._game, opening))

    def _days(self, months: Document) -> Iterator[tuple[str, int]]:
        for month, marks in months.items():
            sound = isinstance(marks, str) and re.fullmatch("[012]{31}", marks)
            self._whole &= bool(sound) and is_day(f"{month}-01")
            for index, mark in enumerate(marks if sound else "", 1):
                if mark != "0" and is_day(day := f"{month}-{index:02}"):
                    yield day, int(mark)

    def _read_save(self, document: Document, on_table: bool) -> None:
        if not (given := self._sound(document, "deal", moves=codec.FIELDS["moves"])):
            return
        moves = given.get("moves", "")
        writer = f"{codec.checksum(moves):08x}"  # two devices' saves are told apart by their moves
        # A save that does not say whether it had help stays out of the high scores.
        save = {"id": writer.zfill(12), "kind": "random", "cursor": len(moves), "assisted": True}
        save |= {name: value for name, value in given.items() if name in codec.FIELDS}
        attempt = attempt_of(Record(rules=self._game, **save))  # type: ignore[arg-type]
        self._whole &= len(attempt.moves) == len(moves.split())
        if attempt.won:
            attempt = attempt._replace(cursor=len(attempt.moves))
        saved, fair, endings = given.get("saved", 0), not attempt.assisted, []
        save |= {"moves": " ".join(attempt.moves), "cursor": attempt.cursor}
        save |= {"score": attempt.state.score, "closed": attempt.finished}
        if attempt.id not in self._results:
            save["folded"] = 0 < given.get("counted", 0) <= self._tallied_until
            if attempt.finished:  # the last move may have been stored without the result
                ending = {"outcome": "won" if attempt.won else "lost", "fair": fair, "ranks": fair}
                endings.append(ending | attempt.result._asdict() | {"millis": attempt.millis})
        if attempt.moves:
            self._add(save | {"revision": saved + attempt.millis}, writer, saved, *endings)
        if on_table:
            seat = (
                {"id": "", "assisted": attempt.assisted} if not attempt.moves else {"assisted": 0}
            )
            self._found.notes[f"seat:{self._game}"] = codec.dump(
                save | seat | {"rules": self._game}
            )


def _salvaged(text: str) -> Document:
    """What can be picked out of a document that has lost its shape, field by field."""
    top: Document = {name: kind() for name, kind in _RECORDS.items()}
    pairs: list[tuple[str, Any]] = []
    for name, written in _PAIR.findall(text):
        with suppress(Damaged):
            pairs.append((name, codec.load(f'{{"":{written or "null"}}}')[""]))
    if not any(name in top for name, _ in pairs):
        return {name: value for name, value in pairs if value is not None}
    record: Document = {}
    records, device = [record], _NO_DEVICE
    for name, value in pairs:
        if value is None:
            device = name if is_id(name) else device
        elif re.fullmatch(r"\d{4}-\d\d", name):
            top["days"][name] = value
        else:
            if name in ("id", "through") or name in record or (name == "played" and "id" in record):
                records.append(record := {})
            record[name] = value
            if name in ("played", "won", "lost"):
                top["tallies"][device] = record
    top["results"] = [record for record in records if "outcome" in record]
    top["highs"] = [record for record in records if "deal" in record]
    return top
