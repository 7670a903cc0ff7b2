"""Storage format 2, turned into records. Format 1 comes by way of it.

Format 2 kept a *copy* of a game for each device that had played in it, with its best *endings*. A
copy becomes a version of a record, and the merge then decides which of them are one game.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...core.result import End, FirstResult
from ...ui.screens import Game
from .. import codec
from ..codec import Damaged, Document, is_count, is_flag, matches, one_of
from ..played_on import at_result
from ..records import Record, day_mark
from ..resume import read_screen, write_screen
from ..settings import CHOICES, DEVICE, RESUME, SETTING
from ..summary import Totals, stand_in_id
from . import V1_GAMES, V2, V2_DAMAGED, Contents, v1

Lookup = Callable[[str], Record | None]  # what the journal already has under an id

_ENDING = codec.CHECKS[FirstResult] | {"outcome": one_of(v1.OUTCOMES)}
_ENDING |= {"device": codec.is_id, "marks": is_count}
_ENDING |= dict.fromkeys(("fair", "counts", "ranks"), is_flag)
_SHARED = "id rules deal kind day touched moves cursor score millis assisted demo given_up".split()
_COPY = {name: codec.FIELDS[name] for name in (*_SHARED, "name", "deleted")} | {
    "writer": matches("[0-9a-z-]{1,40}"),
    "source": matches(r"([0-9a-z-]+/\d{1,13})?"),
    "endings": lambda endings: isinstance(endings, list),
    **dict.fromkeys(("revision", "amended", "earlier"), is_count),
    **dict.fromkeys(("closed", "struck", "folded"), is_flag),
}
_STARS = 0b1110  # the bits of a daily's marks that were its three stars
_LEAST_WIN = {"mountain": 57, "pyramid": 28}


def from_pages(pages: Mapping[str, str], known: Lookup) -> Contents:
    old = v1.from_keys({name.partition("#")[0]: text for name, text in pages.items()})
    revisions: dict[str, int] = {}
    for name, page in pages.items():
        kind = name.split(":")[2] if name.startswith(V2) else "index"
        old.damaged += [page] if name.startswith(V2_DAMAGED) else []
        for line in filter(None, page.split("\n")) if kind != "index" else ():
            try:
                document = codec.load(line)
                if kind == "notes":
                    note = codec.checked(document, {"name": matches(".+"), "revision": is_count})
                    if note["revision"] > revisions.get(note["name"], -1):
                        revisions[note["name"]] = note["revision"]
                        old.notes[note["name"]] = document["value"]
                elif kind == "opening":
                    old.openings += document.items()
                else:
                    old.copies.append(document)
            except (Damaged, KeyError):
                old.damaged.append(line)
    return converted(old, known, revisions)


def converted(old: v1.Version2, known: Lookup, revisions: Mapping[str, int] = {}) -> Contents:
    found = Contents(damaged=old.damaged)
    for rules, opening in old.openings:
        try:
            days = codec.checked(opening, {"days": codec.is_counts}).get("days", {})
            found.totals.append((rules, Totals.read(opening)))
            found.marks += (day_mark(rules, day, min(n, 2)) for day, n in days.items())
        except Damaged:
            found.damaged.append(codec.dump(opening))
    games: defaultdict[str, dict[str, Document]] = defaultdict(dict)
    for copy in sorted(_sound(old.copies, found), key=_age):
        games[copy["id"]][copy["writer"]] = copy
    _put_in_order(e for copies in games.values() for c in copies.values() for e in c["endings"])
    while games:  # free each game as it is read, since there may be a hundred thousand
        copies = list(games.popitem()[1].values())
        found.records += sorted(_records(copies, known), key=lambda r: -r.touched - len(r.versions))
        for copy in (copy for copy in copies if copy["day"] and not copy["deleted"]):
            for ending in copy["endings"]:
                first = _first(ending, copy)
                stars = max((ending["marks"] & _STARS).bit_count(), first.stars * first.is_win)
                found.marks.append(day_mark(copy["rules"], copy["day"], stars))
    _read_notes(old.notes, revisions, found)
    return found


def _sound(documents: list[Any], found: Contents) -> Iterator[Document]:
    """The copies that pass their checks, with every field filled in."""
    while documents:
        try:
            copy = _BLANK | codec.checked(document := documents.pop(), _COPY)
            endings = [_BLANK | {"moves": 0} | codec.checked(e, _ENDING) for e in copy["endings"]]
            whole = {"id", "writer", "rules"} <= copy.keys() and all(
                "outcome" in e for e in endings
            )
            if not whole or (
                not (copy["deal"] and copy["kind"]) and (copy["moves"] or not endings)
            ):
                raise Damaged
            yield copy | {"endings": endings}
        except Damaged:
            found.damaged.append(codec.dump(document))


_BLANK: Document = {"endings": (), "counts": True}
_BLANK |= dict.fromkeys("kind day moves name source date device".split(), "")
_BLANK |= dict.fromkeys("deal touched cursor score millis revision amended earlier".split(), 0)
_BLANK |= dict.fromkeys("at serial shuffles marks".split(), 0)
_BLANK |= dict.fromkeys("assisted demo given_up deleted closed struck folded".split(), False)
_BLANK |= dict.fromkeys(("fair", "ranks"), False)


def _age(copy: Document) -> tuple[int, int, int]:
    return copy["revision"], copy["amended"], len(copy["moves"])


def _put_in_order(endings: Iterable[Document]) -> None:
    """Give each ending an "order" that follows its device's serials, whatever the clock said."""
    latest: dict[str, int] = {}
    for ending in sorted(endings, key=lambda ending: -ending["serial"]):
        before = latest.get(ending["device"], ending["at"] + 1) - 1
        ending["order"] = latest[ending["device"]] = max(0, min(ending["at"], before))


