"""Two tabs, two stores, damage, data from a later release, and stores that fail."""

import json
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.history import export_of
from game.core.attempt import Attempt
from game.games.catalogue import RULESETS
from game.journal import summary
from game.journal.marks import PuzzleMark

from ..known import win
from .conftest import Device, Tab

WIN, OTHER_WIN = win("mountain"), win("mountain", 1)
DAY = date(2027, 1, 1)


def change(tab, key, edit):
    """In both stores."""
    device, name = tab.settle().device, f"summit:3:{key}"
    device.rows[key] = device.rows[key]._replace(text=edit(device.rows[key].text))
    if name in device.local:
        head, _, text = device.local[name].partition("\n")
        device.local[name] = f"{head}\n{edit(text)}"


def veteran():
    tab = Tab()
    tab.journal.choose(name="Ann", sound=False)
    tab.play("mountain", *WIN)
    for number in range(1, 20):
        tab.give_up(number)
    tab.leave_on_table(tab.play("mountain", 100, "ddd"))
    return tab.settle()


def test_two_tabs_that_take_turns_on_different_deals_count_each_once(tab):
    other = tab.again()
    ours, theirs = tab.play("mountain", WIN[0], []), other.play("mountain", OTHER_WIN[0], [])
    for turn in range(100):
        ours = tab.carry_on(ours, WIN[1][turn : turn + 1])
        theirs = other.carry_on(theirs, OTHER_WIN[1][turn : turn + 1])
    assert (tab.again().summary().total.won, len(tab.again().highs())) == (2, 2)


def test_one_game_finished_in_two_tabs_counts_once(tab):
    attempt = tab.play("mountain", WIN[0], WIN[1][:-1])
    for each in (tab, tab.again()):
        each.carry_on(attempt, WIN[1][-1:])
    assert (tab.again().summary().total.played, tab.again().waiting()) == (1, [])


@pytest.mark.parametrize("status", ["ready", "away"])
def test_a_stale_tab_does_not_roll_a_game_back(tab, status):
    stale, other = tab.play("pyramid", 617, ["KD"]), tab.again()
    other.carry_on(stale, "d" * 10)
    tab.device.status = status
    tab.carry_on(stale, ["3D+TC", *"d" * 15])
    tab.device.status = "ready"
    assert tab.again().waiting() == [(617, 11), (617, 17)]


def test_a_stale_tab_does_not_shed_help(tab):
    stale, other = tab.play("pyramid", 617, ["KD"]), tab.again()
    other.save(stale.helped())
    assert tab.carry_on(stale, ["3D+TC"]).assisted
    assert tab.again().waiting() == [(617, 2)]


def writes_in_ten_rounds(device, tabs):
    before = dict(device.local)
    changes = 0
    for tab in tabs * 10:
        tab.journal.refresh()
        changes += device.local != before
        before = dict(device.local)
    return changes


def test_two_tabs_fall_quiet_when_only_one_has_lost_the_database(tab):
    tab.leave_on_table(tab.play("pyramid", 617, ["KD"]))
    other = Tab(tab.settle().device)
    other.connection.status = lambda: "away"
    tab.leave_on_table(tab.carry_on(tab.resume(617), "d"))
    other.journal.refresh()
    tab.leave_on_table(tab.play("pyramid", 2, "d"))
    assert writes_in_ten_rounds(tab.settle().device, [other, tab]) <= 2


def test_two_tabs_that_move_at_the_same_moment_fall_quiet_with_both_games():
    tab = Tab(Device(status="none"))
    attempt = tab.play("pyramid", 617, ["KD"])
    other, before = tab.again(), dict(tab.device.local)
    tab.carry_on(attempt, "d")
    tab.device.local.update(before)  # the other has not heard yet
    other.carry_on(attempt, ["3D+TC"])
    assert writes_in_ten_rounds(tab.device, [tab, other]) <= 2
    assert {record.moves for record in tab.again().journal.history()} == {"KD d", "KD 3D+TC"}


def test_a_game_deleted_in_another_tab_stays_deleted_when_it_is_played_on(tab):
    begun = tab.play("pyramid", 617, ["KD"])
    lost = tab.save(begun._replace(given_up=True))
    other = tab.again()
    other.journal.delete(lost.id)
    other.settle()
    tab.settle().journal.note_turning_point(lost.id, 0)
    tab.practise(lost, 1, "d")
    tab.carry_on(begun, "d")
    assert (tab.again().summary("pyramid").total.played, tab.waiting()) == (0, [(617, 2)])


