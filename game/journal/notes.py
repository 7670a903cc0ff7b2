"""What is kept beside the attempts: settings, this device's id, and what is on each game's table.

Each note has a revision of its own, so two tabs that change different settings keep both. Notes
that this release does not know are kept as they are.
"""

from collections.abc import Mapping
from typing import Any

from ..core.settings import THEMES, TIMER_SECONDS, Settings
from ..games.catalogue import GAMES
from . import documents
from .documents import Check, Damaged, is_count, is_flag, is_name, matches, one_of
from .pages import NOTES, Pages, new_name

KIND, RULES = "kind", "rules:"  # each game's choices
# These are of this device alone: its id, the last day played, each set of rules' seat, and the
# rules that each game last had on its table.
OWN = DEVICE, TODAY, SEAT, LAST = "device", "today", "seat:", "last:"
INHERITED = 0  # the revision of a note from format 1, which any choice made since outranks

_SETTINGS: dict[str, Check] = dict.fromkeys(Settings._fields, is_flag) | {
    "game": one_of(GAMES),
    "name": is_name,
    "language": matches("[A-Za-z0-9-]{2,20}"),
    "theme": one_of(THEMES),
    "speed": one_of(TIMER_SECONDS),
    "aim": matches("[a-z]{0,20}"),
    "offered": matches("[a-z .-]{0,400}"),
}


class Notes:
    def __init__(self, pages: Pages) -> None:
        self.settings = Settings()
        self._pages = pages
        self._notes: dict[str, tuple[int, Any]] = {}
        self._read_from: list[str] = []
        self.refresh()

    @property
    def choices(self) -> dict[str, Any]:
        """What the player has chosen, without what belongs to this device alone."""
        names = sorted(name for name in self._notes if not name.startswith(OWN))
        return {name: self.get(name) for name in names}

    def get(self, name: str) -> Any:
        return self._notes[name][1] if name in self._notes else None

    def change(self, values: Mapping[str, Any]) -> None:
        self._pages.look()
        self.refresh()
        self._write({name: self._notes.get(name, (0, None))[0] + 1 for name in values}, values)

    def fill_in(self, values: Mapping[str, Any]) -> None:
        """Take those of another device's choices that have not been made here."""
        self.change({name: value for name, value in values.items() if name not in self._notes})

    def inherit(self, values: Mapping[str, Any]) -> None:
        """Take format 1's notes, which an old tab may still be changing."""
        untouched = (name for name in values if not self._notes.get(name, (INHERITED, None))[0])
        self._write(dict.fromkeys(untouched, INHERITED), values)

    def refresh(self) -> None:
        names = self._pages.names(NOTES)
        for name in set(names).difference(self._read_from):
            if text := self._pages.read(name):
                self._take_in(text)
        self._read_from = names
        self._settle()

    def _take_in(self, text: str) -> None:
        for line in text.split("\n"):
            try:
                note = documents.load(line)
                name, theirs = note.get("name"), (note.get("revision", 0), note.get("value"))
                if not isinstance(name, str) or not is_count(theirs[0]):
                    raise Damaged
            except Damaged:
                self._pages.set_aside([line])
                continue
            ours = self._notes.get(name, theirs)
            self._notes[name] = max(ours, theirs, key=lambda note: (note[0], repr(note[1])))

    def _write(self, revisions: Mapping[str, int], values: Mapping[str, Any]) -> None:
        changed = [n for n in revisions if n not in self._notes or self.get(n) != values[n]]
        if not changed:
            return
        self._notes |= {name: (revisions[name], values[name]) for name in changed}
        self._settle()
        lines = (
            documents.dump({"name": name, "revision": revision, "value": value})
            for name, (revision, value) in self._notes.items()
        )
        page = new_name(NOTES)
        self._pages.write({page: "\n".join(lines)}, self._read_from)
        self._read_from = [page]

    def _settle(self) -> None:
        chosen = {
            name: self.get(name) for name, check in _SETTINGS.items() if check(self.get(name))
        }
        self.settings = Settings(**chosen)
