"""The seven rules of what counts, and the stars."""

from datetime import date, timedelta

import pytest

from game.core.attempt import Attempt
from game.games import schedule
from game.games.catalogue import GAMES, RULESETS
from game.journal.marks import PuzzleMark
from game.journal.records import attempt_of, daily_of, practice_of

from ..known import loss, win

WIN = NUMBER, LINE = win("pyramid")
DAY = date(2027, 1, 1)
MOUNTAIN, PYRAMID = RULESETS["mountain"], RULESETS["pyramid"]


def simple_play(number):
    attempt, guide = Attempt.begin(MOUNTAIN, number, "random"), GAMES["mountain"].guide()
    while move := guide.simple(attempt.state):
        attempt = attempt.play(move)
    assert not attempt.won
    return attempt.moves


def counts(tab, rules="pyramid"):
    """Played, won, won with help and lost."""
    return tab.again().summary(rules).total[:4]


def test_a_game_exists_from_its_first_move_or_its_first_help_and_leaving_never_ends_it(tab):
    unplayed = Attempt.begin(PYRAMID, 1, "random")
    tab.save(unplayed)
    assert tab.waiting() == []
    tab.save(unplayed.helped())
    tab.play("pyramid", 2, "dd")
    assert (tab.again().waiting(), counts(tab)) == ([(1, 0), (2, 2)], (0, 0, 0, 0))
    assert tab.again().resume(1).assisted


@pytest.mark.parametrize("second_try", [False, True])
def test_practice_is_kept_beside_a_loss_and_changes_no_figure_or_move(tab, clock, second_try):
    line = loss("pyramid", NUMBER)
    lost = tab.play("pyramid", NUMBER, line)
    tab.play("pyramid", *WIN)
    before = tab.again().summary("pyramid")
    clock.seconds += 10**6
    for moves in (LINE[:4], LINE):
        practice = tab.practise(lost, 0, moves, second_try)
        for each in (tab.again(), tab.carried()):
            record = each.journal.record(lost.id)
            assert (record.moves, record.first) == (" ".join(line), lost.first)
            assert (attempt_of(record).status, attempt_of(record).assisted) == ("over", False)
            assert practice_of(record, second_try).played == practice.played
            assert practice_of(record, not second_try) is None
            assert (record.later_won, each.summary("pyramid")) == (practice.won, before)


def test_saving_a_finished_game_can_only_change_the_challenge_that_it_answers(tab):
    lost = tab.give_up(NUMBER, "pyramid", LINE[:20])
    before = tab.journal.record(lost.id)
    tab.save(lost.for_practice(3).play(LINE[3])._replace(given_up=True, millis=9))
    assert tab.journal.record(lost.id) == before
    tab.save(lost.for_practice(3)._replace(rival="abc"))
    after = tab.again().journal.record(lost.id)
    assert after == before._replace(rival="abc", versions=after.versions)


def test_a_result_keeps_no_move_that_had_been_undone(tab):
    attempt = tab.save(tab.play("pyramid", 617, ["d", "KD"]).undo()._replace(given_up=True))
    assert (attempt.moves, tab.journal.record(attempt.id).moves) == (("d",), "d")


@pytest.mark.parametrize(
    ("in_game", "in_practice", "later_won", "stars"),
    [(False, False, True, 2), (False, True, False, 0), (True, False, True, 0)],
)
def test_the_demo_earns_nothing_by_way_of_practice(tab, in_game, in_practice, later_won, stars):
    lost = tab.give_up(NUMBER, "pyramid", LINE[:9], day=DAY, assisted=in_game, demo=in_game)
    tab.practise(lost, 9, LINE[9:], demo=in_practice)
    record = tab.again().journal.record(lost.id)
    assert (record.later_won, tab.journal.marks.stars("pyramid", DAY)) == (later_won, stars)
    assert practice_of(record).demo == in_practice


def test_practice_after_a_win_begins_no_game(tab):
    won = tab.play("pyramid", *WIN)
    tab.practise(won, 5, LINE[5:])
    [record] = tab.again().journal.history()
    assert (record.later_won, record.assisted, counts(tab)) == (False, False, (1, 1, 0, 0))