def test_a_reset_without_the_database_clears_the_high_at_once():
    device = veteran().device
    device.status = "away"
    tab = Tab(device)
    tab.journal.reset_scores(RULESETS["mountain"])
    assert tab.highs() == Tab(device).highs() == []
    device.status = "ready"
    assert tab.again().highs() == []


def test_two_tabs_keep_each_others_settings(tab):
    other = tab.again()
    tab.journal.choose(sound=False)
    other.journal.choose(theme="dark")
    chosen = tab.again().journal.settings
    assert (chosen.sound, chosen.theme) == (False, "dark")


@pytest.mark.parametrize("status", ["away", "none"])
def test_without_its_database_it_knows_so_has_the_essentials_and_takes_it_up_later(status):
    device = veteran().device
    device.status = status
    tab = Tab(device)
    assert (tab.journal.complete, tab.journal.saving) == (False, True)
    assert (tab.journal.settings.sound, tab.waiting()) == (False, [(100, 3)])
    assert [name for _, name in tab.highs()] == ["Ann"]
    for number in range(20, 40):
        tab.give_up(number)
    assert tab.summary().total.played == 40
    device.status = "ready"
    assert (tab.settle().journal.complete, len(list(tab.journal.history()))) == (True, 41)
    assert (tab.again().summary().total[:4], tab.journal.found_loss) == ((40, 1, 0, 39), False)
    assert len(device.local) < 12


def test_stars_streaks_and_puzzles_are_at_hand_while_the_database_is_late(tab):
    for ago in range(40):
        tab.give_up(1, day=DAY - timedelta(ago))
    tab.play("mountain", *WIN, DAY)
    tab.journal.marks.note_puzzle("a/1", solved=False)
    tab.settle().device.status = "away"
    journal = (tab := Tab(tab.device)).journal
    assert (journal.marks.stars("mountain", DAY), journal.marks.streak(DAY)) == (3, 40)
    for key in ("a/1", "a/2"):
        journal.marks.note_puzzle(key, solved=True)
    tab.device.status = "ready"
    marks = list(map(tab.again().journal.marks.puzzle, ("a/1", "a/2")))
    assert marks == [PuzzleMark.SOLVED, PuzzleMark.FIRST_TRY]


def test_with_no_marks_at_hand_no_puzzle_is_taken_for_a_first_try(tab):
    tab.journal.marks.note_puzzle("a/1", solved=False)
    tab.settle().device.local.clear()
    tab.device.status = "away"
    (tab := Tab(tab.device)).journal.marks.note_puzzle("a/1", solved=True)
    tab.device.status = "ready"
    assert tab.again().journal.marks.puzzle("a/1") is PuzzleMark.SOLVED


@pytest.mark.parametrize("restart", [False, True])
def test_a_replay_that_is_begun_without_the_database_is_marked_when_that_comes(tab, restart):
    tab.give_up(WIN[0])
    tab.settle().device.status = "away"
    tab = Tab(tab.device)
    games = [tab.play("mountain", *each) for each in (WIN, OTHER_WIN, OTHER_WIN)]
    tab.device.status = "ready"
    journal = (Tab(tab.device) if restart else tab.settle()).journal
    assert [journal.record(game.id).replay for game in games] == [True, False, True]


def test_stars_outlast_a_database_that_was_cleared(tab):
    tab.play("mountain", *WIN, DAY)
    tab.settle().device.rows.clear()
    assert Tab(tab.device).carried().journal.marks.stars("mountain", DAY) == 3


def test_a_write_that_waited_behind_a_failing_one_is_made_once_there_is_room(tab):
    tab.device.status, tab.device.local_fault = "full", "full"
    attempt = tab.journal.save(Attempt.begin(RULESETS["mountain"], 1, "easy").play("d"))
    tab.journal.save(attempt.play("d"))
    tab.connection.commit()
    tab.journal.refresh(())
    assert [row.header.key for row in tab.connection.outbox] == [attempt.id]


def test_where_there_has_never_been_a_database_the_local_store_is_the_whole():
    tab = Tab(Device(status="none"))
    for number in range(1, 20):
        tab.give_up(number)
    tab = tab.again()
    assert (tab.journal.complete, tab.journal.saving, tab.summary().total.lost) == (True, True, 19)


def test_a_database_that_was_cleared_is_told_of_once_and_the_essentials_go_back_into_it():
    device = veteran().device
    device.rows.clear()
    tab = Tab(device)
    assert (tab.journal.found_loss, tab.summary().total.played) == (True, 1)
    device.local.clear()
    tab = Tab(device)
    assert (tab.journal.found_loss, len(tab.highs()), tab.waiting()) == (False, 1, [(100, 3)])


