"""Every attempt is counted once, and every statistic is what its label says."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.cards import InputError
from game.core.names import read_name
from game.core.records import DAY_PLAYED, OUTCOMES, RECENT, High, Records, Result
from game.games import deals
from game.games.catalogue import GAMES
from game.games.game import HIGHEST
from game.sheets import scores

from ..known import loss, start, win

WIN = win("mountain")


def figures(tab):
    return dict(scores.statistics(tab.shelf(), date.today()).blocks[0].figures)


def test_one_win_and_two_losses(tab):
    games = [WIN, (1, loss("mountain", 1)), (2, loss("mountain", 2))]
    points = [tab.play("mountain", *game).state.score for game in games]
    assert figures(tab.again()) == {
        "Played": "3",
        "Won": "1",
        "Assisted wins": "0",
        "Lost": "2",
        "Current streak": "0",
        "Longest streak": "1",
        "Best score": str(points[0]),
        "Mean score": f"{sum(points) / 3:.1f}",
        "Daily streak": "0",
    }


def test_win_undo_redo_replay_and_win_again_is_two_wins(tab):
    session = tab.play("mountain", *WIN)
    session = tab.shelf().put(session.seek(session.cursor - 1))
    tab.shelf().put(session.seek(session.cursor + 1))
    tab.play("mountain", *WIN)
    totals = tab.again().records().totals
    assert (totals.played, totals.won, totals.assisted, tab.records().streak) == (2, 2, 0, 2)


def test_a_loss_that_is_undone_and_won_becomes_an_assisted_win(tab):
    session = tab.play("mountain", WIN[0], loss("mountain", WIN[0]))
    tab.carry_on("mountain", session.seek(0), WIN[1])
    totals = tab.records().totals
    assert (totals.played, totals.won, totals.assisted, totals.lost) == (1, 0, 1, 0)
    assert all(high.score <= session.state.score for high in tab.records().highs)


def test_an_attempt_counts_from_its_first_move_and_when_it_is_left(tab):
    tab.play("mountain", 5, [])
    left = tab.play("mountain", WIN[0], WIN[1][:20])
    assert tab.records().totals.played == 0
    tab.play("mountain", 6, [])
    assert [(r.outcome, r.score) for r in tab.records().results] == [("left", left.state.score)]

    tab.carry_on("mountain", tab.shelf().find(WIN[0]), WIN[1][20:])
    assert [result.outcome for result in tab.records().results] == ["won"]
    assert len(tab.records().highs) == 1
    assert tab.shelf().left.value is None


def test_going_back_and_winning_mends_the_streak_that_leaving_broke(tab):
    tab.play("mountain", *WIN)
    tab.play("mountain", win("mountain", 1)[0], win("mountain", 1)[1][:1])
    tab.play("mountain", *WIN)
    tab.carry_on("mountain", tab.shelf().left.value, win("mountain", 1)[1][1:])
    assert (tab.records().streak, tab.records().totals.longest) == (3, 3)


def test_a_game_resumed_after_its_result_was_folded_still_takes_its_high_score(tab):
    tab.play("pyramid", win("pyramid")[0], win("pyramid")[1][:1])
    for _ in range(RECENT + 1):
        tab.play("pyramid", 1, loss("pyramid", 1))
    tab.carry_on("pyramid", tab.shelf("pyramid").left.value, win("pyramid")[1][1:])
    records = tab.records("pyramid")
    assert (records.totals.played, records.top(HIGHEST, "medium")[0].score) == (RECENT + 2, 28)


def test_the_demo_charges_no_loss_and_takes_no_high_score(tab):
    tab.play("mountain", *WIN)
    tab.play("mountain", 1, loss("mountain", 1), assisted=True, demo=True)
    tab.play("mountain", *win("mountain", 1), assisted=True, demo=True)
    totals = tab.records().totals
    assert (totals.played, totals.won, totals.assisted, totals.lost) == (3, 1, 1, 0)
    assert (tab.records().streak, len(tab.records().highs)) == (1, 1)


def test_montana_ranks_only_wins_and_in_two_ways(tab):
    tab.play("montana", 1, start("montana", 1).legal[:1])
    tab.play("montana", *win("montana"))
    assert [high.moves for high in tab.records("montana").highs] == [len(win("montana")[1])]

    boards = GAMES["montana"].boards
    highs = [High(f"{n:012}", n, "", 1, "easy", 48, 100 - n, n) for n in range(1, 31)]
    records = Records.empty().with_highs(highs, boards)
    assert [high.shuffles for high in records.top(boards[0], "easy")] == list(range(1, 11))
    assert [high.moves for high in records.top(boards[1], "easy")] == list(range(70, 80))
    assert (len(records.highs), records.top(boards[0], "hard")) == (20, [])


def test_a_tie_does_not_take_the_high_score():
    first, second = (High(f"{9 - at:012}", at, "", 1, "easy", 60) for at in (1, 2))
    assert Records.empty().with_highs([second, first], [HIGHEST]).top(HIGHEST, "easy")[0] == first


def test_deals_do_not_repeat_until_the_list_is_used_up(tab):
    listed = deals.numbers(GAMES["pyramid"].original, "easy")
    for _ in range(2):
        dealt = [tab.shelf("pyramid").fresh_deal("easy").deal for _ in listed]
        assert sorted(dealt) == sorted(listed)


def test_the_daily_streak_crosses_months_and_waits_for_today():
    today, records = date(2027, 1, 2), Records.empty()
    for back in (1, 2, 3, 5):
        records = records.with_day(today - timedelta(back), DAY_PLAYED)
    assert records.daily_streak(today) == 3
    assert records.with_day(today, DAY_PLAYED).daily_streak(today) == 4
    assert records.daily_streak(today + timedelta(1)) == 0


@settings(max_examples=30)
@given(
    st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2), st.integers(0, RECENT)), max_size=12)
)
def test_totals_stay_true_however_devices_play_and_merge(steps):
    devices, count = [Records.empty()] * 3, 0
    for player, source, games in steps:
        for _ in range(games):
            count += 1
            outcome = list(OUTCOMES)[count % 5]
            result = Result(f"{count:012}", f"{player:012}", count, outcome, 2, True)
            devices[player] = devices[player].with_result(result)
        devices[player] = devices[player].merged(devices[source], [HIGHEST])
    a, b, c = devices
    merged = a.merged(b, [HIGHEST]).merged(c, [HIGHEST])
    assert (merged.totals.played, merged.totals.points) == (count, 2 * count)
    assert merged.merged(b, [HIGHEST]) == merged
    assert a.merged(b, [HIGHEST]) == b.merged(a, [HIGHEST])


@pytest.mark.parametrize(
    "name", ["<b>Ann</b>", "山" * 24, "𝒜" * 24, "ليلى", "e\u0301" * 24, "A  B", "👩\u200d🚀"]
)
def test_a_name_is_kept_as_typed(tab, name):
    session = tab.play("mountain", *WIN)
    tab.shelf().name_high(session, read_name(f" {name} "))
    assert tab.again().records().highs[0].name == name


@pytest.mark.parametrize("name", ["a" * 25, "a\nb", "\ud800", "a" + "\u0301" * 500])
def test_a_name_past_the_limits_is_refused(name):
    with pytest.raises(InputError):
        read_name(name)
