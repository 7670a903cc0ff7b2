"""Everything that is stored: the settings, and a shelf for each game."""

from typing import Any

from ..core.session import new_id
from ..core.settings import Settings
from ..games.game import Game
from . import formats
from .formats import Choices
from .kept import Kept
from .shelf import Shelf
from .store import Store

NOTICES = {
    "unsaved": "Storage is full or blocked, so this game is not being saved. You can export it.",
    "newer": "Some data is from a newer version. It is safe, but that part is not being saved.",
    "damaged": "Some saved data was damaged. What could be read is kept; the rest is set aside.",
}


class Keeper:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.choices = Kept[Choices](
            store,
            "settings",
            {},
            formats.read_settings,
            formats.write_settings,
            lambda ours, stored: ours | stored,
        )
        self._device = Kept(store, "device", new_id(), formats.read_device, formats.write_device)
        self._device.change(lambda device: device)
        self._shelves: dict[str, Shelf] = {}

    @property
    def settings(self) -> Settings:
        return Settings(**self.choices.value)

    def choose(self, **choices: str | bool) -> None:
        self.choices.change(lambda chosen: chosen | choices)

    def shelf(self, game: Game) -> Shelf:
        """Read on first use, so that start-up replays only the game on the table."""
        if game.id not in self._shelves:
            shelf = Shelf(self._store, game, self._device.value, lambda: self.settings.name)
            self._shelves[game.id] = shelf
        return self._shelves[game.id]

    @property
    def notices(self) -> list[str]:
        """What the player should know about storage, the most pressing first."""
        troubles: set[str] = {kept.trouble for kept in self._kept}
        troubles.update("damaged" for kept in self._kept if kept.was_damaged)
        return [text for trouble, text in NOTICES.items() if trouble in troubles]

    def refresh(self) -> None:
        for kept in self._kept:
            kept.refresh()

    def retry(self) -> None:
        """Write whatever the store has refused so far."""
        for kept in self._kept:
            if kept.trouble == "unsaved":
                kept.change(lambda value: value)

    @property
    def _kept(self) -> list[Kept[Any]]:
        shelved = (kept for shelf in self._shelves.values() for kept in shelf.kept)
        return [self.choices, self._device, *shelved]
