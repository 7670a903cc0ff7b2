"""A value that is kept under one key, safe from other tabs, damage and a store that fails."""

from collections.abc import Callable
from itertools import count
from typing import Generic, Literal, TypeVar

from . import documents
from .documents import Damaged, Document, Newer
from .store import Store, StoreError

T = TypeVar("T")
Trouble = Literal["", "newer", "unsaved"]

PREFIX = "summit:"


class Kept(Generic[T]):
    """`value` is always usable. The store is read again before every write."""

    def __init__(
        self,
        store: Store,
        name: str,
        value: T,
        read: Callable[[Document], tuple[T, bool]],
        write: Callable[[T], Document | None],
        merge: Callable[[T, T], T] = lambda _ours, stored: stored,
    ) -> None:
        self.value = value
        self.trouble: Trouble = ""
        self.was_damaged = False
        self._store, self._name = store, name
        self._read, self._write, self._merge = read, write, merge
        self._blank = value
        self._text: str | None = None  # what the store held when we last looked
        self._unreadable: str | None = None  # damaged text that has yet to be set aside
        self.refresh()

    def change(self, change: Callable[[T], T]) -> None:
        readable = self.refresh()
        self.value = change(self.value)
        if readable:
            self._save()

    def refresh(self) -> bool:
        """Take in whatever has been written since. Returns whether the key may be written."""
        try:
            text = self._store.get(PREFIX + self._name)
            if text != self._text:
                self._take_in(text)
            if self._unreadable is not None:
                self._set_aside(self._unreadable)  # if this fails, it is not written over
                self._unreadable = None
                self._save()
        except StoreError:
            self.trouble = "unsaved"
            return False
        return self.trouble != "newer"

    def _take_in(self, text: str | None) -> None:
        self._text, self.trouble = text, ""
        if text is None:
            self.value = self._merge(self.value, self._blank)
            return
        try:
            document = documents.load(text)
            documents.check_version(document)
            stored, whole = self._read(document)
        except Newer:
            self.trouble, self._unreadable = "newer", None
            return
        except Damaged:
            stored, whole = self.value, False
        self.value = self._merge(self.value, stored)
        if not whole:
            self.was_damaged, self._unreadable = True, text
        elif self.value != stored:
            self._save()

    def _set_aside(self, text: str) -> None:
        keys = (f"{PREFIX}damaged:{self._name}:{n}" for n in count(1))
        self._store.put(next(key for key in keys if self._store.get(key) in (None, text)), text)

    def _save(self) -> None:
        document = self._write(self.value)
        text = None if document is None else documents.dump(document)
        try:
            if text is None:
                self._store.remove(PREFIX + self._name)
            elif text != self._text:
                self._store.put(PREFIX + self._name, text)
        except StoreError:
            self.trouble = "unsaved"
        else:
            self._text, self.trouble = text, ""
