"""The desktop's stores: SQLite for the database, and beside it a file for each local row."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, unquote

import platformdirs

from ...journal.codec import Damaged
from ...journal.store import Header, Row, Status, StoreError, Stores

_SCHEMA = """CREATE TABLE IF NOT EXISTS rows (
    stamp INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT UNIQUE, revision INTEGER, tag TEXT, place INTEGER, digest INTEGER, text TEXT
)"""
_PUT = """INSERT OR REPLACE INTO rows (key, revision, tag, place, digest, text)
    SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE NOT EXISTS (
        SELECT 1 FROM rows WHERE key = ?1 AND (revision >= ?2 OR stamp > ?7)
    )"""
_CHANGES = "SELECT * FROM rows WHERE stamp > ? ORDER BY stamp "
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_LOCK_TIMEOUT = 0.25  # seconds to wait for another program's lock before reporting "away"


def desktop_stores() -> Stores:
    folder = platformdirs.user_data_path("summit-solitaire", appauthor=False)
    return Stores(FileStore(folder), SqliteDatabase(folder / "journal.sqlite"))


class SqliteDatabase:
    """Each write gives its row the next `stamp`, by which a window reads only what is new.

    Every row is also held in memory, to be written back if the file is deleted or damaged.
    """

    def __init__(self, path: Path) -> None:
        self.found_damage = False
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._file = 0  # the inode that the connection has open
        self._rows: dict[str, Row] = {}
        self._news: dict[str, Header] = {}
        self._seen = 0
        self._readable, self._writable = False, True

    def status(self) -> Status:
        return "away" if not self._readable else "ready" if self._writable else "full"

    def changes(self) -> Iterable[Header]:
        self._readable = self._attempt(self._read)
        news, self._news = self._news, {}
        return news.values()

    def get(self, key: str) -> str:
        return self._rows[key].text if key in self._rows else ""

    def put(self, rows: Iterable[Row]) -> bool:
        if self._readable:
            unchanged = [row for row in rows if row.header.key not in self._news]
            self._writable = self._attempt(lambda connection: self._write(connection, unchanged))
        return True

    def old_pages(self) -> dict[str, str]:
        return {}  # the desktop kept version 2's pages in files, never in the database

    def _attempt(self, work: Callable[[sqlite3.Connection], None]) -> bool:
        """Run `work`, and return whether it succeeded. Retry on a new file if this is damaged."""
        with suppress(sqlite3.Error, OSError, Damaged):
            try:
                work(self._connected())
            except (sqlite3.Error, Damaged, UnicodeDecodeError) as error:
                if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF not in _DAMAGE:
                    raise
                self._set_aside()
                work(self._connected())
            return True
        return False

    def _set_aside(self) -> None:
        """Rename a damaged file, after reading backwards to save the rows beyond the damage."""
        with suppress(sqlite3.Error, Damaged, UnicodeDecodeError):
            if self._connection:
                self._read(self._connection, "DESC")
        self._close()
        self._path.rename(self._path.with_suffix(f".damaged-{time.time_ns()}"))
        self.found_damage = True

    def _connected(self) -> sqlite3.Connection:
        """Connect to the file now at the path. A new file is given every row seen so far."""
        if self._connection and self._path.exists() and self._path.stat().st_ino == self._file:
            return self._connection
        self._close()
        self._path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._connection = sqlite3.connect(self._path, _LOCK_TIMEOUT)
        connection.text_factory = lambda data: data.decode("utf-8", "replace")
        connection.execute(_SCHEMA)
        held = list(self._rows.values())
        self._read(connection)
        self._write(connection, held)
        self._file = self._path.stat().st_ino
        return connection

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._file, self._seen = None, 0, 0

    def _read(self, connection: sqlite3.Connection, order: str = "ASC") -> None:
        for stamp, *stored, text in connection.execute(_CHANGES + order, (self._seen,)):
            row, self._seen = Row(Header.checked(*stored), str(text)), stamp
            key, revision = row.header[:2]
            if key not in self._rows or revision > self._rows[key].header.revision:
                self._rows[key], self._news[key] = row, row.header

    def _write(self, connection: sqlite3.Connection, rows: Iterable[Row]) -> None:
        with connection:
            connection.executemany(_PUT, ((*h.stored, text, self._seen) for h, text in rows))


class FileStore:
    """A file for each row. Invalid UTF-8 passes through, so damage can be set aside whole."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        with _as_store_error():
            return [unquote(path.stem.replace("+", ":")) for path in self.folder.glob("*.json")]

    def read(self, name: str) -> str:
        with _as_store_error(), suppress(FileNotFoundError):
            return self._path(name).read_bytes().decode("utf-8", "surrogateescape")
        return ""

    def write(self, name: str, text: str) -> None:
        draft = self.folder / f"{os.getpid()}.tmp"  # two windows may be saving at once
        with _as_store_error():
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                with draft.open("wb") as file:
                    file.write(text.encode("utf-8", "surrogateescape"))
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self._path(name))
            finally:
                draft.unlink(missing_ok=True)

    def remove(self, name: str) -> None:
        with _as_store_error():
            self._path(name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        # Windows allows no colon in a file's name. A real plus is quoted, so names cannot collide.
        return self.folder / f"{quote(name, safe=':').replace(':', '+')}.json"


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeEncodeError) as error:
        raise StoreError(str(error)) from error