def test_a_second_try_waits_from_when_its_turning_point_is_noted_until_it_is_won(tab):
    lost = tab.give_up(NUMBER, "pyramid", LINE[:9])
    assert not list(tab.journal.second_tries())
    tab.journal.note_turning_point(lost.id, 0)
    assert [record.turning_point for record in tab.again().journal.second_tries()] == [0]
    tab.practise(lost, 0, LINE, second_try=True)
    assert not list(tab.journal.second_tries())


def test_a_game_comes_back_with_its_daily_and_whether_it_is_a_replay(tab):
    leg = schedule.leg(PYRAMID, DAY)
    tries = [tab.play("pyramid", leg.deal, "d", DAY) for _ in range(2)]
    again = [attempt_of(record) for record in tab.again().journal.unfinished(day=DAY)]
    assert again == tries[::-1]
    assert [(each.daily.grade, each.replay) for each in tries] == [(leg.grade, r) for r in (0, 1)]
    assert daily_of(PYRAMID, leg.deal + 1, DAY) == (DAY, "")


def test_only_the_last_move_of_an_unfinished_game_is_free_unless_it_showed_a_card(tab):
    attempt = tab.play("pyramid", 617, ["KD", "3D+TC"])
    assert (attempt.undo().assisted, attempt.undo().undo().assisted) == (False, True)
    assert attempt.play("d").undo().assisted


def test_a_win_with_help_sets_no_record_and_leaves_the_streak_as_it_is(tab):
    tab.play("pyramid", *WIN)
    tab.play("pyramid", *WIN, assisted=True)
    assert (counts(tab), tab.summary("pyramid").streak) == ((2, 1, 1, 0), 1)
    assert len(tab.highs("pyramid")) == 1
    tab.play("pyramid", 2, loss("pyramid", 2), assisted=True)
    assert (tab.summary("pyramid").streak, tab.summary("pyramid").longest) == (0, 1)


def test_a_helped_score_is_in_neither_the_best_nor_the_average(tab):
    tab.give_up(617, "pyramid", ["KD"])
    tab.play("pyramid", *WIN, assisted=True)
    total = tab.summary("pyramid").total
    assert (total.played, total.fair, total.points, total.best) == (2, 1, 1, 1)


def test_a_game_that_the_demo_played_in_is_left_out_of_every_figure(tab):
    tab.play("pyramid", *WIN)
    before = tab.again().summary("pyramid")
    tab.play("pyramid", *WIN, assisted=True, demo=True)
    tab.play("pyramid", 2, loss("pyramid", 2), assisted=True, demo=True)
    tab.give_up(3, "pyramid", assisted=True, demo=True)
    assert tab.summary("pyramid") == tab.carried().summary("pyramid") == before
    assert len(list(tab.journal.history())) == 4


def test_there_is_one_top_ten_by_score_then_moves_then_time(tab):
    for kind, moves, millis in (("easy", "d KD", 1), ("hard", "KD", 9), ("random", "KD", 5)):
        tab.give_up(617, "pyramid", moves.split(), kind=kind, millis=millis)
    top = tab.journal.top(PYRAMID, GAMES["pyramid"].boards[0])
    assert [(r.kind, r.replay) for r in top] == [("random", True), ("hard", True), ("easy", False)]
    for _ in range(11):
        tab.give_up(617, "pyramid", ["KD", "3D+TC"])
    assert tab.highs("pyramid") == [(3, "")] * 10


def test_montana_ranks_only_wins_and_in_two_ways(tab):
    tab.give_up(26151, "montana", ["8C", "2C:4", "3C"])
    tab.play("montana", *win("montana"))
    assert [len(top) for top in tab.summary("montana").tops.values()] == [1, 1]


def test_the_name_in_settings_goes_on_later_scores_only_and_outlasts_a_reset(tab):
    for name in ("Ann", "Bo"):
        tab.journal.choose(name=name)
        tab.play("pyramid", *WIN)
    tab.play("mountain", *win("mountain"))
    assert tab.again().highs("pyramid") == [(28, "Ann"), (28, "Bo")]
    tab.journal.reset_scores(PYRAMID)
    tab = tab.again()
    assert (tab.highs("pyramid"), counts(tab), len(tab.highs())) == ([], (2, 2, 0, 0), 1)
    assert tab.journal.settings.name == "Bo"


