"""Release 3.0.0's own journal, taken from the git history, beside today's."""

import importlib
import sys
from types import SimpleNamespace

import pytest

from game.journal import settings
from game.journal.records import attempt_of, practice_of
from game.journal.store import Header, Row, StoreError

from ..known import loss, win
from ..releases import RELEASE_3, check_out
from .conftest import Connection, Tab

NUMBER, LINE = win("pyramid")
LOSS = loss("pyramid", NUMBER)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """Its package, imported under another name."""
    check_out(RELEASE_3, folder := tmp_path_factory.mktemp("release"), "game", "assets")
    (folder / "game").rename(folder / "release_3")
    sys.path.append(str(folder))
    names = ("journal.journal", "journal.records", "journal.settings", "journal.store")
    names += ("journal.transfer", "core.attempt", "games.catalogue")
    modules = {name.split(".")[1]: importlib.import_module(f"release_3.{name}") for name in names}
    modules["store"].StoreError = StoreError
    yield SimpleNamespace(**modules)
    sys.path.remove(str(folder))


class OldConnection(Connection):
    """The same database, with headers as that release holds them and its queue of writes."""

    def __init__(self, device, release):
        super().__init__(device)
        self.header = release.store.Header

    def changes(self):
        return [self.header(*header.stored) for header in super().changes()]

    def put(self, rows):
        self.outbox += [Row(Header.read(*header), text) for header, text in rows]


class OldTab(Tab):
    def __init__(self, release, device):
        release.settings.time = settings.time
        self.release, self.device = release, device
        self.connection = OldConnection(device, release)
        self.journal = release.journal.Journal(release.store.Stores(device, self.connection))
        self.rules = release.catalogue.RULESETS["pyramid"]
        self.settle()

    def begin(self, moves, deal=NUMBER):
        return self.carry_on(self.release.attempt.Attempt.begin(self.rules, deal, "easy"), moves)

    def open(self, game):
        return self.release.records.attempt_of(self.settle().journal.record(game.id))

    def export(self):
        return self.release.transfer.export(self.journal).encode()


@pytest.fixture
def old(release, tab):
    return OldTab(release, tab.device)


def views(tab, old, game):
    """A game as today's release sees it: in an open tab, from the old export, and from its own."""
    imported = Tab()
    imported.take_in(old.export())
    return [each.journal.record(game.id) for each in (tab.settle(), imported, tab.carried())]


def test_a_loss_that_was_overwritten_is_a_result_without_moves_and_its_practice(tab, old):
    lost = old.begin(LOSS)
    old.carry_on(lost.back_to(0), LINE)
    for record in views(tab, old, lost):
        assert (record.first, record.moves, record.score) == (lost.first, "", lost.first.score)
        assert (record.later_won, record.assisted, attempt_of(record).finished) == (1, 0, 1)
        assert practice_of(record).played == tuple(LINE)


def test_later_moves_with_the_losss_count_and_score_are_not_passed_off_as_its_own(tab, old):
    draws = " d" * 11
    first = f"d 5H+8D 3C+TC KD d d 4D+9S{draws} 3H+TS 4S+9D d d 5D+8H d d d d d d KS d d"
    later = f"KD 3D+TC 3C+TH d d 5H+8D KH d{draws} 3H+TS d d d d d d d d KS d KC d"
    lost = old.begin(first.split(), 617)
    played_on = old.carry_on(lost.back_to(0), later.split())
    assert (played_on.result, played_on.finished) == (lost.result, False)
    assert [record.moves for record in views(tab, old, lost)] == [""] * 3


@pytest.mark.parametrize("end", ["over", "given_up", "won"])
def test_a_game_that_was_only_stepped_back_through_has_its_moves(tab, old, end):
    line = {"over": LOSS, "given_up": LINE[:9], "won": LINE}[end]
    ended = old.save(old.begin(line)._replace(given_up=end == "given_up"))
    stepped = old.save(ended.undo().undo().undo())
    for record in views(tab, old, ended):
        game = attempt_of(record)
        assert (game.played, game.finished, game.assisted) == (tuple(line), True, False)
        assert practice_of(record).cursor == stepped.cursor


