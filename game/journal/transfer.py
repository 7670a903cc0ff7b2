"""Export and import of everything, as one file. An import only ever adds."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from ..core.cards import InputError
from ..core.settings import NOT_CHOSEN
from ..core.words import _
from ..games.catalogue import GAMES, RULESETS
from . import codec
from .codec import MAX_DEPTH, VERSION, Damaged, Document, TooDeep
from .formats import Contents
from .journal import Journal
from .records import Record
from .settings import CHOICES, SETTING
from .store import DAMAGED
from .summary import Figures, Totals, is_stand_in

APP = "summit-solitaire"
MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 10**6
_MEMORY = 5  # an import takes up to this many times the file's size
_is_mark = codec.matches(r"(day|puzzle)/[0-9a-z./-]{1,60}")


@dataclass
class Added:
    """What an import changed. Games are counted as History would list them."""

    finished: int = 0
    unfinished: int = 0
    updated: int = 0  # games that were already here, and that the file added to
    marks: int = 0  # dailies and puzzles in which the file had done better
    settings: int = 0
    damaged: bool = False  # part of the file could not be read
    removed: list[Record] = field(default_factory=list)  # in the file, but deleted or reset here
    deleted: int = 0  # how many games `restore` would bring back to History
    reset: int = 0  # how many other scores `restore` would bring back to the top tens


def export(journal: Journal) -> str:
    """JSON, with a line for each game, so that damage to the file costs only the lines it hits."""
    store = journal.store
    records = (journal.read(header.key) for header in reversed(store.games))
    kept = [record for record in records if record and not record.deleted]
    damaged = sorted(key for key in store.index if key.startswith(DAMAGED))
    head = {
        "app": APP,
        "version": VERSION,
        "settings": journal.preferences.choices,
        "marks": journal.marks.by_name(),
        "totals": {key: t._asdict() for key in RULESETS if (t := journal.totals(key))},
        "highs": [codec.load(codec.write_record(r)) for r in kept if is_stand_in(r)],
        "damaged": list(map(journal.preferences.get, damaged)),
    }
    games = [record for record in kept if not is_stand_in(record)]
    opening = codec.dump(head).removesuffix("}") + ',"attempts":[\n'
    return opening + ",\n".join(_fitted(games, MAX_BYTES - len(opening) - 10)) + "\n]}\n"


def _fitted(games: list[Record], room: int) -> Iterator[str]:
    """A line for each game. To fit in `room`, the oldest finished games lose their moves."""
    lines = list(map(codec.write_record, games))
    excess = sum(len(line) + len(",\r\n") for line in lines) - room
    for record, line in zip(games, lines, strict=True):
        shed = excess > 0 and record.first
        excess -= len(record.moves) if shed else 0
        yield codec.write_record(record._replace(moves="")) if shed else line


def take_in(journal: Journal, data: bytes) -> Added:
    """Add a file to the journal. If it cannot be used, nothing is changed."""
    if len(data) > MAX_BYTES:
        raise too_large()
    try:
        bytes(_MEMORY * len(data))  # run out of memory now, rather than halfway through
        theirs = _read(data, journal)
    except MemoryError:
        raise InputError(_("It is too large for this device's memory.")) from None
    strange = any(record.rules not in RULESETS for record in theirs.records)
    added, reset = Added(damaged=bool(theirs.damaged) or strange), []

    def kept_as_here(ours: Record | None, record: Record, both: Record) -> Record:
        """Keep this device's deletions and resets, ignore the file's, and count what is added."""
        listed = both.rules in RULESETS and not is_stand_in(both)
        if not ours:
            added.finished += listed and bool(both.first)
            added.unfinished += listed and not both.first
            return both
        is_reset = ours.score_reset if ours.first else both.score_reset
        name = "" if is_reset else both.name or ours.name
        both = both._replace(deleted=ours.deleted, score_reset=is_reset, name=name)
        if ours.deleted:
            added.deleted += listed
            added.removed.append(record._replace(id=ours.id))
            return both
        if is_reset and record.first and not record.score_reset:
            reset.append(record._replace(id=ours.id))
        added.updated += listed and _as_shown(both) != _as_shown(ours)
        return both

    settings = journal.settings._asdict()
    theirs.records = [record for record in theirs.records if not record.deleted]
    new = {k: v for k, (v, _) in theirs.values.items() if k.startswith(SETTING)}
    theirs.values = {key: (v, 1) for key, v in new.items() if key not in journal.store.index}
    theirs.damaged = []
    added.marks = len({name for name, value in theirs.marks if value > journal.marks.get(name)})
    journal.add(theirs, kept_as_here)
    added.reset = _would_rank(journal, reset) if reset else 0
    added.removed = added.removed + reset if added.deleted or added.reset else []
    changed = (name for name, v in journal.settings._asdict().items() if v != settings[name])
    added.settings = len(set(changed) - NOT_CHOSEN)
    return added


def _as_shown(record: Record) -> Record:
    """A record without the fields whose changes a player would not see."""
    return record._replace(
        versions=(), touched=0, millis=0, turning_point=None, idea="", tallied=""
    )


def _would_rank(journal: Journal, records: list[Record]) -> int:
    """How many of these games would be in a top ten, beside those that are there now."""
    boards = ((r, board) for r in RULESETS.values() for board in GAMES[r.game].boards)
    standing = {record for rules, board in boards for record in journal.top(rules, board)}
    figures = Figures()
    figures.add([*standing, *records])
    return len(figures.ranked() - {record.id for record in standing})


def restore(journal: Journal, removed: list[Record]) -> None:
    """Bring back what was deleted or reset here, as the file has it."""
    theirs = {record.id: record for record in removed}
    journal.amend_all(
        theirs,
        lambda ours: ours._replace(
            deleted=False,
            score_reset=ours.score_reset and theirs[ours.id].score_reset,
            name=ours.name or theirs[ours.id].name,
        ),
    )


def too_large() -> InputError:
    return InputError(
        _("It is over {size} MB, the most that an export can be.").format(size=MAX_MEGABYTES)
    )


def _read(data: bytes, journal: Journal) -> Contents:
    try:
        text = data.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise InputError(_("It is not UTF-8 text, as an export is.")) from None
    document, damaged = _document(text)
    del text
    version = document.get("version")
    if document.get("app") != APP or type(version) is not int or version < 1:
        raise InputError(_("It is not from Summit Solitaire."))
    if version > VERSION:
        raise InputError(_("It is from a newer version of Summit Solitaire."))
    games = document.get("games" if version == 1 else "attempts")
    if not isinstance(games, dict if version == 1 else list):
        raise InputError(_("Its list of games is damaged."))
    settings = _part(document, "settings")
    if version == VERSION:
        found = _contents(document, settings)
    else:
        from .formats import v1, v2

        if isinstance(games, dict):
            old = v1.from_file(games, settings)
        else:
            old = v1.Version2(games, list(_part(document, "openings").items()), settings)
        found = v2.converted(old, journal.read)
    found.damaged += damaged
    return found


def _part(document: Document, name: str) -> Document:
    part = document.get(name)
    return part if isinstance(part, dict) else {}


def _contents(document: Document, settings: Document) -> Contents:
    found, attempts = Contents(distinct=True), document["attempts"]
    attempts += highs if isinstance(highs := document.get("highs"), list) else ()
    attempts.reverse()
    while attempts:  # free each game as it is read, since there may be a hundred thousand
        try:
            found.records.append(codec.read_record(attempt := attempts.pop()))
        except Damaged:
            found.damaged.append(codec.dump(attempt))
    for rules, totals in _part(document, "totals").items():
        try:
            found.totals.append((rules, Totals.read(totals)))
        except Damaged:
            found.damaged.append(rules)
    for name, value in _part(document, "marks").items():
        if _is_mark(name) and codec.number(1, 4)(value):
            found.marks.append((name, value))
        else:
            found.damaged.append(name)
    chosen = (name for name in settings if name in CHOICES and CHOICES[name](settings[name]))
    found.values = {SETTING + name: (settings[name], 1) for name in chosen}
    return found


def _document(text: str) -> tuple[Document, list[str]]:
    """Parse the file, or as much as possible of a damaged one. Also returns what was damaged."""
    if not text:
        raise InputError(_("It is empty."))
    try:
        return codec.load(text), []
    except TooDeep:
        if not text.startswith('{"app"'):  # a lost quotation mark can make an export look too deep
            fault = _("It is nested more than {depth} deep.")
            raise InputError(fault.format(depth=MAX_DEPTH)) from None
    except Damaged:
        pass
    head, *lines = text.splitlines()
    document: Document = {"app": APP, "version": 2 if '"writer"' in text else VERSION}
    with suppress(Damaged):
        document = codec.load(head + "]}")
    document["attempts"] = []
    for line in lines if head.startswith('{"') else ():
        with suppress(Damaged):
            document["attempts"].append(codec.load(line.rstrip(", ")))
    if document["attempts"] and APP in head:
        return document, [head]
    if text.startswith("{") and text.count("{") > text.count("}"):
        raise InputError(_("It is cut off."))
    raise InputError(_("It is not an export, or was edited: it is not a valid JSON object."))