def test_beating_a_standing_high_to_the_end_and_unaided_is_mountains_second_way_to_win(tab):
    low, high = (("mountain", 4, line) for line in (["d"] * 45 + ["2.1"], simple_play(4)))
    assert not tab.play(*low).first.beat_high  # there was none to beat
    assert not tab.play(*high, assisted=True).first.beat_high
    assert tab.play(*high).first.beat_high
    assert (tab.summary().streak, tab.summary().total.wins, tab.summary().total.won) == (1, 1, 0)
    assert not tab.play(*high).first.beat_high
    number, line = win("mountain")
    assert not tab.give_up(number, moves=line[:-1]).first.beat_high


def test_pyramid_has_no_second_way_to_win(tab):
    tab.give_up(617, "pyramid", ["KD"])
    attempt = tab.play("pyramid", 617, ["KD", "3D+TC"])
    while not attempt.finished:
        attempt = tab.carry_on(attempt, attempt.state.legal[:1])
    assert (attempt.first.end, attempt.first.beat_high) == ("over", False)


def test_results_keep_their_order_whatever_the_clock_does(tab, clock):
    for _ in range(3):
        tab.give_up(1, "pyramid")
        clock.seconds -= 10**7
    tab.play("pyramid", *WIN)
    assert tab.summary("pyramid").streak == tab.carried().summary("pyramid").streak == 1


@pytest.mark.parametrize(
    ("line", "flags", "stars"),
    [
        (loss("pyramid", NUMBER), {}, 1),
        (LINE, {"assisted": True}, 2),
        (LINE, {}, 3),
        (LINE, {"assisted": True, "demo": True}, 0),
    ],
    ids=["over", "won with help", "won", "the Demo's win"],
)
def test_a_daily_earns_its_stars(tab, line, flags, stars):
    tab.play("pyramid", NUMBER, line, DAY, **flags)
    journal = tab.carried().journal
    assert (journal.marks.stars("pyramid", DAY), journal.marks.streak(DAY)) == (stars, 1)


def test_montanas_third_star_allows_three_shuffles(tab):
    first = tab.play("montana", *win("montana")).first
    assert [first._replace(shuffles=count).stars for count in (3, 4)] == [3, 2]


def test_any_try_may_earn_stars_and_nothing_takes_them_away(tab):
    attempt = tab.give_up(NUMBER, "pyramid", LINE[:5], day=DAY)
    assert (tab.journal.marks.stars("pyramid", DAY), tab.journal.marks.ended(DAY)) == (0, True)
    tab.practise(attempt, 5, LINE[5:])
    assert tab.journal.marks.stars("pyramid", DAY) == 2
    tab.play("pyramid", *WIN, DAY)
    tab.play("pyramid", NUMBER, loss("pyramid", NUMBER), DAY)
    for record in list(tab.journal.history()):
        tab.journal.delete(record.id)
    assert tab.carried().journal.marks.stars("pyramid", DAY) == 3


def test_a_missed_day_can_be_made_up_and_today_breaks_nothing_yet(tab):
    for ago in (1, 3):
        tab.give_up(1, day=DAY - timedelta(ago))
    assert tab.journal.marks.streak(DAY) == 1
    tab.give_up(1, "pyramid", day=DAY - timedelta(2))
    assert (tab.journal.marks.streak(DAY), tab.journal.marks.streak(DAY + timedelta(1))) == (3, 0)


@pytest.mark.parametrize("behind", [1, 2])
@pytest.mark.parametrize("days", [1, 3])
def test_flying_to_where_it_is_still_an_earlier_day_keeps_the_streak(tab, behind, days):
    for ago in range(days):
        tab.give_up(1, day=DAY - timedelta(ago))
    assert tab.journal.marks.streak(DAY - timedelta(behind)) == days


def test_playing_tomorrows_daily_first_shortens_no_streak(tab):
    for ago in (-1, 1, 2):
        tab.give_up(1, day=DAY - timedelta(ago))
    assert tab.journal.marks.streak(DAY) == 2


def test_a_puzzle_is_solved_at_the_first_try_only_if_it_was_never_missed(tab):
    for key, tries in (("a/1", [True, False]), ("a/2", [False, True]), ("a/3", [False])):
        for solved in tries:
            tab.journal.marks.note_puzzle(key, solved)
    marks = [tab.carried().journal.marks.puzzle(f"a/{number}") for number in (4, 3, 2, 1)]
    assert marks == list(PuzzleMark)
