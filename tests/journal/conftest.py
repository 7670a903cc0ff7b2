import pytest

from game.core.attempt import Attempt
from game.games.catalogue import GAMES, RULESETS
from game.journal import settings, transfer
from game.journal.journal import Journal
from game.journal.records import attempt_of, daily_of
from game.journal.store import StoreError, Stores
from game.ui.screens import Game


class Killed(BaseException):
    """The process ended between two writes."""


class Device:
    """Both stores, in memory. Either can fail, and the process be killed after so many writes."""

    def __init__(self, local=(), old_pages=(), status="ready"):
        self.local, self.rows, self.old_pages = dict(local), {}, dict(old_pages)
        self.status, self.local_fault, self.writes_left = status, "", None

    def step(self):
        if self.writes_left == 0:
            self.writes_left = None
            raise Killed
        if self.writes_left:
            self.writes_left -= 1

    def copy(self):
        copy = Device(self.local, self.old_pages, "none" if self.status == "none" else "ready")
        copy.rows = dict(self.rows)
        return copy

    def names(self):
        self._reach()
        return list(self.local)

    def read(self, name):
        self._reach()
        return self.local.get(name, "")

    def write(self, name, text):
        self._reach("full")
        self.step()
        self.local[name] = text

    def remove(self, name):
        self._reach()
        self.step()
        self.local.pop(name, None)

    def _reach(self, *faults):
        if self.local_fault in ("denied", *faults):
            raise StoreError


class Connection:
    """A tab's view of the database. As in a browser, a write is confirmed later."""

    found_damage = False

    def __init__(self, device):
        self.device, self.seen, self.outbox, self.old = device, {}, [], set()

    def status(self):
        return self.device.status

    def changes(self):
        if self.status() not in ("ready", "full"):
            return []
        rows = self.device.rows.items()
        news = {key: row for key, row in rows if self.seen.get(key) != row}
        self.seen |= news
        self.outbox = [row for row in self.outbox if row.header.key not in news]
        return [row.header for row in news.values()]

    def get(self, key):
        return self.seen[key].text

    def put(self, rows):
        if self.outbox:
            return False
        self.outbox = list(rows) if self.status() != "away" else []
        return True

    def commit(self):
        rows, self.outbox, stored = self.outbox, [], self.device.rows
        unchanged = {key for key in stored if stored[key] == self.seen.get(key)}
        for row in rows if self.status() == "ready" else ():
            key = row.header.key
            if key not in stored or (key in unchanged and row.header[1] > stored[key].header[1]):
                self.device.step()
                stored[key] = row
                unchanged.add(key)

    def old_pages(self):
        names = self.device.old_pages.keys() - self.old if self.status() == "ready" else ()
        self.old.update(names)
        return {name: self.device.old_pages[name] for name in names}


class Clock:
    """Stands in for the time module. It moves on a second each time that it is read."""

    def __init__(self):
        self.seconds = 1_798_800_000

    def time(self):
        self.seconds += 1
        return self.seconds


class Tab:
    """One running copy of the game, as far as storage is concerned."""

    def __init__(self, device=None):
        self.device = device or Device()
        self.connection = Connection(self.device)
        self.journal = Journal(Stores(self.device, self.connection))
        self.settle()

    def settle(self):
        """Let the database answer, and the tab hear of whatever is new."""
        for _ in range(4):
            self.connection.commit()
            self.journal.refresh()
        return self

    def again(self):
        """A second tab, or this one after a reload."""
        return Tab(self.settle().device)

    def summary(self, rules="mountain"):
        return self.journal.summary(RULESETS[rules])

    def highs(self, rules="mountain"):
        board = GAMES[RULESETS[rules].game].boards[0]
        return [(r.first.score, r.name) for r in self.journal.top(RULESETS[rules], board)]

    def waiting(self):
        """The deal and the number of moves of each game that can be resumed."""
        return sorted((record.deal, record.cursor) for record in self.journal.unfinished())

    def leave_on_table(self, attempt):
        self.journal.set_resume_point(Game.of(attempt), Game.of(attempt))

    def resume(self, deal):
        return attempt_of(next(r for r in self.journal.history() if r.deal == deal))

    def play(self, rules, number, moves, day=None, **flags):
        daily = day and daily_of(RULESETS[rules], number, day)
        attempt = Attempt.begin(RULESETS[rules], number, "daily" if day else "medium", daily)
        return self.carry_on(attempt._replace(**flags), moves)

    def carry_on(self, attempt, moves):
        for move in moves:
            attempt = self.save(attempt.play(move))
        return attempt

    def save(self, attempt):
        attempt = self.journal.save(attempt)
        self.connection.commit()
        self.journal.refresh(())
        return attempt

    def practise(self, game, cursor, moves, second_try=False, **flags):
        attempt = game.for_practice(cursor)._replace(**flags)
        for move in moves:
            attempt = attempt.play(move)
        self.journal.save_practice(attempt, second_try)
        self.settle()
        return attempt

    def give_up(self, number, rules="mountain", moves="d", **flags):
        return self.save(self.play(rules, number, moves, **flags)._replace(given_up=True))

    def export(self):
        return transfer.export(self.journal).encode()

    def take_in(self, other):
        added = transfer.take_in(self.journal, other.export() if isinstance(other, Tab) else other)
        self.settle()
        return added

    def carried(self):
        """Another device, to which everything has been brought."""
        other = Tab()
        other.take_in(self)
        return other


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(settings, "time", clock := Clock())
    return clock


@pytest.fixture
def tab():
    return Tab()
