"""The seven rules of what counts, and the stars."""

from datetime import date, timedelta

import pytest

from game.core.attempt import Attempt
from game.games.catalogue import GAMES, RULESETS
from game.journal.journal import PuzzleMark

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


@pytest.mark.parametrize("steps", [1, 2])
def test_undo_and_redo_after_a_loss_change_no_figure_date_or_reset(tab, clock, steps):
    reset = tab.play("pyramid", 3, loss("pyramid", 3))
    tab.journal.reset_scores(PYRAMID)
    lost = tab.play("pyramid", 2, loss("pyramid", 2))
    for _ in range(5):
        tab.play("pyramid", *WIN)
    before = tab.again().summary("pyramid")
    clock.seconds += 10**6
    for ended in (lost, reset):
        attempt = ended
        for step in [Attempt.undo] * steps + [Attempt.redo] * steps:
            attempt = tab.save(step(attempt))
        assert attempt.assisted
    assert (tab.again().summary("pyramid"), before.streak) == (before, 5)
    assert tab.journal.record(lost.id).first == lost.first


def test_giving_up_twice_leaves_one_score(tab):
    attempt = tab.give_up(NUMBER, "pyramid", LINE[:20])
    score = attempt.state.score
    for _ in range(8):
        attempt = tab.save(attempt.undo())
    attempt = tab.save(attempt._replace(given_up=True))
    assert attempt.state.score < score == attempt.first.score
    assert (tab.highs("pyramid"), counts(tab)) == ([(score, "")], (1, 0, 0, 1))


def test_playing_on_can_only_add_later_won_with_help(tab):
    attempt = tab.carry_on(tab.give_up(NUMBER, "pyramid", LINE[:9]).undo(), LINE[9:])
    [record] = tab.again().journal.history()
    assert (record.first.end, record.later_won, attempt.assisted) == ("given_up", True, True)
    assert counts(tab) == (1, 0, 0, 1)


def test_stepping_through_a_win_is_free_and_a_different_move_begins_a_new_game_with_help(tab):
    attempt = tab.play("pyramid", *WIN)
    while len(attempt.state.legal) < 2:
        attempt = tab.save(attempt.undo())
    assert not attempt.assisted
    other = next(move for move in attempt.state.legal if move != LINE[attempt.cursor])
    branch = tab.carry_on(attempt, [other])
    assert (branch.assisted, branch.id != attempt.id) == (True, True)
    assert tab.journal.record(attempt.id).moves == " ".join(LINE)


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


def test_the_demo_is_never_charged_as_a_loss(tab):
    tab.play("pyramid", *WIN)
    tab.play("pyramid", 2, loss("pyramid", 2), assisted=True, demo=True)
    tab.give_up(3, "pyramid", assisted=True, demo=True)
    assert (counts(tab), tab.summary("pyramid").streak) == ((3, 1, 0, 0), 1)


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
    tab.give_up(1, "pyramid")
    clock.seconds -= 10**8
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
    tab.play("pyramid", NUMBER, line, str(DAY), **flags)
    journal = tab.carried().journal
    assert (journal.stars("pyramid", DAY), journal.streak(DAY)) == (stars, 1)


def test_montanas_third_star_allows_three_shuffles(tab):
    first = tab.play("montana", *win("montana")).first
    assert [first._replace(shuffles=count).stars for count in (3, 4)] == [3, 2]


def test_any_try_may_earn_stars_and_nothing_takes_them_away(tab):
    attempt = tab.give_up(NUMBER, "pyramid", LINE[:5], day=str(DAY))
    assert (tab.journal.stars("pyramid", DAY), tab.journal.ended(DAY)) == (0, True)
    tab.carry_on(attempt.undo(), LINE[5:])
    assert tab.journal.stars("pyramid", DAY) == 2
    tab.play("pyramid", *WIN, str(DAY))
    tab.play("pyramid", NUMBER, loss("pyramid", NUMBER), str(DAY))
    for record in list(tab.journal.history()):
        tab.journal.delete(record.id)
    assert tab.carried().journal.stars("pyramid", DAY) == 3


def test_a_missed_day_can_be_made_up_and_today_breaks_nothing_yet(tab):
    for ago in (1, 3):
        tab.give_up(1, day=str(DAY - timedelta(ago)))
    assert tab.journal.streak(DAY) == 1
    tab.give_up(1, "pyramid", day=str(DAY - timedelta(2)))
    assert (tab.journal.streak(DAY), tab.journal.streak(DAY + timedelta(1))) == (3, 0)


def test_a_puzzle_is_solved_at_the_first_try_only_if_it_was_never_missed(tab):
    for key, tries in (("a/1", [True, False]), ("a/2", [False, True]), ("a/3", [False])):
        for solved in tries:
            tab.journal.note_puzzle(key, solved)
    marks = [tab.carried().journal.puzzle(f"a/{number}") for number in (4, 3, 2, 1)]
    assert marks == list(PuzzleMark)