def _records(copies: list[Document], known: Lookup) -> Iterator[Record]:
    """One game's records. Version 1's results and high scores are copies without moves."""
    bare = [copy for copy in copies if copy["writer"].startswith("v1") and not copy["moves"]]
    lines = {copy["writer"]: copy for copy in copies if copy not in bare}
    results = [(ending, copy) for copy in bare for ending in copy["endings"]]
    if results and all(ending["outcome"] == "left" for ending, _ in results):
        here, scores = known(copies[0]["id"]), [ending["score"] for ending, _ in results]
        is_here = here and here.tallied and here.score in scores
        went_on = here and here.moves and not is_here
        if went_on or any(
            not (c["closed"] and c["writer"].startswith("v1")) for c in lines.values()
        ):
            # Version 1 counted leaving as a loss. Reopen the game, and keep its high score.
            for ending, copy in (pair for pair in results if pair[0]["ranks"] and not is_here):
                yield _record(copy | {"id": stand_in_id(copy["id"])}, [copy], [(ending, copy)])
            bare, results = [], []
    if bare and not lines:
        yield _record(max(bare, key=lambda copy: copy["deal"]), bare, results)
    for copy in lines.values():
        chain = [copy]  # this copy, then each copy that it was continued from
        while chain[-1]["source"] and len(chain) <= len(lines):
            writer, _, revision = chain[-1]["source"].partition("/")
            source = lines.get(writer, _BLANK)
            if source["revision"] != int(revision):
                source = source | {"writer": writer, "revision": int(revision), "endings": ()}
            chain.append(source | {"writer": writer})
        endings = [(ending, each) for each in chain for ending in each["endings"]]
        record = _record(copy, chain + bare, endings + results)
        if not record.first:
            # Time played also raised a revision, so recognise an already read copy by position.
            stands = [copy[name] for name in ("writer", "moves", "cursor", "assisted", "deleted")]
            sign, here = (f"at{codec.checksum(repr(stands)):x}", 0), known(record.id)
            if here and sign in here.versions:
                continue
            record = record._replace(versions=tuple(sorted((*record.versions, sign))))
        yield record


def _record(
    copy: Document, sources: list[Document], endings: list[tuple[Document, Document]]
) -> Record:
    versions = {source["writer"]: source["revision"] for source in sources}
    versions |= {f"{each['writer']}+": each["amended"] for each in sources if each["amended"]}
    record = Record(**{name: copy[name] for name in _SHARED})._replace(
        versions=tuple(sorted(versions.items())),
        replay=copy["earlier"] > 0,
        deleted=copy["deleted"],
        tallied="/0" if any(source["folded"] for source in sources) else "",
    )
    standing = [pair for pair in endings if pair[0]["counts"] or pair[0]["ranks"]]
    if not standing:
        return record
    # Take the earliest ending, but prefer one without help, which may hold a high score.
    ending, holder = min(
        standing,
        key=lambda p: (not p[0]["fair"], not p[0]["ranks"], p[0]["outcome"] != "won", p[0]["at"]),
    )
    counted = [each for each, _ in endings if each["counts"]]
    if holder["writer"].startswith("v1") and not holder["moves"]:
        result = next((each for each in counted if each["score"] == ending["score"]), ending)
        ending = ending | {name: result[name] for name in ("outcome", "counts", "at", "order")}
        tallied = f"{counted[0]['device']}/{counted[0]['at']}" if counted else "/0"
        record = record._replace(tallied=record.tallied or tallied)
    first = _first(ending, holder)
    record = record._replace(
        first=first,
        later_won=first.end != "won" and any(e["outcome"] in ("won", "assisted") for e in counted),
        name=holder["name"],
        score_reset=holder["struck"] or (ending["fair"] and not ending["ranks"]),
    )
    return at_result(record)


def _first(ending: Document, copy: Document) -> FirstResult:
    outcome = ending["outcome"]
    end: End = "over"
    if outcome in ("won", "assisted") or ending["score"] >= _LEAST_WIN.get(copy["rules"], 10**6):
        end = "won"
    elif (outcome == "left" and ending["counts"]) or (outcome == "lost" and copy["given_up"]):
        end = "given_up"
    figures = {name: ending[name] for name in "at date score moves shuffles millis".split()}
    demo = outcome == "demo" or (copy["demo"] and not ending["fair"])
    return FirstResult(
        end, serial=ending["order"], assisted=not ending["fair"], demo=demo, **figures
    )


def _read_notes(notes: Document, revisions: Mapping[str, int], found: Contents) -> None:
    """Read the settings and resume points. They get small revisions, so later choices win."""
    notes = {f"kind:{game}": notes.get("kind") for game in V1_GAMES} | notes
    for name, value in notes.items():
        revision = 1 + revisions.get(name, 0)
        if name in CHOICES and CHOICES[name](value):
            found.values[SETTING + name] = value, revision
        elif name == "today":
            found.values[DEVICE + name] = value, revision
        elif isinstance(point := read_screen(value), Game) and name == f"seat:{point.rules}":
            game = point.rules.partition(".")[0]
            last = notes.get(f"last:{game}", game) == point.rules
            with suppress(Damaged):
                # The game had a hint, and no move yet.
                if codec.load(value).get("assisted") is True:
                    point = replace(point, id=f"{codec.checksum(value):012x}")
                    begun = Record(point.id, point.rules, (), point.deal, point.kind)
                    found.records.append(begun._replace(day=str(point.day or ""), assisted=True))
            lateness = last + 2 * (notes.get("game", V1_GAMES[0]) == game)
            found.values[RESUME + point.rules] = write_screen(point), 1 + lateness
