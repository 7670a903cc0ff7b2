"""Rows of text by key: get, put-if-newer and an index to scan, in whichever stores are working.

The database holds every row. The game never waits for it, so a write is *pending* until the
database confirms it, and is meanwhile kept in the local store too. That also keeps the *pinned*
rows, which the game needs at once even if the database is late. What neither will take waits in
memory, and is offered again with each later write.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import Literal, NamedTuple, Protocol

from . import codec

PREFIX = "summit:3:"
DAMAGED = "damaged:"
# With more rows pending, they go straight to a working database, or they would fill the other.
_BULK = 200

# "full" can be read but not written. "away" is late, stuck or lost, and "none" will never answer.
Status = Literal["ready", "full", "away", "none"]


class Header(NamedTuple):
    key: str
    revision: int
    tag: str = ""  # what a game is looked up by
    order: int = 0  # and sorted by
    digest: int = 0  # a checksum of what the figures take from it


class Row(NamedTuple):
    header: Header
    text: str = ""


class StoreError(Exception):
    """The local store is denied, or full."""


class Local(Protocol):
    """localStorage, or a folder. Every method may raise StoreError."""

    def names(self) -> Iterable[str]: ...

    def read(self, name: str) -> str: ...

    def write(self, name: str, text: str) -> None: ...

    def remove(self, name: str) -> None: ...


class Database(Protocol):
    """IndexedDB, or SQLite. The host sends a StorageChanged when it has news."""

    def status(self) -> Status: ...

    def changes(self) -> Iterable[Header]:
        """Of the rows that anyone has written since this was last asked: at first, all."""

    def get(self, key: str) -> str: ...

    def put(self, rows: Sequence[Row]) -> None:
        """Write each that is newer, unless it has changed unseen. One that fails is forgotten."""

    def old_pages(self) -> dict[str, str]:
        """Those of version 2 that have been found since this was last asked."""


class Stores(NamedTuple):
    local: Local
    database: Database | None = None


class Store:
    def __init__(self, stores: Stores, merge: Callable[[Row], Iterable[Row]]) -> None:
        """`merge` says what to put, for a game's row that may be at odds with the one here."""
        self.index: dict[str, Header] = {}
        self.checksum = 0  # the sum of the digests
        self.status: Status = "away" if stores.database else "none"
        self.local, self.database = stores
        self.found_damage = False
        self._games: list[Header] | None = None
        self._merge = merge
        self._pending: dict[str, Row] = {}
        self._unsent: set[str] = set()
        self._pinned: set[str] | None = None  # until that is known, nothing is taken out
        self._copies: dict[str, str] = {}  # what the local store was last seen to hold
        self._uncopied: set[str] = set()  # where that may not be as it should

    @property
    def saved(self) -> bool:
        """Whether every row would outlast this tab."""
        return self._uncopied.isdisjoint(self._pending)

    @property
    def games(self) -> list[Header]:
        """The rows that have a tag, the latest first."""
        if self._games is None:
            tagged = (header for header in self.index.values() if header.tag)
            self._games = sorted(tagged, key=attrgetter("order", "key"), reverse=True)
        return self._games

    def revision(self, key: str) -> int:
        return self.index[key].revision if key in self.index else 0

    def get(self, key: str) -> str:
        if key in self._pending:
            return self._pending[key].text
        if not self.database or key not in self.index:
            return ""
        if text := self.database.get(key):
            return text
        self.status = self.database.status()  # it may have just gone
        return self._copies.get(key, "").partition("\n")[2]

    def put(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._hold(row)
        self._flush()

    def pin(self, keys: Iterable[str]) -> None:
        pinned = set(keys)
        self._uncopied |= pinned ^ (self._pinned or set(self._copies))
        self._pinned = pinned
        self._flush()

    def set_aside(self, text: str) -> None:
        """Keep text that could not be read, for an export to carry."""
        if (key := f"{DAMAGED}{codec.checksum(text):08x}") not in self.index:
            self.found_damage = True
            self._hold(Row(Header(key, 1), codec.dump({"value": text})))

    def refresh(self, keys: Iterable[str] | None = None) -> None:
        """Take in the database's news, and what other tabs have put under these keys, or any."""
        self._read_database()
        with suppress(StoreError):
            if keys is None:
                names = [name for name in self.local.names() if name.startswith(PREFIX)]
                keys = {*self._copies, *(name.removeprefix(PREFIX) for name in names)}
                if not names:  # it has been cleared
                    self._uncopied |= keys
            for key in keys:
                self._read_local(key)
        self._flush()

    def _list(self, header: Header) -> None:
        before = self.index.get(header.key)
        self.checksum += header.digest - (before.digest if before else 0)
        self.index[header.key] = header
        if header.tag:
            self._games = None
        if before:
            self._uncopied.add(header.key)

    def _hold(self, row: Row) -> None:
        if row.header.revision > self.revision(key := row.header.key):
            self._list(row.header)
            self._pending[key] = row
            self._unsent.add(key)
            self._uncopied.add(key)

    def _reconcile(self, row: Row) -> None:
        key = row.header.key
        contested = row.header.tag and key in self.index and row.text != self.get(key)
        for each in self._merge(row) if contested else (row,):
            self._hold(each)

    def _read_database(self) -> None:
        if not self.database:
            return
        changes, before = list(self.database.changes()), self.status
        self.status = self.database.status()
        if before != "ready" or self.status != "ready":
            self._unsent |= self._pending.keys()
        ours = [self._pending.pop(header.key) for header in changes if header.key in self._pending]
        for header in changes:
            self._list(header)
        for row in ours:
            self._reconcile(row)

    def _read_local(self, key: str) -> None:
        """Two tabs must not answer each other for ever. So a row that another has removed, which
        it does once the database has it, stays out; and one that it has written keeps its key.
        """
        if (text := self.local.read(PREFIX + key)) == self._copies.get(key, ""):
            return
        self._copies[key] = text
        if not text:
            return
        self._uncopied.add(key)
        head, _, body = text.partition("\n")
        try:
            row = Row(Header(key, **codec.checked(codec.load(head), _HEADER)), body)
        except (codec.Damaged, TypeError):
            self.set_aside(text)
            return
        if key in self._pending:
            self._list(row.header)
            self._unsent.add(key)
            self._pending[key], row = row, self._pending[key]
        self._reconcile(row)

    def _flush(self) -> None:
        if self.database and self._unsent and self.status in ("ready", "full"):
            self.database.put([self._pending[key] for key in self._unsent if key in self._pending])
            self._unsent = set()
            self._read_database()
        in_bulk = self.status == "ready" and len(self._pending) > _BULK
        pinned = self._copies.keys() if self._pinned is None else self._pinned
        with suppress(StoreError):
            for key in sorted(self._uncopied, key=lambda key: key in self._pending):
                if key in self.index and (key in pinned or key in self._pending):
                    if in_bulk and key not in pinned:
                        continue
                    self._copy(key)
                elif key in self._copies:
                    if self.local.read(PREFIX + key) == self._copies[key]:  # and no other tab's
                        self.local.remove(PREFIX + key)
                    del self._copies[key]
                self._uncopied.remove(key)

    def _copy(self, key: str) -> None:
        head = dict(zip(_HEADER, self.index[key][1:], strict=True))
        if (text := f"{codec.dump(head)}\n{self.get(key)}") != self._copies.get(key):
            self.local.write(PREFIX + key, text)
            self._copies[key] = text


_HEADER = {
    "revision": codec.number(1, 2**53),
    "tag": codec.matches(r"([^/]+/\d+/[\d-]*/\w+)?"),
    "order": codec.is_count,
    "digest": codec.is_count,
}
