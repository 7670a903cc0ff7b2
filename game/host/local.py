"""The browser's localStorage as the journal's local store."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..journal.store import StoreError

_PICTURE = "summit:picture"  # the loading screen's picture, deleted when a save needs the room


class LocalStorage:
    def __init__(self, reach: Callable[[], Any]) -> None:
        """`reach` returns window.localStorage. Even that can fail, and may work again later."""
        self._reach = reach

    def names(self) -> list[str]:
        with self._storage() as storage:
            return [storage.key(index) or "" for index in range(storage.length)]

    def read(self, name: str) -> str:
        with self._storage() as storage:
            text = storage.getItem(name)
        return text if isinstance(text, str) else ""

    def write(self, name: str, text: str) -> None:
        try:
            with self._storage() as storage:
                storage.setItem(name, text)
        except StoreError:
            with self._storage() as storage:
                storage.removeItem(_PICTURE)
                storage.setItem(name, text)

    def remove(self, name: str) -> None:
        with self._storage() as storage:
            storage.removeItem(name)

    @contextmanager
    def _storage(self) -> Iterator[Any]:
        try:
            yield self._reach()
        except Exception as error:  # each runtime has a class of its own for JavaScript's errors
            raise StoreError(str(error)) from None
