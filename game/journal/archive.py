"""Every stored copy, loose or bound, kept in step with the index and with other tabs."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from . import binding, codec, documents, format1
from .copies import Copies, Copy, merged
from .documents import Damaged, checksum
from .entries import Entry, entries_of
from .index import Index, read_index, write_index
from .notes import DEVICE, Notes
from .opening import Openings, joined, read_openings, write_openings
from .pages import ATTEMPT, BEST, INDEX, OPENING, VOLUME, Pages, new_name, subject


def now() -> int:
    return int(time.time() * 1000)


class Contents(NamedTuple):
    copies: Copies
    openings: Openings


class Archive:
    def __init__(self, pages: Pages, notes: Notes) -> None:
        self.index = Index()
        self.loose: dict[str, Entry] = {}
        self.changes = 0  # rises whenever anything here does
        self._pages, self._notes = pages, notes
        self._index_pages: list[str] = []
        self._loose_pages: dict[str, list[str]] = {}  # by attempt
        self._inherited = self._format_1()
        self._in_doubt = False
        self._read()
        if self._in_doubt:
            self.rebind()

    @property
    def device(self) -> str:
        return str(self._notes.get(DEVICE))

    def refresh(self) -> None:
        """Take in what other tabs have written.

        If that leaves the index in doubt, it is put right at our own next save. Were it done
        here, two tabs would answer each other's binding with another, for ever.
        """
        self._pages.look()
        self._notes.refresh()
        inherited, self._inherited = self._inherited, self._format_1()
        self._read()
        if self._in_doubt and inherited != self._inherited:
            self.rebind()

    def entry(self, attempt: str, bound: bool = True) -> Entry | None:
        """Unless `bound`, a finished one is not looked for in the volumes, which is slow."""
        if attempt in self.loose:
            return self.loose[attempt]
        copies = self._waiting(attempt)
        for name in reversed(self.index.volumes if bound else []):
            copies = copies or binding.copies_in(self._pages, name, attempt)
        return entries_of(merged(copies).values(), self.device).get(attempt)

    def latest(self, attempt: str) -> Entry | None:
        """An entry that is about to be written, with anything that another tab has just done."""
        names = self._loose_pages.get(attempt, [])
        if not names or self._in_doubt or not all(map(self._pages.read, names)):
            self.refresh()
        return self.entry(attempt)

    def bound(self) -> Iterator[Entry]:
        """The entries that are only in the volumes, the latest first."""
        seen = set(self.loose)
        for copies in binding.latest_first(self._pages, self.index):
            if copies[0].id not in seen:
                seen.add(copies[0].id)
                yield from entries_of(copies, self.device).values()

    def put(self, copies: Iterable[Copy]) -> None:
        """Store one attempt's copies: all that it has."""
        [entry] = entries_of(merged(copies).values(), self.device).values()
        before, page = self.loose.get(entry.id), new_name(ATTEMPT, entry.id)
        replaced = self._loose_pages.get(entry.id, [])
        self._pages.write({page: codec.write_lines(entry.copies)}, replaced)
        self.loose[entry.id], self._loose_pages[entry.id] = entry, [page]
        if (
            before
            and before.endings == entry.endings == []
            and not (self._in_doubt or before.deleted or entry.deleted)
        ):
            return  # an ordinary move, which changes nothing that is derived
        self.changes += 1
        if self._in_doubt or not self.index.agrees_with(self.loose.values()):
            self.rebind()
        elif len(self.loose) > len(self.index.loose) + binding.LOOSE:
            loose_pages = [name for names in self._loose_pages.values() for name in names]
            self._bind(self.index, self.loose, {}, [*loose_pages, *self._index_pages])

    def contents(self) -> Contents:
        """Everything, read from every page. This takes time in proportion to the journal."""
        self._pages.look()
        inheritance = format1.from_store(self._pages.read)
        self._pages.set_aside(inheritance.damaged)
        self._notes.inherit(inheritance.notes)
        stored = (
            copy
            for name in self._pages.names(VOLUME, BEST, ATTEMPT)
            for copy in binding.copies_in(self._pages, name)
        )
        known = (copy for entry in self.loose.values() for copy in entry.copies)
        openings = joined(inheritance.openings, *map(self._opening, self._pages.names(OPENING)))
        return Contents(merged((*inheritance.copies, *known, *stored)), openings)

    def rebind(self, change: Callable[[Contents], Contents] = lambda contents: contents) -> None:
        """Make the volumes and the index anew from everything, after a change to it."""
        self._inherited = self._format_1()
        copies, openings = change(self.contents())
        everything = self._pages.names(VOLUME, BEST, ATTEMPT, OPENING, INDEX)
        for key, copy in copies.items():
            if copy.rules in openings and openings[copy.rules].includes(copy):
                copies[key] = copy.amend(folded=True)
        opening = {new_name(OPENING): documents.dump(write_openings(openings))} if openings else {}
        entries = entries_of(copies.values(), self.device)
        self._bind(Index.opened_with(openings), entries, opening, everything)

    def _bind(
        self, index: Index, entries: dict[str, Entry], pages: dict[str, str], obsolete: list[str]
    ) -> None:
        written, replaced = binding.bind(self._pages, index, entries, now())
        pages, gone = pages | written, {*obsolete, *replaced}
        kept = [name for name in index.covers if name not in gone and name != self._inherited]
        added = [name for name in pages if ATTEMPT not in name]
        index.covers = sorted(filter(None, (*kept, *added, self._inherited)))
        self._index_pages = [new_name(INDEX)]
        self._pages.write(pages | {self._index_pages[0]: write_index(index)}, gone)
        self.index, self._in_doubt = index, False
        self.loose = {attempt: entries[attempt] for attempt in index.loose}
        self._loose_pages = {subject(name): [name] for name in pages if ATTEMPT in name}
        self.changes += 1

    def _read(self) -> None:
        names = self._pages.names(INDEX)
        index: Index | None = self.index
        if names != self._index_pages:
            index = read_index(self._pages.read(names[0])) if len(names) == 1 else None
        covered = sorted(filter(None, (*self._pages.names(VOLUME, BEST, OPENING), self._inherited)))
        loose_pages: dict[str, list[str]] = {}
        for name in self._pages.names(ATTEMPT):
            loose_pages.setdefault(subject(name), []).append(name)
        sound = index is not None and index.covers == covered
        if sound and index is self.index and loose_pages == self._loose_pages:
            return
        if index and sound:
            self.index, self._index_pages = index, names
            self.loose = {i: entry for i, entry in self.loose.items() if i in loose_pages}
        for attempt, pages in loose_pages.items():
            if pages != self._loose_pages.get(attempt):
                self._read_loose(attempt, pages)
        self._loose_pages = loose_pages
        self._in_doubt = not (sound and self.index.agrees_with(self.loose.values()))
        self.changes += 1

    def _read_loose(self, attempt: str, names: list[str]) -> None:
        copies = [copy for name in names for copy in binding.copies_in(self._pages, name)]
        copies += self.loose[attempt].copies if attempt in self.loose else self._waiting(attempt)
        self.loose |= entries_of(merged(copies).values(), self.device)

    def _waiting(self, attempt: str) -> list[Copy]:
        if attempt not in self.index.waiting:
            return []
        *_, volume = self.index.waiting[attempt]
        return binding.copies_in(self._pages, self.index.volumes[volume], attempt)

    def _opening(self, name: str) -> Openings:
        text = self._pages.read(name)
        try:
            return read_openings(documents.load(text)) if text else {}
        except Damaged:
            self._pages.set_aside([text])
            return {}

    def _format_1(self) -> str:
        """A sign of what format 1's keys hold, which changes when an old tab writes to them."""
        texts = "".join(map(self._pages.read, format1.KEYS))
        return f"format 1: {checksum(texts)}" if texts else ""
