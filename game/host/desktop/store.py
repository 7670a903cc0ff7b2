"""The store as a folder, with a file for each key."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from ...storage.store import StoreError


class FileStore:
    """Bytes that are not UTF-8 pass through unchanged, so damaged data can be set aside whole."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, key: str) -> str | None:
        with _as_store_error():
            try:
                return self._path(key).read_bytes().decode("utf-8", "surrogateescape")
            except FileNotFoundError:
                return None

    def put(self, key: str, text: str) -> None:
        with _as_store_error():
            data = text.encode("utf-8", "surrogateescape")
            self.folder.mkdir(parents=True, exist_ok=True)
            draft = self.folder / f"{os.getpid()}.tmp"  # two windows may be saving at once
            try:
                with draft.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self._path(key))
            finally:
                draft.unlink(missing_ok=True)
            self._sync_folder()

    def remove(self, key: str) -> None:
        with _as_store_error():
            self._path(key).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        # Windows allows no colon in a name. A plus in a key is quoted, so no two keys collide.
        return self.folder / f"{quote(key, safe=':').replace(':', '+')}.json"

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
