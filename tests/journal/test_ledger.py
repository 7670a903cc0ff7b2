"""Three devices with two tabs each do whatever they like, checked against a plain ledger.

The ledger knows nothing of copies or pages. For each device it is a dictionary of the attempts
that have reached it, each with the best that it has done and its furthest line of moves.
"""

from itertools import permutations

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.core.attempt import Attempt
from game.games.catalogue import RULESETS
from game.journal import archive
from game.journal.recording import attempt_of
from game.journal.seats import Seat
from game.journal.store import Stores

from ..known import win
from .conftest import Killed, Memory, Tab

NUMBER, LINE = win("pyramid")
UNFINISHED, LOST, ASSISTED, WON = range(4)

devices = st.integers(0, 2)
seats = st.tuples(devices, st.integers(0, 1))


def outcome(attempt):
    if attempt.won:
        return ASSISTED if attempt.assisted else WON
    return LOST if attempt.finished else UNFINISHED


def joined(ours, theirs):
    return {key: max(ours.get(key, 0), theirs.get(key, 0)) for key in ours.keys() | theirs.keys()}


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        stores = [Stores(Memory(), Memory()), Stores(Memory(), Memory()), Stores(Memory())]
        self.tabs = {(device, n): Tab(stores[device]) for device in range(3) for n in range(2)}
        self.tables = dict.fromkeys(self.tabs)
        self.ledgers = [{}, {}, {}]
        self.files = []

    def attempt(self, seat):
        """As the game does, a tab catches up with its table when the player comes to it."""
        journal, ours = self.tabs[seat].journal, self.tables[seat]
        journal.refresh()
        if line := ours and journal.line_at(Seat.of(ours)):
            return attempt_of(line)
        return Attempt.begin(RULESETS["pyramid"], NUMBER, "medium")

    def save(self, seat, attempt):
        attempt = self.tables[seat] = self.tabs[seat].journal.save(attempt)
        if attempt.id:
            device = seat[0]
            self.ledgers[device] = joined(self.ledgers[device], {attempt.id: outcome(attempt)})

    @rule(seat=seats, count=st.sampled_from([1, 3, 100]))
    def play(self, seat, count):
        attempt = self.attempt(seat)
        if attempt.finished:
            attempt = attempt.again()
        for move in LINE[attempt.cursor :][:count]:
            attempt = attempt.play(move)
        self.save(seat, attempt)

    @rule(seat=seats)
    def undo(self, seat):
        if (attempt := self.attempt(seat)).can_undo and not attempt.won:
            self.save(seat, attempt.undo())

    @rule(seat=seats)
    def give_up(self, seat):
        if (attempt := self.attempt(seat)).in_progress:
            self.save(seat, attempt._replace(given_up=True))

    @rule(seat=seats, count=st.sampled_from([1, 5]))
    def leave(self, seat, count):
        for _ in range(count):
            self.save(seat, self.attempt(seat).again().play(LINE[0]))

    @rule(seat=seats, pick=st.integers(0, 99))
    def resume(self, seat, pick):
        self.tabs[seat].journal.refresh()
        if waiting := list(self.tabs[seat].journal.unfinished()):
            self.tables[seat] = attempt_of(waiting[-1 - pick % len(waiting)])

    @rule(seat=seats)
    def export(self, seat):
        self.files.append((self.tabs[seat].export(), self.ledgers[seat[0]]))

    @rule(seat=seats, pick=st.integers(0, 99))
    def take_in(self, seat, pick):
        if self.files:
            data, ledger = self.files[-1 - pick % len(self.files)]
            self.tabs[seat].take_in(data)
            self.ledgers[seat[0]] = joined(self.ledgers[seat[0]], ledger)

    @rule(days=st.sampled_from([-400, -1, 1, 400]))
    def set_the_clock(self, days):
        archive.time.seconds = 1_798_800_000 + days * 24 * 3600

    @rule(seat=seats, steps=st.integers(0, 12), binding=st.booleans())
    def be_killed_between_writes(self, seat, steps, binding):
        """In a move that ends nothing, which is all that may be lost, or while binding."""
        tab, attempt = self.tabs[seat], self.attempt(seat)
        tab.stores[0 if tab.stores.database is None else steps % 2].steps = steps // 2
        try:
            if binding:
                tab.journal.archive.rebind()
            elif attempt.in_progress and attempt.cursor < len(LINE) - 1:
                tab.journal.save(attempt.play(LINE[attempt.cursor]))
        except Killed:
            pass
        for store in filter(lambda store: store is not None, tab.stores):
            store.steps = None
        self.tabs[seat] = tab.again()

    @invariant()
    def no_attempt_is_lost_and_each_counts_once(self):
        for device, ledger in enumerate(self.ledgers):
            stores = self.tabs[device, 0].stores
            tab = Tab(Stores(*(None if store is None else Memory(store) for store in stores)))
            listed = {copy.id for copy in tab.journal.unfinished()}
            assert listed | {entry.id for entry in tab.journal.finished()} == ledger.keys()
            ends = [end for end in ledger.values() if end != UNFINISHED]
            expected = len(ends), ends.count(WON), ends.count(ASSISTED), ends.count(LOST)
            summary = tab.summary("pyramid")
            assert summary.total[:4] == expected
            tab.journal.archive.rebind()
            assert tab.summary("pyramid") == summary  # the index is only a cache

    def teardown(self):
        files = [self.tabs[device, 0].export() for device in range(3)]
        summaries = []
        for order in permutations(files):
            tab = Tab()
            for data in order:
                tab.take_in(data)
            summaries.append(tab.summary("pyramid"))
        assert all(summary == summaries[0] for summary in summaries)


TestDevices = Devices.TestCase
TestDevices.settings = settings(max_examples=25, stateful_step_count=40)
