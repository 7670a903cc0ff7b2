"""No game is lost by anything that a player does, and History can reach each one."""

import pytest

from game.journal import transfer
from game.journal.seats import Seat
from game.journal.store import StoreError
from game.ui.events import FileChosen, Installation, Link, Visibility

from ..known import loss, win
from .conftest import actions_in


def offered(seat, start):
    return [str(action) for action in actions_in(seat.sheet) if str(action).startswith(start)]


def from_history(seat, nth, verb):
    seat.choose("browse:history")
    seat.answer(offered(seat, "past:show")[nth])
    seat.answer(offered(seat, f"past:{verb}")[0])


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
        from_history(seat, -1, "resume")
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
    again = sit(seat=Seat.of(seat.stage.attempt).text)
    assert (again.app.scene.status, sit().app.scene.status) == ("won", "won")
    again.choose("browse:scores")
    assert "28 (replay)" in again.sheet_words


def test_a_win_is_still_fair_after_undo_and_redo(sit):
    number, line = win("pyramid")
    seat = sit(f"pyramid/{number}", warned=False)
    seat.play(line)
    seat.tap("undo", "undo", "redo", "redo")
    seat.wait(3)
    assert (seat.sheet.title, seat.summary.total.won) == ("You cleared the pyramid!", 1)
    assert "stays out" not in seat.sheet_words


def test_giving_up_asks_first_and_ends_the_game_as_lost(sit):
    seat = sit("pyramid/617")
    seat.play(["KD"])
    seat.choose("give_up", "dismiss")
    assert seat.summary.total.played == 0
    seat.choose("give_up", "confirm:give_up")
    assert (seat.sheet.title, seat.app.scene.status) == ("Given up", "over")
    seat.answer("dismiss")
    seat.tap("stock")
    assert (seat.moves, sit().summary.total.lost, seat.summary.total.best) == (("KD",), 1, 1)


def test_history_lists_the_unfinished_first_and_can_review_replay_and_delete(sit):
    seat = sit("pyramid/617")
    seat.play(["KD"])
    seat.send(Link("mountain/1"))
    seat.play(loss("mountain", 1))
    seat.send(Link("pyramid/617"))
    seat.choose("browse:history")
    assert seat.sheet_words.index("Pyramid") < seat.sheet_words.index("Mountain")
    seat.answer("dismiss")

    from_history(seat, 1, "review")
    assert (seat.app.scene.game, seat.stage.attempt.deal) == ("mountain", 617)
    seat.answer("dismiss")
    assert (seat.app.scene.game, seat.stage.attempt.assisted) == ("pyramid", False)
    from_history(seat, 1, "replay")
    assert (seat.stage.attempt.deal, seat.moves) == (1, ())
    for left in (1, 0):
        from_history(seat, 0, "delete")
        seat.answer(offered(seat, "confirm")[0])
        assert len(offered(seat, "past:show")) == left
        seat.answer("dismiss")
    assert sit("mountain").summary.total.played == 0


def test_history_has_pages_and_none_drops_a_game(sit):
    seat, listed = sit(), []
    for number in range(1, 76):
        seat.stage.journal.save(seat.stage.attempt._replace(deal=number).play("d"))
    seat.answer("browse:history")
    for page in (2, 3, 4):
        listed += offered(seat, "past:show")
        seat.answer(f"browse:history:{page}")
    assert len({*listed, *offered(seat, "past:show")}) == 75
    assert not offered(seat, "browse:history:5")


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
def test_an_imported_game_takes_the_table_only_if_that_is_free(
    sit, tmp_path, monkeypatch, played, after
):
    other = sit("mountain/2")
    other.play("d" * 30)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "another"))
    seat = sit("mountain/1")
    seat.play(played)
    seat.send(FileChosen(transfer.export(other.stage.journal).encode()))
    assert ("Added 1 unfinished game." in seat.sheet_words, len(seat.moves)) == (True, after)


def test_without_storage_nothing_says_that_a_game_is_kept_and_an_update_offers_export(
    sit, monkeypatch
):
    seat = sit("mountain/1")

    def full(*_):
        raise StoreError

    with monkeypatch.context() as patch:
        patch.setattr(seat.host.stores.local, "write", full)
        seat.play("d" * 30)
        seat.send(Installation(update=True))
        assert ("not being saved" in seat.words, bool(seat.app.scene.control("export"))) == (
            True,
            True,
        )
        for sheets in ([], ["give_up"], ["update"]):
            seat.choose(*sheets)
            assert not any(claim in seat.sheet_words for claim in ("kept", "History.", "wait"))
            last = offered(seat, "")
            seat.answer("dismiss")
        assert last == ["confirm:update", "export"]
        seat.tap("new")
        assert "History" not in seat.sheet_words
        seat.answer("dismiss")
    seat.play("d")
    assert ("not being saved" in seat.words, len(sit().moves)) == (False, 31)
