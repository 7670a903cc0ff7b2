"""Two tabs, two stores, damage, data from a later release, and stores that fail."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.journal.store import Stores

from ..known import win
from .conftest import Killed, Memory, Tab

WIN, OTHER_WIN = win("mountain"), win("mountain", 1)


def pages(tab, kind):
    return sorted(name for name in tab.stored() if name.startswith(f"summit:2:{kind}:"))


def change(tab, name, edit):
    for store in tab.stores:
        if name in store:
            store[name] = edit(store[name])


def veteran():
    tab = Tab()
    tab.journal.choose(name="Ann", sound=False)
    tab.play("mountain", *WIN)
    for number in range(1, 20):
        tab.give_up(number)
    tab.play("mountain", 100, "ddd")
    return tab


def test_two_tabs_that_take_turns_on_different_deals_count_each_once(tab):
    other = tab.again()
    ours, theirs = tab.play("mountain", WIN[0], []), other.play("mountain", OTHER_WIN[0], [])
    for turn in range(100):
        ours = tab.carry_on(ours, WIN[1][turn : turn + 1])
        theirs = other.carry_on(theirs, OTHER_WIN[1][turn : turn + 1])
    assert (tab.again().summary().total.won, len(tab.again().highs())) == (2, 2)


def test_one_attempt_finished_in_two_tabs_counts_once(tab):
    attempt = tab.play("mountain", WIN[0], WIN[1][:-1])
    for each in (tab, tab.again()):
        each.carry_on(attempt, WIN[1][-1:])
    assert (tab.again().summary().total.played, tab.again().waiting()) == (1, [])


def test_a_stale_tab_neither_rolls_a_game_back_nor_sheds_its_help(tab):
    stale, other = tab.play("pyramid", 617, ["KD"]), tab.again()
    other.carry_on(stale.helped(), "d" * 10)
    assert tab.carry_on(stale, ["3D+TC"]).assisted
    assert sorted(tab.again().waiting()) == [(617, 2), (617, 11)]


def test_two_tabs_keep_each_others_settings(tab):
    other = tab.again()
    tab.journal.choose(sound=False)
    other.journal.choose(theme="dark")
    chosen = tab.again().journal.settings
    assert (chosen.sound, chosen.theme, len(pages(tab, "notes"))) == (False, "dark", 1)


def test_without_the_database_the_high_scores_settings_and_latest_games_come_back():
    tab = veteran()
    tab.stores.database.clear()
    tab = tab.again()
    assert [high.name for high in tab.highs()] == ["Ann"]
    assert (tab.journal.settings.sound, tab.waiting()) == (False, [(100, 3)])
    assert Tab(Stores(Memory(), tab.stores.database)).highs() == tab.highs()


def test_without_local_storage_everything_comes_back_and_is_put_there_again():
    tab = veteran()
    summary = tab.summary()
    tab.stores.local.clear()
    assert tab.again().summary() == summary
    assert Tab(Stores(tab.stores.local)).highs() == tab.highs()


def test_games_played_while_the_database_was_away_join_the_rest():
    tab = veteran()
    alone = Tab(Stores(tab.stores.local))
    for number in range(20, 40):
        alone.give_up(number)
    assert tab.again().summary().total[:4] == (40, 1, 0, 39)
    assert not any("volume" in name for name in tab.stores.local)


@pytest.mark.parametrize("fault", ["full", "denied"])
@pytest.mark.parametrize("broken", [0, 1], ids=Stores._fields)
def test_with_one_store_the_game_still_saves(tab, broken, fault):
    setattr(tab.stores[broken], fault, True)
    for number in range(1, 20):
        tab.give_up(number)
    assert (tab.journal.saving, tab.again().summary().total.lost) == (True, 19)


@pytest.mark.parametrize("fault", ["full", "denied"])
def test_with_neither_play_goes_on_and_is_saved_when_one_returns(tab, fault):
    for store in tab.stores:
        setattr(store, fault, True)
    for number in range(1, 20):
        tab.give_up(number)
    assert (tab.journal.saving, Tab().take_in(tab).finished) == (False, 19)
    setattr(tab.stores.local, fault, False)
    tab.journal.refresh()
    assert (tab.journal.saving, tab.again().summary().total.lost) == (True, 19)


def test_binding_that_is_cut_off_at_any_step_loses_nothing():
    original = veteran().stored()
    for steps in range(1000):
        tab = Tab(Stores(Memory(original)))
        tab.stores.local.steps = steps
        try:
            tab.journal.archive.rebind()
        except Killed:
            assert (tab.again().summary().total.played, tab.again().waiting()) == (20, [(100, 3)])
        else:
            break
    assert steps > 10


def test_a_damaged_line_costs_only_its_own_game_and_is_carried_by_an_export():
    tab = veteran()
    change(
        tab,
        name := tab.journal.archive.index.volumes[1],
        lambda text: text[:30] + text[31:].replace(":", "", 1),
    )
    line = tab.stored()[name].split("\n")[0]
    tab = tab.again()
    exported = json.loads(tab.export())
    assert (len(exported["attempts"]), exported["damaged"]) == (20, [line])
    assert tab.journal.pages.found_damage


@pytest.mark.parametrize("junk", ["", "{", "null", "[" * 5000, "1 2 3\n{}"])
def test_a_damaged_index_costs_nothing(junk):
    tab = veteran()
    change(tab, pages(tab, "index")[0], lambda _: junk)
    assert tab.again().summary() == tab.summary()


def test_a_game_is_kept_as_far_as_its_moves_are_legal(tab):
    tab.play("mountain", 1, "ddddd")
    change(tab, pages(tab, "attempt")[0], lambda text: text.replace("d d d d d", "d d 7.1 d d"))
    assert tab.again().resume(1).moves == ("d", "d")


def test_what_a_later_release_adds_is_kept_through_our_own_writes(tab):
    tab.play("mountain", 1, "dd")
    tab.journal.choose(confetti="gold")
    change(tab, pages(tab, "attempt")[0], lambda text: text.replace("{", '{"mood":["calm"],', 1))
    chess = '{"id":"00000000000f","writer":"w","rules":"chess","deal":1,"kind":"easy","moves":"x"}'
    tab.stores.local.update({"summit:2:attempt:00000000000f-0": chess, "summit:3:x": "later"})
    tab = tab.again()
    tab.carry_on(tab.resume(1), "d")
    tab.journal.choose(sound=False)
    tab.journal.archive.rebind()
    assert all(kept in tab.export().decode() for kept in ('"mood":["calm"]', chess, "confetti"))
    assert (tab.stores.local["summit:3:x"], tab.waiting()) == ("later", [(1, 3)])
    assert not tab.journal.pages.found_damage


@settings(max_examples=40)
@given(st.data())
def test_any_damage_to_a_page_is_set_aside_before_the_page_goes(data):
    tab = veteran()
    kind = data.draw(st.sampled_from(["attempt", "volume", "best", "notes"]))
    name = pages(tab, kind)[0]
    junk = data.draw(st.text(st.characters(codec="ascii", exclude_characters="\n"), min_size=1))
    change(tab, name, lambda text: f"{junk}\n{text}")
    tab = tab.again()
    tab.journal.choose(theme="dark")
    tab.journal.archive.rebind()
    assert name not in tab.stored()
    assert junk in tab.stored().values()
    assert (tab.summary().total.played, tab.journal.settings.name) == (20, "Ann")
