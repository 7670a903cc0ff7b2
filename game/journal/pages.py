"""The journal's pages, kept in whichever stores are working.

A page is written once, under a name of its own, and never changed. It is removed only by a write
that adds pages with all that it held. So two tabs cannot overwrite each other, and a write that is
cut short leaves at worst the same thing twice, which merging does not mind.

Small pages go to both stores, so that each can restore what it has of the other. Bulky ones go to
the database alone, unless it is missing or failing. What neither will take waits in memory, and is
offered again with each later write.
"""

import os
from collections.abc import Iterable, Mapping

from .documents import checksum
from .store import Store, StoreError, Stores

PREFIX = "summit:2:"
SET_ASIDE = "summit:damaged:"

# The kinds of page. docs/storage.md says what each holds.
NOTES, ATTEMPT, BEST, OPENING, VOLUME, INDEX = "notes attempt best opening volume index".split()
_BULKY = (PREFIX + VOLUME, PREFIX + INDEX)


def new_name(kind: str, about: str = "") -> str:
    return f"{PREFIX}{kind}:{about}{'-' if about else ''}{os.urandom(6).hex()}"


def subject(name: str) -> str:
    """What a page is about: for an attempt's, its id."""
    return name.rpartition(":")[2].partition("-")[0]


class Pages:
    def __init__(self, stores: Stores) -> None:
        self.found_damage = False
        self._local, self._database = stores
        self._stores: list[Store] = [
            store for store in (stores.database, stores.local) if store is not None
        ]
        self._names: set[str] = set()
        self._pending: dict[str, str] = {}
        self._obsolete: set[str] = set()
        self._unread: set[str] = set()  # what a store would not show us must not be replaced
        self._volume = "", ""  # the last that was read, since History asks for it row after row
        self.look()
        self._restore()

    @property
    def unsaved(self) -> bool:
        return bool(self._pending)

    def look(self) -> None:
        """Find out what other tabs have written, and what the database has failed to."""
        listed = {name for store in self._stores for name in _listing(store)}
        self._names = (listed | self._pending.keys()) - self._obsolete
        if self._database is not None:
            dropped = self._names.intersection(self._database.dropped())
            self._pending |= {name: self.read(name) for name in dropped}
        self._flush()

    def names(self, *kinds: str) -> list[str]:
        return self._beginning(*(f"{PREFIX}{kind}:" for kind in kinds))

    def read(self, name: str) -> str:
        """A page's text, or nothing if it has gone."""
        if name in self._pending:
            return self._pending[name]
        if name == self._volume[0]:
            return self._volume[1]
        for store in self._stores:
            try:
                if (text := store.read(name)) is not None:
                    self._unread.discard(name)
                    if name.startswith(PREFIX + VOLUME):
                        self._volume = name, text
                    return text
            except StoreError:
                self._unread.add(name)
        return ""

    def write(self, pages: Mapping[str, str], obsolete: Iterable[str] = ()) -> None:
        gone = set(obsolete) - self._unread
        self._names -= gone
        self._names |= pages.keys()
        self._obsolete |= gone
        self._pending = {n: text for n, text in self._pending.items() if n not in gone} | {**pages}
        self._flush()

    def set_aside(self, texts: Iterable[str]) -> None:
        """Keep text that could not be read, unchanged. It must come before its page is removed."""
        pages = {SET_ASIDE + checksum(text): text for text in texts}
        if new := {name: text for name, text in pages.items() if name not in self._names}:
            self.found_damage = True
            self.write(new)

    def damaged(self) -> list[str]:
        """Everything that has been set aside."""
        return [self.read(name) for name in self._beginning(SET_ASIDE)]

    def _beginning(self, *starts: str) -> list[str]:
        return sorted(name for name in self._names if name.startswith(starts))

    def _flush(self) -> None:
        if not self._pending and not self._obsolete:
            return
        pages = self._pending
        in_database = self._database is not None and _took(self._database, pages, self._obsolete)
        if in_database:
            pages = {name: text for name, text in pages.items() if not name.startswith(_BULKY)}
        in_local = _took(self._local, pages, self._obsolete)
        if in_database and not in_local:
            _took(self._local, {}, self._obsolete)
        if in_database or in_local:
            self._pending, self._obsolete = {}, set()

    def _restore(self) -> None:
        """Give each store the pages that it should have and only the other has."""
        if self._database is None:
            return
        ours = set(self._beginning(PREFIX))
        small = {name for name in ours if not name.startswith(_BULKY)}
        for store, wanted in ((self._database, ours), (self._local, small)):
            if missing := wanted.difference(_listing(store)):
                _took(store, {name: self.read(name) for name in missing}, set())


def _listing(store: Store) -> list[str]:
    try:
        return list(store.names())
    except StoreError:
        return []


def _took(store: Store, pages: Mapping[str, str], obsolete: set[str]) -> bool:
    try:
        store.write(pages, obsolete)
    except StoreError:
        return False
    return True
