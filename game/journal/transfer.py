"""Export and import of everything, as one file. An import only ever adds."""

from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from ..core.cards import InputError
from ..core.words import _
from ..games.catalogue import RULESETS
from . import codec, documents, format1
from .archive import Contents
from .codec import VERSION
from .copies import Copies, Copy, merged, restored
from .documents import MAX_DEPTH, Damaged, Document, TooDeep
from .entries import entries_of
from .format1 import Inheritance
from .journal import Journal
from .notes import OWN
from .opening import joined, read_openings, write_openings

APP = "summit-solitaire"
MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 10**6

_MAX_SETTINGS = 20_000  # characters


class Added(NamedTuple):
    finished: int = 0
    unfinished: int = 0
    updated: int = 0  # games that were here, and of which the file had more
    settings: int = 0
    damaged: bool = False  # part of the file could not be read


def export(journal: Journal) -> str:
    """JSON, with a line for each copy, so that damage to the file costs only the lines it hits."""
    contents = journal.archive.contents()
    head = {
        "app": APP,
        "version": VERSION,
        "settings": journal.notes.choices,
        "openings": write_openings(contents.openings),
        "damaged": journal.pages.damaged(),
    }
    opening = documents.dump(head).removesuffix("}") + ',"attempts":[\n'
    copies = sorted(contents.copies.values(), key=lambda copy: (copy.touched, copy.key))
    lines = _fitted(journal, [c for c in copies if not c.deleted], MAX_BYTES - len(opening) - 10)
    return opening + ",\n".join(lines) + "\n]}\n"


def _fitted(journal: Journal, copies: list[Copy], room: int) -> list[str]:
    """If the file would be too large to import, the oldest finished games go without moves."""
    lines = [codec.write_copy(copy) for copy in copies]
    excess = sum(len(line) + len(",\r\n") for line in lines) - room
    tops = (top for rules in RULESETS.values() for top in journal.summary(rules).highs.values())
    best = {high.id for high in chain(*tops)}
    for index, copy in enumerate(copies):
        if excess > 0 and copy.closed and copy.id not in best:
            lines[index] = codec.write_copy(copy._replace(moves=""))
            excess -= len(copy.moves)
    return lines


def take_in(journal: Journal, data: bytes) -> Added:
    """Add a file to the journal. If it cannot be used, nothing is changed."""
    theirs = _read(data)
    added = Added()

    def add(ours: Contents) -> Contents:
        nonlocal added
        copies = dict(ours.copies)
        for key, copy in merged(theirs.copies).items():
            if not copy.deleted:
                copies[key] = restored(copies[key], copy) if key in copies else copy
        both = Contents(copies, joined(ours.openings, theirs.openings))
        added = _news(ours, both, journal.archive.device)
        return both

    journal.archive.rebind(add)
    chosen = len(journal.notes.choices)
    choices = {n: value for n, value in theirs.notes.items() if not n.startswith(OWN)}
    if len(documents.dump(choices)) <= _MAX_SETTINGS:
        journal.notes.fill_in(choices)
    settings = len(journal.notes.choices) - chosen
    return added._replace(settings=settings, damaged=bool(theirs.damaged))


def too_large() -> InputError:
    return InputError(
        _("It is over {size} MB, the most that an export can be.").format(size=MAX_MEGABYTES)
    )


def _news(before: Contents, after: Contents, device: str) -> Added:
    def shown(copies: Copies) -> list[Copy]:
        return [copy for copy in copies.values() if not copy.deleted and copy.id in changed]

    changed = {copy.id for key, copy in after.copies.items() if before.copies.get(key) != copy}
    known = {copy.id for copy in shown(before.copies)}
    new = [e for e in entries_of(shown(after.copies), device).values() if e.id not in known]
    counted = [
        e for e in new if e.ending and e.ending.counts and not any(c.folded for c in e.copies)
    ]
    balances = [sum(o.played for o in side.openings.values()) for side in (before, after)]
    finished = len(counted) + balances[1] - balances[0]
    unfinished = sum(bool(entry.unfinished) and not entry.ending for entry in new)
    return Added(finished, unfinished, updated=len(known))


def _read(data: bytes) -> Inheritance:
    if len(data) > MAX_BYTES:
        raise too_large()
    try:
        text = data.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise InputError(_("It is not UTF-8 text, as an export is.")) from None
    document, damaged = _document(text)
    version = document.get("version")
    if document.get("app") != APP or type(version) is not int or version < 1:
        raise InputError(_("It is not from Summit Solitaire."))
    if version > VERSION:
        raise InputError(_("It is from a newer version of Summit Solitaire."))
    try:
        found = format1.from_file(document) if version == 1 else _from_file(document)
    except Damaged:
        raise InputError(_("Its list of games is damaged.")) from None
    found.damaged += damaged
    return found


def _document(text: str) -> tuple[Document, list[str]]:
    """The file, or as much as can be read of one that is damaged, and the lines that could not."""
    if not text:
        raise InputError(_("It is empty."))
    try:
        return documents.load(text), []
    except TooDeep:
        if not text.startswith('{"app"'):  # our own can look so with a quotation mark gone
            fault = _("It is nested more than {depth} deep.")
            raise InputError(fault.format(depth=MAX_DEPTH)) from None
    except Damaged:
        pass
    head, *lines = text.splitlines()
    document: Document = {"app": APP, "version": VERSION}
    with suppress(Damaged):
        document = documents.load(head + "]}")
    document["attempts"] = []
    for line in lines if head.startswith('{"') else ():
        with suppress(Damaged):
            document["attempts"].append(documents.load(line.rstrip(", ")))
    if document["attempts"] and APP in head:
        return document, [head]
    if text.startswith("{") and text.count("{") > text.count("}"):
        raise InputError(_("It is cut off."))
    raise InputError(_("It is not an export, or was edited: it is not a valid JSON object."))


def _from_file(document: Document) -> Inheritance:
    attempts, settings = document.get("attempts"), document.get("settings")
    if not isinstance(attempts, list):
        raise Damaged
    found = Inheritance(notes=settings if isinstance(settings, dict) else {})
    while attempts:  # each is freed as it is read, since there may be a hundred thousand
        try:
            found.copies.append(codec.read_copy(attempt := attempts.pop()))
        except Damaged:
            found.damaged.append(documents.dump(attempt))
    try:
        found.openings = read_openings(document.get("openings", {}))
    except Damaged:
        found.damaged.append(documents.dump(document["openings"]))
    return found