def test_a_local_store_that_was_cleared_is_filled_again():
    tab = veteran()
    before = tab.summary()
    tab.device.local.clear()
    assert Tab(tab.device).summary() == before
    assert Tab(Device(tab.device.local, status="away")).highs() == tab.highs()


@pytest.mark.parametrize(
    ("status", "fault"), [("full", ""), ("ready", "full"), ("ready", "denied")]
)
def test_with_one_store_the_game_still_saves(tab, status, fault):
    tab.device.status, tab.device.local_fault = status, fault
    for number in range(1, 20):
        tab.give_up(number)
    assert (tab.journal.saving, tab.again().summary().total.lost) == (True, 19)


@pytest.mark.parametrize("fault", ["full", "denied"])
@pytest.mark.parametrize("mended", [{"local_fault": ""}, {"status": "ready"}], ids=str)
def test_with_neither_play_goes_on_and_is_saved_when_one_returns(tab, fault, mended):
    tab.device.status, tab.device.local_fault = "full", fault
    for number in range(1, 20):
        tab.give_up(number)
    assert (tab.journal.saving, Tab().take_in(tab).finished) == (False, 19)
    vars(tab.device).update(mended)
    assert (tab.settle().journal.saving, tab.again().summary().total.lost) == (True, 19)


def test_neither_a_large_import_nor_a_clock_set_years_back_fills_the_local_store(tab, clock):
    sizes, write = [], tab.device.write
    tab.device.write = lambda name, text: (sizes.append(len(text)), write(name, text))
    tab.take_in(export_of(1500))
    clock.seconds -= 10**8
    tab.give_up(1)
    assert sum(sizes) < 100_000


def test_a_start_and_a_new_result_read_no_old_game_and_any_other_change_does(monkeypatch):
    device, added, add = veteran().device, [], summary.Summary.add
    monkeypatch.setattr(summary.Summary, "add", lambda *both: (added.append(1), add(*both)))
    tab = Tab(device)
    lost = tab.give_up(50)
    assert (tab.again().summary().total.played, len(added)) == (21, 1)
    tab.journal.delete(lost.id)
    assert (tab.again().summary().total.played, len(added)) == (20, 21)


@pytest.mark.parametrize("junk", ["", "{", "null", "[" * 5000, "1\n[]"])
def test_damaged_figures_cost_nothing(junk):
    tab = veteran()
    change(tab, summary.FIGURES, lambda _: junk)
    assert Tab(tab.device).summary() == tab.summary()


def test_a_game_is_kept_as_far_as_its_moves_are_legal(tab):
    attempt = tab.play("mountain", 1, "ddddd")
    change(tab, attempt.id, lambda text: text.replace("d d d d d", "d d 7.1 d d"))
    assert Tab(tab.device).resume(1).moves == ("d", "d")


def test_what_a_later_release_adds_is_kept_through_our_own_writes(tab):
    attempt = tab.play("mountain", 1, "dd")
    change(tab, attempt.id, lambda text: text.replace("{", '{"mood":["calm"],', 1))
    tab = Tab(tab.device)
    chess = '{"id":"00000000000f","rules":"chess","versions":{},"deal":1,"kind":"easy","moves":"x"}'
    tab.take_in(f'{{"app":"summit-solitaire","version":3,"attempts":[{chess}]}}'.encode())
    tab.carry_on(tab.resume(1), "d")
    assert all(kept in tab.export().decode() for kept in ('"mood":["calm"]', '"rules":"chess"'))
    assert (tab.waiting(), tab.journal.store.found_damage) == ([(1, 3)], False)


@settings(max_examples=30)
@given(st.data())
def test_a_damaged_row_costs_only_itself_and_is_carried_by_an_export(data):
    tab = veteran()
    games = [header.key for header in tab.journal.store.games]
    key = data.draw(st.sampled_from([*games, "setting:sound"]))
    junk = data.draw(st.text(min_size=1))
    change(tab, key, lambda _: junk)
    tab = Tab(tab.device)
    exported = json.loads(tab.export())
    assert (len(exported["attempts"]), exported["damaged"]) == (21 - (key in games), [junk])
    assert (tab.journal.store.found_damage, tab.journal.settings.name) == (True, "Ann")


def test_damage_in_the_local_store_is_mended_from_the_database():
    tab = veteran()
    for name, text in tab.device.local.items():
        tab.device.local[name] = text[:-9] if "mountain/" in text else text[9:]
    tab = Tab(tab.device)
    point = tab.journal.preferences.last_game()
    assert (tab.journal.champion(RULESETS["mountain"]).name, point.deal) == ("Ann", 100)
    assert Tab(Device(tab.device.local, status="away")).waiting() == [(100, 3)]
