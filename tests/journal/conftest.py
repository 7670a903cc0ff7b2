import pytest

from game.core.attempt import Attempt
from game.games.catalogue import RULESETS
from game.journal import archive, binding, transfer
from game.journal.journal import Journal
from game.journal.recording import attempt_of
from game.journal.store import StoreError, Stores


class Killed(BaseException):
    """The process ended between two writes."""


class Memory(dict):
    """A store in memory, which can be filled up, denied, or cut off after so many more steps."""

    full = denied = False
    steps = None

    def names(self):
        self._reach()
        return list(self)

    def read(self, name):
        self._reach()
        return self.get(name)

    def write(self, pages, obsolete):
        self._reach()
        if self.full and pages:
            raise StoreError
        for name, text in pages.items():
            self._step()
            self[name] = text
        for name in sorted(obsolete):
            self._step()
            self.pop(name, None)

    def dropped(self):
        return ()

    def _reach(self):
        if self.denied:
            raise StoreError

    def _step(self):
        if self.steps == 0:
            self.steps = None
            raise Killed
        if self.steps:
            self.steps -= 1


class Clock:
    """Stands in for the time module. It moves on a second each time that it is read."""

    def __init__(self):
        self.seconds = 1_798_800_000

    def time(self):
        self.seconds += 1
        return self.seconds


class Tab:
    """One running copy of the game, as far as storage is concerned."""

    def __init__(self, stores=None):
        self.stores = stores or Stores(Memory(), Memory())
        self.journal = Journal(self.stores)

    def summary(self, rules="mountain"):
        return self.journal.summary(RULESETS[rules])

    def highs(self, rules="mountain"):
        return [high for top in self.summary(rules).highs.values() for high in top]

    def waiting(self):
        """The deal and the number of moves of each game that can be resumed."""
        return [(copy.deal, copy.cursor) for copy in self.journal.unfinished()]

    def resume(self, deal):
        return attempt_of(next(self.journal.unfinished(deal=deal)))

    def play(self, rules, number, moves, day="", **flags):
        attempt = Attempt.begin(RULESETS[rules], number, "daily" if day else "medium", day)
        return self.carry_on(attempt._replace(**flags), moves)

    def carry_on(self, attempt, moves):
        for move in moves:
            attempt = self.journal.save(attempt.play(move))
        return attempt

    def give_up(self, number, rules="mountain"):
        return self.journal.save(self.play(rules, number, "d")._replace(given_up=True))

    def export(self):
        return transfer.export(self.journal).encode()

    def take_in(self, other):
        return transfer.take_in(self.journal, other.export() if isinstance(other, Tab) else other)

    def again(self):
        """A second tab, or this one after a reload."""
        return Tab(self.stores)

    def stored(self):
        return {**self.stores.local, **(self.stores.database or {})}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It also makes volumes small, so that a few games are enough to be bound into several."""
    monkeypatch.setattr(binding, "LOOSE", 3)
    monkeypatch.setattr(binding, "VOLUME_SIZE", 1500)
    monkeypatch.setattr(archive, "time", clock := Clock())
    return clock


@pytest.fixture
def tab():
    return Tab()
