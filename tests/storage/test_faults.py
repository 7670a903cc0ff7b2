"""Two tabs, damaged data, newer data, and a store that fails."""

import json

import pytest

from game.core.records import Records
from game.storage.keeper import NOTICES

from ..known import loss, win
from .conftest import Memory, Tab

WIN, OTHER_WIN = win("mountain"), win("mountain", 1)
GAME, RECORDS = "summit:game:mountain", "summit:records:mountain"


def set_aside(store):
    return [text for key, text in store.items() if key.startswith("summit:damaged:")]


def test_two_tabs_that_take_turns_on_different_deals_count_each_once(tab):
    other = tab.again()
    ours, theirs = tab.play("mountain", WIN[0], []), other.play("mountain", OTHER_WIN[0], [])
    for turn in range(100):
        ours = tab.carry_on("mountain", ours, WIN[1][turn : turn + 1])
        theirs = other.carry_on("mountain", theirs, OTHER_WIN[1][turn : turn + 1])
    records = tab.again().records()
    assert (records.totals.played, records.totals.won, len(records.highs)) == (2, 2, 2)


def test_one_attempt_finished_in_two_tabs_counts_once(tab):
    session = tab.play("mountain", WIN[0], WIN[1][:-1])
    for each in (tab, tab.again()):
        each.carry_on("mountain", session, WIN[1][-1:])
    assert tab.again().records().totals.played == 1


def test_a_write_that_lost_a_race_is_made_again(tab):
    rival = Tab(Memory(tab.store))
    tab.play("mountain", *WIN)
    rival.play("mountain", *OTHER_WIN)
    tab.store[RECORDS] = rival.store[RECORDS]
    tab.keeper.refresh()
    assert tab.again().records().totals.won == 2


def test_another_tab_does_not_bring_back_scores_that_were_reset(tab):
    tab.play("mountain", *WIN)
    other = tab.again()
    assert other.records().highs
    tab.shelf().records.change(Records.without_highs)
    other.keeper.refresh()
    assert not tab.again().records().highs


@pytest.mark.parametrize("junk", ["", "{", "null", "[" * 5000, '{"version":1}', '{"version":"x"}'])
def test_an_unreadable_game_is_set_aside_unchanged_and_the_scores_are_kept(tab, junk):
    tab.play("mountain", *WIN)
    tab.store[GAME] = junk
    tab = tab.again()
    assert tab.shelf().current.value is None
    assert tab.records().totals.won == 1
    assert (set_aside(tab.store), tab.keeper.notices) == ([junk], [NOTICES["damaged"]])

    tab = tab.again()
    tab.shelf()
    assert (set_aside(tab.store), tab.keeper.notices) == ([junk], [])


def test_a_game_is_kept_as_far_as_its_moves_are_legal(tab):
    tab.play("mountain", 1, "ddddd")
    tab.store[GAME] = damaged = tab.store[GAME].replace("d d d d d", "d d 7.1 d d")
    assert tab.again().shelf().current.value.moves == ("d", "d")
    assert set_aside(tab.store) == [damaged]


def test_one_bad_entry_costs_only_itself(tab):
    tab.play("mountain", *WIN)
    tab.play("mountain", *OTHER_WIN)
    document = json.loads(tab.store[RECORDS])
    document["highs"][0]["score"] = "lots"
    tab.store[RECORDS] = json.dumps(document)
    tab.store["summit:settings"] = '{"version":1,"theme":"plaid","sound":false}'
    tab = tab.again()
    assert (len(tab.records().highs), tab.records().totals.won) == (1, 2)
    assert (tab.keeper.settings.theme, tab.keeper.settings.sound) == ("system", False)


def test_damage_is_not_written_over_while_it_cannot_be_set_aside(tab):
    tab.store[GAME] = "{"
    tab.store.full = True
    tab.play("mountain", 1, "dd")
    assert tab.store[GAME] == "{"


def test_a_damaged_game_in_a_full_store_is_not_read_again_over_later_play(tab):
    tab.play("mountain", 1, "dd")
    tab.store[GAME] = tab.store[GAME].replace("d d", "d d 7.1")
    tab.store.full = True
    tab = tab.again()
    tab.carry_on("mountain", tab.shelf().current.value, "ddd")
    tab.keeper.refresh()
    assert tab.shelf().current.value.cursor == 5


def test_a_game_whose_assisted_flag_is_damaged_counts_as_assisted(tab):
    tab.play("mountain", 1, "dd")
    tab.store[GAME] = tab.store[GAME].replace('"assisted":false', '"assisted":0')
    assert tab.again().shelf().current.value.assisted


def test_a_stale_copy_cannot_shed_the_help_that_another_tab_took(tab):
    stale = tab.play("mountain", WIN[0], WIN[1][:2])
    tab.again().shelf().put(stale._replace(assisted=True))
    tab.carry_on("mountain", stale, WIN[1][2:])
    assert (tab.records().totals.assisted, tab.records().highs) == (1, ())


def test_a_game_taken_up_again_in_one_tab_no_longer_waits_in_another(tab):
    tab.play("mountain", 1, "dd")
    tab.play("mountain", 2, [])
    other = tab.again()
    assert other.shelf().left.value
    tab.carry_on("mountain", tab.shelf().find(1), "d")
    other.keeper.refresh()
    assert other.shelf().left.value is None


def test_newer_data_is_never_overwritten(tab):
    newer = dict.fromkeys((GAME, RECORDS, "summit:settings"), '{"version":2,"what":"ever"}')
    tab.store.update(newer)
    tab = tab.again()
    tab.play("mountain", *WIN)
    tab.keeper.choose(sound=False)
    tab.keeper.retry()
    assert tab.store.items() >= newer.items()
    assert (tab.records().totals.won, tab.keeper.notices) == (1, [NOTICES["newer"]])


@pytest.mark.parametrize("fault", ["full", "denied"])
def test_play_goes_on_without_a_store_and_is_saved_when_it_returns(tab, fault):
    setattr(tab.store, fault, True)
    tab.play("mountain", 1, loss("mountain", 1))
    assert (tab.records().totals.played, tab.keeper.notices) == (1, [NOTICES["unsaved"]])
    setattr(tab.store, fault, False)
    tab.keeper.retry()
    assert (tab.again().records().totals.played, tab.keeper.notices) == (1, [])


def test_a_result_that_was_not_stored_with_its_last_move_is_counted_on_opening(tab):
    tab.play("mountain", *WIN)
    del tab.store[RECORDS]
    assert [tab.again().records().totals.won for _ in range(2)] == [1, 1]
