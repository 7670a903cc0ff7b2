"""No game is lost by anything that a player does, and History can reach each one."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from game.journal import transfer
from game.journal.store import StoreError
from game.play import stack
from game.ui.events import FileChosen, Installation, Link, Quit, StorageChanged, Visibility

from ..known import loss, win
from .conftest import actions_in


def offered(seat, start):
    return [str(action) for action in actions_in(seat.sheet) if str(action).startswith(start)]


def from_history(seat, nth, verb):
    seat.choose("progress", "progress:history")
    seat.answer(offered(seat, "pastgame")[nth])
    seat.answer(offered(seat, verb)[0])


def test_new_deals_and_links_leave_every_game_to_be_resumed(sit):
    seat = sit("mountain/1351")
    seat.play("d" * 20)
    seat.tap("new")
    assert "will wait in History" in seat.sheet_words
    seat.answer("start:mountain:easy")
    seat.play("dd")
    seat.send(Link("mountain/618"))
    seat.play("d")
    seat = sit()
    for length in (20, 2, 1):
        from_history(seat, -1, "game")
        assert len(seat.moves) == length
        seat.play("d")
    assert seat.summary.total.played == 0


def test_a_link_resumes_its_deal_and_a_bad_one_changes_nothing(sit):
    seat = sit("mountain/1")
    seat.play("ddd")
    for address in ("chess/1", "mountain/0", "mountain.blind/1"):
        seat.send(Link(address))
        assert (seat.sheet.name, len(seat.moves)) == ("message", 3)
    for address, length in (("mountain/2", 0), ("mountain.open/1", 0), ("mountain/1", 3)):
        seat.send(Link(address))
        assert len(seat.moves) == length
    seat.send(Link("pyramid"), Link("mountain"))
    assert len(seat.moves) == 3


def test_a_replay_that_is_won_is_what_a_reload_shows(sit):
    number, line = win("pyramid")
    seat = sit(f"pyramid/{number}")
    seat.play(line[:12])
    seat.choose("replay")
    seat.play(line)
    again = sit(resume_point=stack.written(seat.stage.stack))
    assert (again.app.scene.status, sit().app.scene.status) == ("won", "won")
    again.choose("progress:scores")
    assert "28 (replay)" in again.sheet_words


def test_a_hint_before_a_dailys_first_move_outlasts_every_way_back_to_it(sit):
    seat = sit()
    seat.answer("climb")
    seat.tap("hint")
    for way in (["games", "climb"], ["menu", "replay"]):
        seat.tap(way[0])
        seat.answer(way[1])
        assert (seat.attempt.assisted, seat.attempt.kind) == (True, "daily")


def test_giving_up_asks_first_and_ends_the_game_as_lost(sit):
    seat = sit("pyramid/617")
    seat.play(["KD"])
    seat.choose("give_up", "dismiss")
    assert seat.summary.total.played == 0
    seat.choose("give_up", "confirm:give_up")
    assert (seat.panel.headline, seat.app.scene.status) == ("Given up", "over")
    assert (seat.moves, sit().summary.total.lost, seat.summary.total.best) == (("KD",), 1, 1)


def test_a_game_that_is_deleted_leaves_every_table_and_stays_deleted(sit):
    one = sit("pyramid/617")
    one.play(["KD"])
    two = sit("pyramid/617")
    from_history(one, 0, "delete")
    one.answer(offered(one, "confirm")[0])
    two.wait(5)
    two.send(Visibility(False))
    assert (one.moves, two.moves, list(sit().stage.journal.history())) == ((), (), [])


def test_an_imported_game_that_is_over_but_has_no_result_can_be_opened(sit):
    seat = sit("pyramid/2")
    game = {"id": "a" * 12, "rules": "pyramid", "versions": {}, "deal": 2, "kind": "random"}
    game |= {"moves": " ".join(loss("pyramid", 2)), "cursor": 99}
    seat.send(
        FileChosen(json.dumps({"app": transfer.APP, "version": 3, "attempts": [game]}).encode())
    )
    seat.answer("dismiss")
    seat.think()
    assert (seat.app.scene.status, seat.summary.total.lost) == ("over", 1)


def test_a_window_that_slept_catches_up_with_a_game_that_was_played_on_and_left(sit):
    one = sit("mountain/1")
    one.play("dd")
    two = sit("mountain/1")
    two.send(Visibility(False))
    one.play("d" * 10)
    one.send(Link("mountain/2"))
    two.send(Visibility(True))
    assert (len(two.moves), len(list(two.stage.journal.unfinished()))) == (12, 1)


@pytest.mark.parametrize(("played", "after"), [("", 30), ("dd", 2)])
def test_an_imported_game_takes_the_table_only_if_that_is_free(sit, another_device, played, after):
    other = sit("mountain/2")
    other.play("d" * 30)
    with another_device():
        seat = sit("mountain/1")
    seat.play(played)
    seat.send(FileChosen(transfer.export(other.stage.journal).encode()))
    assert ("Added 1 unfinished game." in seat.sheet_words, len(seat.moves)) == (True, after)


@pytest.mark.parametrize(("answer", "games"), [("dismiss", 0), ("confirm:restore", 1)])
def test_an_import_asks_before_it_brings_back_what_was_deleted(sit, answer, games):
    seat = sit("pyramid/617")
    seat.play(["KD"])
    backup = transfer.export(seat.stage.journal).encode()
    seat.stage.journal.delete(seat.attempt.id)
    seat.send(FileChosen(backup))
    assert "1 game that you deleted or reset here" in seat.sheet_words
    seat.answer(answer)
    assert len(list(sit().stage.journal.history())) == games


@contextmanager
def database_held(seat):
    path = seat.host.stores.local.folder / "journal.sqlite"
    with closing(sqlite3.connect(path)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        yield


@pytest.fixture(autouse=True)
def no_waiting_for_locks(monkeypatch):
    monkeypatch.setattr("game.host.desktop.store._LOCK_TIMEOUT", 0)


def test_without_the_database_it_says_so_and_asks_before_it_exports_or_resets(sit):
    seat = sit("pyramid/617")
    seat.play(["KD"])
    seat.choose("give_up", "confirm:give_up")
    with database_held(seat):
        seat = sit("mountain/1")
        seat.play("dd")
        assert "out of reach" in seat.words
        for way in (
            ["settings", "export"],
            ["settings", "import"],
            ["progress", "progress:statistics"],
        ):
            seat.choose(*way)
            assert ("out of reach" in seat.sheet_words, "%" in seat.sheet_words) == (True, False)
            seat.answer("dismiss")
    seat.send(StorageChanged())
    assert ("out of reach" in seat.words, len(list(sit().stage.journal.history()))) == (False, 2)


def test_a_database_that_goes_while_settings_is_open_is_noticed_by_export(sit):
    seat = sit("pyramid/617")
    seat.choose("settings")
    with database_held(seat):
        seat.answer("export")
    assert offered(seat, "confirm") == ["confirm:export"]


def test_a_deal_that_was_waiting_out_of_reach_is_taken_up_with_its_help(sit):
    seat = sit("pyramid/617")
    seat.tap("hint")
    seat.send(Link("pyramid/2"))
    with database_held(seat):
        seat = sit("pyramid/617")
        assert not seat.attempt.assisted
    seat.send(StorageChanged())
    assert seat.attempt.assisted


def test_without_storage_nothing_says_that_a_game_is_kept_and_leaving_offers_export(
    sit, monkeypatch
):
    seat = sit("mountain/1")

    def full(*_):
        raise StoreError

    with database_held(seat), monkeypatch.context() as patch:
        patch.setattr(seat.host.stores.local, "write", full)
        seat.play("d" * 30)
        seat.send(Installation(update=True))
        assert "not being saved" in seat.words
        assert seat.app.scene.control("export")
        for sheets in ([], ["give_up"], ["update"]):
            seat.choose(*sheets)
            assert not any(claim in seat.sheet_words for claim in ("kept", "History.", "wait"))
            last = offered(seat, "")
            seat.answer("dismiss")
        assert last[:2] == ["confirm:update", "export"]
        seat.send(Quit())
        assert (seat.stage.running, offered(seat, "confirm")) == (True, ["confirm:quit"])
        seat.answer("dismiss")
    seat.play("d")
    assert ("not being saved" in seat.words, len(sit().moves)) == (False, 31)
    seat.send(Quit())
    assert not seat.stage.running
