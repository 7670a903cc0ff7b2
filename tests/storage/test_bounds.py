"""Storage stays small, and a move costs the same, however much has been played."""

import pytest

from benchmarks.history import play_out, stored_bytes
from game.core.session import MAX_MOVES
from game.core.state import Refused

from ..known import win


@pytest.mark.parametrize("count", [10_000, 100_000])
def test_any_number_of_games_fits_in_500_kb_with_true_totals(tab, count):
    won, points = play_out(tab.keeper, count)
    assert stored_bytes(tab.store) < 500_000 - 2 * 80_000  # less the loading screen's picture
    totals = [tab.again().records(game).totals for game in ("mountain", "montana", "pyramid")]
    assert sum(total.played for total in totals) == count
    assert (sum(t.won for t in totals), sum(t.points for t in totals)) == (won, points)


def test_a_move_writes_only_its_own_game(tab):
    play_out(tab.keeper, 500)
    session = tab.play("mountain", win("mountain")[0], "d")
    before = dict(tab.store)
    tab.carry_on("mountain", session, "d")
    assert [key for key in tab.store if tab.store[key] != before[key]] == ["summit:game:mountain"]


def test_a_finished_game_is_not_counted_again_once_its_result_is_folded_away(tab):
    tab.play("mountain", *win("mountain"))
    play_out(tab.keeper, 600)
    assert tab.again().records().totals.played == 201


def test_a_game_holds_a_bounded_number_of_moves(tab):
    session = tab.play("mountain", 1, "d")
    endless = session._replace(states=session.states[:1] * (MAX_MOVES + 1), cursor=MAX_MOVES)
    with pytest.raises(Refused, match="at most 5,000 moves"):
        endless.play("d")