def test_a_game_given_up_after_an_undo_has_the_moves_that_stood_and_no_practice(tab, old):
    ended = old.save(old.begin(LINE[:9]).undo()._replace(given_up=True))
    for record in views(tab, old, ended):
        assert (record.moves.split(), record.practice) == (list(LINE[:8]), None)


def test_a_backup_gives_a_loss_back_the_moves_that_were_overwritten(tab, old):
    lost = old.begin(LOSS)
    backup = old.export()
    old.carry_on(lost.back_to(0), LINE)
    assert tab.settle().take_in(backup).updated == 1
    record = tab.again().journal.record(lost.id)
    assert (record.moves.split(), practice_of(record).won) == (LOSS, True)


def test_its_latest_second_try_goes_with_its_game(tab, old):
    lost, other = old.begin(LOSS), old.begin(LOSS)
    old.journal.preferences.set({"device:retry": " ".join((lost.id, "6", *LINE))})
    old.settle()
    for each in (tab.settle(), tab.carried()):
        assert practice_of(each.journal.record(lost.id), second_try=True).played == tuple(LINE[:6])
        assert each.journal.record(other.id).second_try is None
    tab.practise(attempt_of(tab.journal.record(lost.id)), 0, LINE[:8], second_try=True)
    assert tab.again().journal.record(lost.id).second_try.cursor == 8


def test_playing_on_in_its_tab_costs_a_new_result_none_of_its_moves(tab, old):
    lost = tab.play("pyramid", NUMBER, LOSS)
    tab.practise(lost, 0, LINE[:3])
    tab.practise(lost, 0, LINE[:4], second_try=True)
    attempt = old.open(lost).back_to(0)
    for move in LINE[:12]:
        attempt = old.carry_on(attempt, [move])
        tab.settle()
        assert old.open(lost).moves == attempt.moves
    [record] = tab.again().journal.history()
    assert (record.moves.split(), record.first) == (LOSS, lost.first)
    assert (record.practice.moves.split(), record.second_try.cursor) == (list(LINE[:12]), 4)


def test_the_two_tabs_see_the_same_games_no_damage_and_fall_quiet(tab, old):
    lost = tab.play("pyramid", NUMBER, LOSS, assisted=True, demo=True)
    tab.practise(lost, 0, LINE[:3])
    tab.journal.marks.note_puzzle("a/1", solved=True)
    old.settle().begin(LINE)
    waiting = old.begin(LINE[:5])
    tab.carry_on(attempt_of(tab.settle().journal.record(waiting.id)), LINE[5:6])
    old.carry_on(old.open(waiting), LINE[6:7])
    stores = []
    for _ in range(4):
        assert old.settle().journal.summary(old.rules).total.played == 2
        assert tab.settle().summary("pyramid").total.played == 1
        stores.append((dict(tab.device.local), dict(tab.device.rows)))
    assert stores[2] == stores[3]
    for restarted in (OldTab(old.release, tab.device), Tab(tab.device)):
        restarted.journal.summary(old.rules)
        restarted.settle()
    assert tab.device.rows == stores[3][1]  # each release still had its cached figures
    for each in (tab, old):
        assert [record.cursor for record in each.journal.history()] == [7, len(LINE), len(LOSS)]
        assert not (each.journal.store.found_damage or each.journal.found_loss)


def test_it_imports_todays_export_and_hands_the_practice_back(release, tab):
    lost = tab.play("pyramid", NUMBER, LOSS)
    tab.practise(lost, 0, LINE[:3])
    old, back = OldTab(release, Tab().device), Tab()
    assert not release.transfer.take_in(old.journal, tab.export()).damaged
    back.take_in(old)
    assert list(back.journal.history()) == list(tab.journal.history())
