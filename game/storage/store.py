"""The key-value store that a host provides."""

from typing import Protocol


class StoreError(Exception):
    """The store is denied, or full."""


class Store(Protocol):
    """Keys look like "summit:game:mountain". Every method may raise StoreError."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str) -> None:
        """Replace the whole value or, on failure, leave the old one."""

    def remove(self, key: str) -> None: ...
