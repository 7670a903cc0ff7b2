"""The browser's localStorage as a store."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ..journal.store import StoreError

_PICTURE = "summit:picture"  # the loading screen's, which must never take a game's room


class LocalStorage:
    def __init__(self, reach: Callable[[], Any]) -> None:
        """`reach` gives window.localStorage. Merely asking for that can fail, or stop failing."""
        self._reach = reach

    def names(self) -> list[str]:
        with self._storage() as storage:
            return [storage.key(index) or "" for index in range(storage.length)]

    def read(self, name: str) -> str | None:
        with self._storage() as storage:
            text = storage.getItem(name)
        return text if isinstance(text, str) else None

    def write(self, pages: Mapping[str, str], obsolete: Collection[str]) -> None:
        try:
            self._add(pages)
        except StoreError:
            self._remove([_PICTURE])
            self._add(pages)
        self._remove(obsolete)

    def _add(self, pages: Mapping[str, str]) -> None:
        """All or none: part of something too large would only fill the store."""
        added = []
        try:
            with self._storage() as storage:
                for name, text in pages.items():
                    if self.read(name) is None:
                        storage.setItem(name, text)
                        added.append(name)
        except StoreError:
            self._remove(added)
            raise

    def _remove(self, names: Collection[str]) -> None:
        with self._storage() as storage:
            for name in names:
                storage.removeItem(name)

    @contextmanager
    def _storage(self) -> Iterator[Any]:
        try:
            yield self._reach()
        except Exception as error:  # each runtime has a class of its own for JavaScript's errors
            raise StoreError(str(error)) from None
