"""Rows of text by key: get, put-if-newer and an index to scan, in whichever stores are working.

The database holds every row. The game never waits for it, so a write is *pending* until the
database confirms it, and is meanwhile kept in the local store too. The local store also keeps the
*pinned* rows, which the game needs at once even if the database is late. A row that neither store
will take waits in memory, and is offered again with each later write.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from operator import attrgetter
from sys import intern
from typing import Any, Literal, NamedTuple, Protocol

from . import codec

PREFIX = "summit:3:"
DAMAGED = "damaged:"
# More pending rows than this go only to a working database, since they would fill the local store.
_BULK = 200

# "full" can be read but not written. "away" is late, stuck or lost, and "none" will never answer.
Status = Literal["ready", "full", "away", "none"]


# "retry" marks a game that has ended and has a second try waiting.
Standing = Literal["", "unfinished", "ended", "retry", "deleted"]


class Header(NamedTuple):
    """What the index holds of a row. Only a game has more than a key and a revision."""

    key: str
    revision: int
    digest: int = 0  # a checksum of what the figures take from the row
    order: int = 0  # the game's place in History, which lists the highest first
    rules: str = ""
    deal: int = 0
    day: str = ""
    standing: Standing = ""

    @classmethod
    def read(cls, key: str, revision: int, tag: str, order: int, digest: int) -> "Header":
        if not tag:
            return cls(key, revision, digest)
        rules, deal, day, word = tag.split("/")
        standing: Any = intern(word)
        return cls(key, revision, digest, order, intern(rules), int(deal), day, standing)

    @classmethod
    def checked(cls, *stored: Any) -> "Header":
        """Like `read`, for a header that may be damaged."""
        if not all(check(value) for check, value in zip(_HEADER.values(), stored, strict=True)):
            raise codec.Damaged
        return cls.read(*stored)

    @property
    def stored(self) -> tuple[str, int, str, int, int]:
        """The header in the form that every store keeps, with four fields joined in a tag."""
        tag = self.rules and f"{self.rules}/{self.deal}/{self.day}/{self.standing}"
        return self.key, self.revision, tag, self.order, self.digest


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

    found_damage: bool  # a damaged file had to be set aside

    def status(self) -> Status: ...

    def changes(self) -> Iterable[Header]:
        """The headers of rows that anyone has written since the last call: at first, all rows."""

    def get(self, key: str) -> str: ...

    def put(self, rows: Iterable[Row]) -> bool:
        """Start to write some or all of the rows. Returns False while an earlier write is under
        way.

        A row is written only if it is newer, and nobody has changed it since `changes` was asked.
        """

    def old_pages(self) -> dict[str, str]:
        """The pages of storage version 2 that have been found since the last call."""


class Stores(NamedTuple):
    local: Local
    database: Database | None = None


class Store:
    def __init__(self, stores: Stores, merge: Callable[[Row], Iterable[Row]]) -> None:
        """`merge` takes a game's row that conflicts with ours, and returns the rows to store."""
        self.index: dict[str, Header] = {}
        self.checksum = 0  # the sum of the digests
        self.status: Status = "away" if stores.database else "none"
        self.local, self.database = stores
        self.found_damage = False
        self._games: list[Header] | None = None
        self._merge = merge
        self._pending: dict[str, Row] = {}
        self._untried = False  # a row is pending that the database has not been offered
        self._pinned: set[str] | None = None  # None keeps every local row, until `pin` is called
        self._copies: dict[str, str] = {}  # what the local store was last seen to hold
        self._stale: set[str] = set()  # keys whose local copy may need writing or removing

    @property
    def saved(self) -> bool:
        """Whether every row would outlast this tab."""
        return self._stale.isdisjoint(self._pending)

    @property
    def games(self) -> list[Header]:
        """The headers of all games, the latest first."""
        if self._games is None:
            games = (header for header in self.index.values() if header.rules)
            self._games = sorted(games, key=attrgetter("order", "key"), reverse=True)
        return self._games

    def revision(self, key: str) -> int:
        return self.index[key].revision if key in self.index else 0

    def get(self, key: str) -> str:
        if key in self._pending:
            return self._pending[key].text
        return self.database.get(key) if self.database and key in self.index else ""

    def put(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._hold(row)
        self._flush()

    def pin(self, keys: Iterable[str]) -> None:
        pinned = set(keys)
        self._stale |= pinned ^ (self._pinned or set(self._copies))
        self._pinned = pinned
        self._flush()

    def set_aside(self, text: str) -> None:
        """Keep text that could not be read, for an export to carry."""
        if (key := f"{DAMAGED}{codec.checksum(text):08x}") not in self.index:
            self.found_damage = True
            self._hold(Row(Header(key, 1), codec.dump({"value": text})))

    def refresh(self, keys: Iterable[str] | None = None) -> None:
        """Take in the database's changes, and other tabs' local writes to `keys` (default: all)."""
        self._read_database()
        with suppress(StoreError):
            if keys is None:
                names = [name for name in self.local.names() if name.startswith(PREFIX)]
                keys = {*self._copies, *(name.removeprefix(PREFIX) for name in names)}
                if not names:  # the local store has been cleared
                    self._stale |= keys
            for key in keys:
                self._read_local(key)
        self._flush()

    def _list(self, header: Header) -> None:
        before = self.index.get(header.key)
        self.checksum += header.digest - (before.digest if before else 0)
        self.index[header.key] = header
        if header.rules:
            self._games = None
        if before:
            self._stale.add(header.key)

    def _hold(self, row: Row) -> None:
        if row.header.revision > self.revision(key := row.header.key):
            self._list(row.header)
            self._pending[key] = row
            self._untried = True
            self._stale.add(key)

    def _reconcile(self, row: Row) -> None:
        key = row.header.key
        contested = row.header.rules and key in self.index and row.text != self.get(key)
        for each in self._merge(row) if contested else (row,):
            self._hold(each)

    def _read_database(self) -> None:
        if not self.database:
            return
        changes = list(self.database.changes())
        self.status = self.database.status()
        self.found_damage |= self.database.found_damage
        ours = [self._pending.pop(header.key) for header in changes if header.key in self._pending]
        for header in changes:
            self._list(header)
        for row in ours:
            self._reconcile(row)

    def _read_local(self, key: str) -> None:
        """Take in another tab's write to the local store.

        Two tabs must not undo each other's writes for ever. So a row that another tab removed is
        not written back, and a row that it wrote keeps the key while ours is merged into it.
        """
        if (text := self.local.read(PREFIX + key)) == self._copies.get(key, ""):
            return
        self._copies[key] = text
        if not text:
            return
        self._stale.add(key)
        head, _, body = text.partition("\n")
        try:
            text.encode()  # fails if a file held bytes that are not UTF-8, which SQLite refuses
            row = Row(Header.checked(*map((codec.load(head) | {"key": key}).get, _HEADER)), body)
        except (codec.Damaged, UnicodeEncodeError):
            self.set_aside(text)
            return
        if key in self._pending:
            self._list(row.header)
            self._pending[key], row = row, self._pending[key]
        self._reconcile(row)

    def _flush(self) -> None:
        worth_trying = self.status == "ready" or (self.status != "none" and self._untried)
        if self.database and self._pending and worth_trying:
            self._untried = not self.database.put(self._pending.values())
            self._read_database()
        in_bulk = self.status == "ready" and len(self._pending) > _BULK
        pinned = self._copies.keys() if self._pinned is None else self._pinned
        with suppress(StoreError):
            for key in sorted(self._stale, key=lambda key: key in self._pending):
                if key in self.index and (key in pinned or key in self._pending):
                    if in_bulk and key not in pinned:
                        continue
                    self._copy(key)
                elif key in self._copies:
                    # Leave another tab's write.
                    if self.local.read(PREFIX + key) == self._copies[key]:
                        self.local.remove(PREFIX + key)
                    del self._copies[key]
                self._stale.remove(key)

    def _copy(self, key: str) -> None:
        head = dict(list(zip(_HEADER, self.index[key].stored, strict=True))[1:])
        if (text := f"{codec.dump(head)}\n{self.get(key)}") != self._copies.get(key):
            self.local.write(PREFIX + key, text)
            self._copies[key] = text


_HEADER = {
    "key": codec.matches("[ -~]+"),
    "revision": codec.number(1, 2**53),
    "tag": codec.matches(r"([0-9a-z.-]+/[0-9]{1,10}/[0-9-]*/[a-z]+)?"),
    "order": codec.is_count,
    "digest": codec.is_count,
}
