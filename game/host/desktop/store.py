"""The store as a folder, with a file for each page."""

import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, unquote

from ...journal.store import StoreError


class FileStore:
    """Bytes that are not UTF-8 pass through unchanged, so damaged data can be set aside whole."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        with _as_store_error():
            return [unquote(path.stem.replace("+", ":")) for path in self.folder.glob("*.json")]

    def read(self, name: str) -> str | None:
        with _as_store_error():
            try:
                return self._path(name).read_bytes().decode("utf-8", "surrogateescape")
            except FileNotFoundError:
                return None

    def write(self, pages: Mapping[str, str], obsolete: Collection[str]) -> None:
        with _as_store_error():
            self.folder.mkdir(parents=True, exist_ok=True)
            for name, text in pages.items():
                self._add(self._path(name), text.encode("utf-8", "surrogateescape"))
            self._sync_folder()
            for name in obsolete:
                self._path(name).unlink(missing_ok=True)

    def _add(self, path: Path, data: bytes) -> None:
        draft = self.folder / f"{os.getpid()}.tmp"  # two windows may be saving at once
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        # Windows allows no colon in a file's name. A plus is quoted, so no two collide.
        return self.folder / f"{quote(name, safe=':').replace(':', '+')}.json"

    def _sync_folder(self) -> None:
        """A rename outlasts a power cut only once its folder is written. Windows cannot ask."""
        if os.name == "posix":
            descriptor = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeEncodeError) as error:
        raise StoreError(str(error)) from error
