"""Three devices with two tabs each do whatever they like, checked against a plain ledger.

The ledger knows nothing of versions or rows. For each device it is the set of first results that
have reached it, the games that have, and which of those results were deleted there.
"""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.core.attempt import Attempt
from game.games.catalogue import RULESETS
from game.journal import settings as timing
from game.journal.records import attempt_of

from ..known import win
from .conftest import Device, Killed, Tab

NUMBER, LINE = win("pyramid")
RULES = RULESETS["pyramid"]

devices = st.integers(0, 2)
seats = st.tuples(devices, st.integers(0, 1))
picks = st.integers(0, 99)


def origin(game):
    return game.partition("-")[0]


class Ledger:
    def __init__(self):
        self.results, self.games, self.deleted = {}, set(), set()


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices = [Device(), Device(), Device(status="none")]
        self.tabs = {(d, n): Tab(self.devices[d]) for d in range(3) for n in range(2)}
        self.tables = dict.fromkeys(self.tabs)
        self.ledgers = [Ledger() for _ in range(3)]
        self.files = []
        self.kept = [set() for _ in range(3)]  # the first results that each was seen to hold

    def attempt(self, seat):
        """As the game does, a tab catches up with its table when the player comes to it."""
        journal, ours = self.tabs[seat].settle().journal, self.tables[seat]
        if record := ours and journal.read(ours.id):
            return attempt_of(record).again() if record.deleted else attempt_of(record)
        return Attempt.begin(RULES, NUMBER, "medium")

    def save(self, seat, attempt):
        saved = self.tables[seat] = self.tabs[seat].save(attempt)
        self.tabs[seat].leave_on_table(saved)
        ledger = self.ledgers[seat[0]]
        if saved.id:
            ledger.games.add(origin(saved.id))
        if saved.first and not attempt.first:
            ledger.results[saved.first] = origin(saved.id)

    @rule(seat=seats, count=st.sampled_from([1, 3, 100]))
    def play(self, seat, count):
        attempt = self.attempt(seat)
        if attempt.finished or attempt.moves[: attempt.cursor] != tuple(LINE[: attempt.cursor]):
            attempt = attempt.again()
        for move in LINE[attempt.cursor :][:count]:
            attempt = attempt.play(move)
        self.save(seat, attempt)

    @rule(seat=seats, pick=picks)
    def stray(self, seat, pick):
        if not (attempt := self.attempt(seat)).finished:
            self.save(seat, attempt.play(attempt.state.legal[pick % len(attempt.state.legal)]))

    @rule(seat=seats)
    def undo(self, seat):
        if (attempt := self.attempt(seat)).can_undo and not attempt.first:
            self.save(seat, attempt.undo())

    @rule(seat=seats)
    def redo(self, seat):
        if (attempt := self.attempt(seat)).can_redo:
            self.save(seat, attempt.redo())

    @rule(seat=seats)
    def hint(self, seat):
        self.save(seat, self.attempt(seat).helped())

    @rule(seat=seats, count=st.sampled_from([1, 3, 100]), second_try=st.booleans())
    def practise(self, seat, count, second_try):
        if (attempt := self.attempt(seat)).first:
            self.tabs[seat].practise(attempt, 0, LINE[:count], second_try)

    @rule(seat=seats)
    def give_up(self, seat):
        if (attempt := self.attempt(seat)).in_progress:
            self.save(seat, attempt._replace(given_up=True))

    @rule(seat=seats)
    def leave(self, seat):
        self.save(seat, self.attempt(seat).again().play(LINE[0]))

    @rule(seat=seats, pick=picks)
    def resume(self, seat, pick):
        if games := list(self.tabs[seat].settle().journal.history()):
            self.tables[seat] = attempt_of(games[pick % len(games)])

    @rule(seat=seats, pick=picks, verb=st.sampled_from(["delete", "rename", "reset"]))
    def amend(self, seat, pick, verb):
        journal = self.tabs[seat].settle().journal
        if not (games := list(journal.history())):
            return
        record = games[pick % len(games)]
        if verb == "delete":
            journal.delete(record.id)
            self.ledgers[seat[0]].deleted |= {record.first, origin(record.id)}
        elif verb == "rename":
            journal.rename(record.id, "Ann")
        else:
            journal.reset_scores(RULES)

    @rule(seat=seats)
    def export(self, seat):
        tab, ledger = self.tabs[seat].settle(), self.ledgers[seat[0]]
        if tab.journal.complete:
            held = {r.first: origin(r.id) for r in tab.journal.history() if r.first}
            self.files.append((tab.export(), held, ledger.games - ledger.deleted))

    @rule(seat=seats, pick=picks)
    def take_in(self, seat, pick):
        tab, ledger = self.tabs[seat].settle(), self.ledgers[seat[0]]
        if self.files and tab.journal.complete:
            data, results, games = self.files[-1 - pick % len(self.files)]
            tab.take_in(data)
            before = tab.export()
            tab.take_in(data)
            assert tab.export() == before
            ledger.results |= results
            ledger.games |= games

    @rule(days=st.sampled_from([-400, -1, 1, 400]))
    def set_the_clock(self, days):
        timing.time.seconds += days * 24 * 3600 * (0 < timing.time.seconds + days * 10**6 < 10**10)

    @rule(device=st.integers(0, 1), status=st.sampled_from(["ready", "away", "full"]))
    def the_database_comes_or_goes(self, device, status):
        self.devices[device].status = status

    @rule(seat=seats, writes=st.integers(0, 4))
    def be_killed_between_writes(self, seat, writes):
        """In a move that ends nothing, which is all that may be lost."""
        tab, attempt = self.tabs[seat], self.attempt(seat)
        tab.device.writes_left = writes
        try:
            if attempt.in_progress and "d" in attempt.state.legal and attempt.state.stock[1:]:
                tab.save(attempt.play("d"))
        except Killed:
            pass
        tab.device.writes_left = None
        self.tabs[seat] = Tab(tab.device)

    @invariant()
    def nothing_is_lost_or_counted_twice_and_no_first_result_changes(self):
        for device, ledger, kept in zip(self.devices, self.ledgers, self.kept, strict=True):
            tab = Tab(device.copy())
            games = list(tab.journal.history())
            firsts = Counter(record.first for record in games if record.first)
            assert {origin(record.id) for record in games} >= ledger.games - ledger.deleted
            assert set(firsts.values()) <= {1}
            assert kept - ledger.deleted <= firsts.keys() <= ledger.results.keys() - ledger.deleted
            # Only a game that was played to the same end in two places may stand for another.
            ends = {(ledger.results[first], first.result) for first in firsts}
            wanted = (pair for pair in ledger.results.items() if pair[1] not in ledger.deleted)
            assert {(game, first.result) for first, game in wanted} <= ends
            kept.update(firsts)
            summary = tab.summary("pyramid")
            won = [first.assisted for first in firsts if first.end == "won"]
            counts = len(firsts), won.count(False), won.count(True), len(firsts) - len(won)
            assert summary.total[:4] == counts
            assert summary == tab.carried().summary("pyramid")  # which has no cached figures


TestDevices = Devices.TestCase
TestDevices.settings = settings(max_examples=25, stateful_step_count=40)
