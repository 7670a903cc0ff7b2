"""What counts, and what is derived from it."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.attempt import Attempt
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.journal import codec, dealing, documents
from game.journal.copies import FINISHED, MATCHED, PLAYED, WON, WON_ON_REPLAY, Copy
from game.journal.recording import attempt_of, position_of
from game.journal.summary import Tally, daily_streak
from game.search.guide import DEMO
from game.search.pausing import finish
from game.search.plan_cache import follow

from ..known import loss, win

WIN = win("mountain")
MOUNTAIN, PYRAMID = RULESETS["mountain"], RULESETS["pyramid"]
# Every card is drawn, and placing the last one ends the game with a point.
SLIP = 4, ["d"] * 45 + ["2.1"]
YEAR = 365 * 24 * 3600


def test_a_deal_with_no_move_is_not_an_attempt(tab):
    tab.journal.save(tab.play("mountain", 1, []))
    assert (tab.waiting(), list(tab.journal.finished())) == ([], [])


def test_leaving_a_game_touches_nothing_and_giving_up_is_a_loss_with_its_score(tab):
    tab.play("mountain", *WIN)
    before = tab.summary()
    left = tab.play("mountain", WIN[0], WIN[1][:-1])
    assert tab.again().summary() == before

    tab.journal.save(left._replace(given_up=True))
    after = tab.again().summary()
    assert (after.total.lost, after.streak, tab.waiting()) == (1, 0, [])
    assert after.total.points == before.total.points + left.state.score


def test_only_the_last_move_is_free_to_take_back_and_not_if_it_showed_a_card(tab):
    attempt = tab.play("pyramid", 617, ["KD", "3D+TC"])
    assert not attempt.undo().assisted
    assert not attempt.undo().redo().undo().assisted
    assert attempt.undo().undo().assisted
    assert attempt.play("d").undo().assisted
    assert tab.play("montana", 1, "s").undo().assisted


def test_a_slip_that_ends_the_game_can_be_taken_back(tab):
    over = tab.play("mountain", *SLIP)
    assert tab.summary().total.lost == 1
    undone = tab.journal.save(over.undo())
    assert (tab.again().summary().total, tab.waiting()) == (Tally(), [(4, 45)])
    tab.journal.save(undone.redo())
    assert (tab.summary().total.played, len(tab.highs())) == (1, 1)


def test_taking_back_a_dailys_last_move_keeps_its_marks(tab):
    undone = tab.journal.save(tab.play("mountain", *SLIP, day="2026-12-30").undo())
    assert (tab.summary().days, tab.summary().total) == ({"2026-12-30": PLAYED | FINISHED}, Tally())
    tab.journal.save(undone.redo())
    assert (tab.summary().total.lost, len(tab.highs())) == (1, 1)


def test_a_loss_that_is_undone_and_won_is_a_win_with_help_and_keeps_its_own_score(tab):
    number, line = WIN
    given_up = tab.journal.save(tab.play("mountain", number, line[:-1])._replace(given_up=True))
    tab.carry_on(tab.journal.save(given_up.undo()), line[-1:])
    total = tab.again().summary().total
    assert (total.played, total.won, total.assisted, total.lost) == (1, 0, 1, 0)
    assert [high.result.score for high in tab.highs()] == [given_up.state.score]


def test_a_win_is_final_and_another_way_from_it_is_a_new_attempt_with_help(tab):
    won = tab.play("mountain", *WIN)
    stored = tab.stored()
    stepped = won
    for step in [Attempt.undo] * 5 + [Attempt.helped] + [Attempt.redo] * 5:
        stepped = tab.journal.save(step(stepped))
    assert (stepped, tab.stored()) == (won, stored)

    other = tab.journal.save(won.undo().play("d"))
    assert (other.id != won.id, other.assisted, tab.summary().total.won) == (True, True, 1)


def test_a_game_that_the_demo_loses_is_played_and_nothing_more(tab):
    tab.play("mountain", *WIN)
    tab.play("mountain", 1, loss("mountain", 1), assisted=True, demo=True)
    summary = tab.summary()
    assert (summary.total.played, summary.total.lost, summary.streak) == (2, 0, 1)


def test_a_replay_is_marked_and_equal_scores_rank_by_moves_and_then_by_time(tab):
    for draws, millis in ((3, 100), (1, 900), (1, 500)):
        attempt = tab.play("pyramid", 617, ["KD", *"d" * draws], millis=millis)
        tab.journal.save(attempt._replace(given_up=True))
    ranked = [(high.result.moves, high.millis, high.replay) for high in tab.highs("pyramid")]
    assert ranked == [(2, 500, True), (2, 900, True), (4, 100, False)]


def test_each_set_of_rules_has_its_own_records(tab):
    tab.give_up(1, "pyramid.three-pass")
    assert [tab.summary(key).total.lost for key in ("pyramid", "pyramid.three-pass")] == [0, 1]


def test_reset_score_erases_names_and_scores_and_keeps_every_statistic(tab):
    tab.journal.choose(name="Ann")
    tab.play("montana", *win("montana"))
    other, before = tab.again(), tab.summary("montana")
    tab.journal.reset_scores(RULESETS["montana"])
    other.give_up(1)
    after = tab.again().summary("montana")
    assert (after.highs, after.bests, after.total) == ({}, before.bests, before.total)
    assert len(after.bests) == 2
    assert b"Ann" not in tab.export().partition(b"\n")[2].partition(b"mountain")[0]


def test_totals_and_history_stay_true_as_games_are_bound_resumed_and_deleted(tab):
    first, won = tab.play("mountain", WIN[0], WIN[1][:5]), tab.play("mountain", *WIN)
    lost = [tab.give_up(number) for number in range(1, 31)]
    tab = tab.again()
    assert first.id not in tab.journal.archive.loose
    assert len(tab.journal.archive.index.volumes) > 2
    assert [entry.id for entry in tab.journal.finished()] == [a.id for a in [won, *lost][::-1]]

    tab.carry_on(tab.resume(WIN[0]), WIN[1][5:])
    tab.journal.delete(won.id)
    for each in (tab, tab.again()):
        summary = each.summary()
        assert (summary.total.won, summary.total.lost, summary.streak) == (1, 30, 1)
        assert ([high.id for high in each.highs()], each.waiting()) == ([first.id], [])


def test_an_old_loss_that_is_taken_up_again_and_won_is_counted_anew(tab):
    number, line = WIN
    old = tab.journal.save(tab.play("mountain", number, line[:-1])._replace(given_up=True))
    for other in range(1, 20):
        tab.give_up(other)
    reopened = tab.journal.save(old.undo())
    assert tab.summary().total[:4] == (20, 0, 0, 20)
    tab.carry_on(reopened, line[-1:])
    assert tab.summary().total[:4] == tab.again().summary().total[:4] == (20, 0, 1, 19)


def test_a_game_that_ends_before_those_already_bound_takes_its_place_among_them(tab, clock):
    waiting, other = tab.play("mountain", 1, "d"), type(tab)()
    for _ in range(12):
        other.play("mountain", *WIN)
    tab.take_in(other)
    clock.seconds -= YEAR
    tab.journal.save(waiting._replace(given_up=True))
    assert tab.summary().streak == 12


def test_a_clock_that_was_a_year_fast_once_does_no_lasting_harm(tab, clock):
    clock.seconds += YEAR
    tab.give_up(1)
    clock.seconds -= YEAR
    other = type(tab)()
    for each in (tab, other, tab, other):
        each.play("mountain", *WIN)
    tab.take_in(other)
    assert (tab.summary().total.won, tab.summary().streak) == (4, 4)


def test_a_daily_earns_its_marks_on_the_first_attempt_alone(tab):
    day = date(2026, 12, 28)
    number = deals.daily(PYRAMID, day)
    line, _ = finish(
        follow(GAMES["pyramid"].guide(), Attempt.begin(PYRAMID, number, "").state, "score", DEMO)
    )
    tab.play("pyramid", number, line, day=str(day))
    tab.play("pyramid", number, line, day="2026-12-29", assisted=True)
    tab.play("pyramid", number, loss("pyramid", number), day="2026-12-30")
    tab.play("pyramid", number, line, day="2026-12-30")
    assert tab.again().summary("pyramid").days == {
        "2026-12-28": PLAYED | FINISHED | WON | MATCHED,
        "2026-12-29": PLAYED | FINISHED | WON,
        "2026-12-30": PLAYED | FINISHED | WON_ON_REPLAY,
    }


@pytest.mark.parametrize(("ago", "streak"), [((0, 1, 2, 4), 3), ((1, 2), 2), ((2, 3), 0)])
def test_the_daily_streak_waits_for_today(ago, streak):
    today = date(2027, 1, 2)
    assert daily_streak((str(today - timedelta(days)) for days in ago), today) == streak


def test_the_most_forgiving_deals_come_first_and_none_repeats_before_its_time(tab):
    listed, dealt = deals.numbers(PYRAMID, "easy"), []
    for _ in listed:
        attempt = dealing.fresh(tab.journal, PYRAMID, "easy", ())
        dealt.append(tab.carry_on(attempt, "d").deal)
    assert (dealt[:3], sorted(dealt)) == (list(listed[:3]), sorted(listed))


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
@settings(max_examples=10)
@given(st.integers(1, 10**9), st.lists(st.integers(0, 99), min_size=1, max_size=80), st.data())
def test_undo_restores_and_a_save_round_trips(rules, number, picks, data):
    attempt = Attempt.begin(rules, number, "random")._replace(id="0" * 12, writer="w")
    for pick in picks:
        if legal := attempt.state.legal:
            attempt = attempt.play(legal[pick % len(legal)])
    cursor = data.draw(st.integers(0, attempt.cursor))
    undone = attempt.back_to(cursor)
    assert undone.state == attempt.states[0].after(attempt.moves[:cursor])
    copy = position_of(undone, Copy(undone.id, "w", rules.key, deal=number, kind="random"))
    assert attempt_of(codec.read_copy(documents.load(codec.write_copy(copy)))) == undone
