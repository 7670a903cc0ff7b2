"""The places where a host can keep text."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The store is denied, or full."""


class Store(Protocol):
    """Names look like "summit:2:notes:5f3a". Every method may raise StoreError."""

    def names(self) -> Iterable[str]: ...

    def read(self, name: str) -> str | None: ...

    def write(self, pages: Mapping[str, str], obsolete: Collection[str]) -> None:
        """Add some pages, and only once they are all safe remove others."""


class Database(Store, Protocol):
    """A roomy store that finishes its writes later. It refuses them from when one fails until one
    succeeds, and goes on trying them meanwhile. The host says so with a StorageChanged.
    """

    def dropped(self) -> Iterable[str]:
        """The pages that it accepted and then failed to write. They can still be read."""


class Stores(NamedTuple):
    local: Store  # localStorage, or a folder
    database: Database | None = None  # IndexedDB
