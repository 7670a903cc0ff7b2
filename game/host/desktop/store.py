"""The desktop's stores: SQLite for the database, and beside it a file for each local row."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, unquote

import platformdirs

from ...journal.store import Header, Row, Status, StoreError, Stores

_SCHEMA = """CREATE TABLE IF NOT EXISTS rows (
    stamp INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT UNIQUE, revision INTEGER, tag TEXT, place INTEGER, digest INTEGER, text TEXT
)"""
_PUT = """INSERT OR REPLACE INTO rows (key, revision, tag, place, digest, text)
    SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE NOT EXISTS (
        SELECT 1 FROM rows WHERE key = ?1 AND (revision >= ?2 OR stamp > ?7)
    )"""
_CHANGES = (
    "SELECT stamp, key, revision, tag, place, digest FROM rows WHERE stamp > ? ORDER BY stamp"
)
_LOCK_TIMEOUT = 0.25  # seconds. A database that another program holds for longer is away.


def desktop_stores() -> Stores:
    folder = platformdirs.user_data_path("summit-solitaire", appauthor=False)
    return Stores(FileStore(folder), SqliteDatabase(folder / "journal.sqlite"))


class SqliteDatabase:
    """Each write gives its row the next `stamp`, by which a window reads only what is new."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._seen = 0
        self._readable, self._writable = False, True

    def status(self) -> Status:
        return "away" if not self._readable else "ready" if self._writable else "full"

    def changes(self) -> list[Header]:
        self._readable = False
        with suppress(sqlite3.Error, OSError):
            found = self._connected().execute(_CHANGES, (self._seen,)).fetchall()
            self._seen, self._readable = found[-1][0] if found else self._seen, True
            return [Header.read(*row[1:]) for row in found]
        return []

    def get(self, key: str) -> str:
        if not self._readable:
            return ""
        with suppress(sqlite3.Error, OSError):
            found = self._connected().execute("SELECT text FROM rows WHERE key = ?", (key,))
            return str(next(found, [""])[0])
        self._readable = False
        return ""

    def put(self, rows: Iterable[Row]) -> bool:
        self._writable = False
        with suppress(sqlite3.Error, OSError):
            with self._connected() as connection:
                values = ((*header.stored, text, self._seen) for header, text in rows)
                connection.executemany(_PUT, values)
            self._writable = True
        return True

    def old_pages(self) -> dict[str, str]:
        return {}  # they were all files

    def _connected(self) -> sqlite3.Connection:
        if not self._connection:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self._path, _LOCK_TIMEOUT)
            connection.execute(_SCHEMA)
            self._connection = connection
        return self._connection


class FileStore:
    """Bytes that are not UTF-8 pass through unchanged, so damaged data can be set aside whole."""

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
        # Windows allows no colon in a file's name. A plus is quoted, so no two collide.
        return self.folder / f"{quote(name, safe=':').replace(':', '+')}.json"


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeEncodeError) as error:
        raise StoreError(str(error)) from error
