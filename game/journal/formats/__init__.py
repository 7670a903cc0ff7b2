"""What a file or an earlier release's store holds, in today's terms.

An earlier release's pages are never changed or removed, and the same pages always give the same
records. So a migration that is cut off is simply done again, and an old tab can go on writing:
whatever is new is read, and merged like any other version of a game.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ..codec import checksum
from ..records import Record
from ..store import Store, StoreError
from ..summary import Totals

V2, V2_DAMAGED = "summit:2:", "summit:damaged:"
V1_GAMES, V1_PARTS = ("mountain", "montana", "pyramid"), ("records", "game", "left")
_V1_KEYS = (
    *("summit:settings", "summit:device"),
    *(f"summit:{part}:{game}" for game in V1_GAMES for part in V1_PARTS),
)


@dataclass
class Contents:
    records: list[Record] = field(default_factory=list)
    distinct: bool = False  # each record is a game of its own, and none is a version of another
    totals: list[tuple[str, Totals]] = field(default_factory=list)  # each with its rules' key
    marks: list[tuple[str, int]] = field(default_factory=list)
    values: dict[str, tuple[Any, int]] = field(default_factory=dict)  # by key, with revisions
    damaged: list[str] = field(default_factory=list)


def old_pages(store: Store, read: Iterable[str], local: bool) -> dict[str, str]:
    """The pages not yet read. Version 1's can change, so their names include a checksum."""
    pages = store.database.old_pages() if store.database else {}
    with suppress(StoreError):
        names = set(store.local.names() if local else ())
        for name in names.difference(read):
            if name.startswith((V2, V2_DAMAGED)):
                pages[name] = store.local.read(name)
        texts = {name: store.local.read(name) for name in _V1_KEYS if name in names}
        version = checksum(repr(texts))
        pages |= {f"{name}#{version}": text for name, text in texts.items()}
    return {name: pages[name] for name in pages.keys() - read}


def need_a_database(pages: Iterable[str]) -> bool:
    """Whether some of version 2's pages are in a database. Without one, its index is here too."""
    kinds = {name.split(":")[2] for name in pages if name.startswith(V2)}
    return bool(kinds) and "index" not in kinds
