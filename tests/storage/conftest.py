import pytest

from game.core.session import Session
from game.games.catalogue import GAMES
from game.storage.keeper import Keeper
from game.storage.store import StoreError


class Memory(dict):
    """A store in memory, which can be filled up or denied."""

    full = denied = False

    def get(self, key):
        if self.denied:
            raise StoreError
        return super().get(key)

    def put(self, key, text):
        if self.denied or self.full:
            raise StoreError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)


class Tab:
    """One running copy of the game, as far as storage is concerned."""

    def __init__(self, store=None):
        self.store = Memory() if store is None else store
        self.keeper = Keeper(self.store)

    def shelf(self, game="mountain"):
        return self.keeper.shelf(GAMES[game])

    def records(self, game="mountain"):
        return self.shelf(game).records.value

    def play(self, game, number, moves, **flags):
        session = Session.begin(GAMES[game].original, number, "medium")._replace(**flags)
        return self.carry_on(game, self.shelf(game).put(session), moves)

    def carry_on(self, game, session, moves):
        for move in moves:
            session = self.shelf(game).put(session.play(move))
        return session

    def again(self):
        """A second tab, or this one after a reload."""
        return Tab(self.store)


@pytest.fixture
def tab():
    return Tab()
