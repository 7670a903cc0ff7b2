"""What release 1.0.0 stored or exported opens whole."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games.catalogue import RULESETS
from game.journal import dealing
from game.journal.copies import WON
from game.journal.store import Stores
from game.journal.transfer import Added

from ..known import loss
from .conftest import Killed, Memory, Tab
from .fuzzing import mutated, show_everything

EXAMPLES = Path(__file__).parent / "version-1"
EXPORT = (EXAMPLES / "export.json").read_bytes()
STORE = json.loads((EXAMPLES / "store.json").read_text("utf-8"))
RECORDS, DEVICE = "summit:records:mountain", "d971b27535d0"


def opened(changes=None):
    return Tab(Stores(Memory(STORE | (changes or {})), Memory()))


def check_example(tab):
    """What the stored examples hold. Neither they nor this may change in any later release.

    They count 71 games of Mountain, one of which was left and can still be resumed.
    """
    summary = tab.summary()
    assert (summary.total[:4], summary.streak, summary.longest) == ((70, 1, 0, 69), 0, 1)
    assert [(high.result.score, high.name) for high in sorted(tab.highs())] == [
        (76, "Zoë <b>山"),
        (1, ""),
    ]
    assert summary.days["2026-12-31"] & WON
    game = tab.resume(26151)
    assert (game.moves, game.cursor) == (("8C", "2C:4", "3C", "s"), 3)
    assert (game.millis, game.assisted) == (61000, True)
    assert sorted(tab.waiting()) == [(69, 1), (617, 1), (26151, 3)]
    assert [high.deal for high in tab.highs("pyramid")] == [617]
    assert tab.journal.settings.four_colour
    assert not tab.journal.pages.found_damage


def test_a_store_opens_whole_with_each_table_as_it_was_and_is_left_as_it_is():
    tab = opened()
    check_example(tab)
    check_example(tab.again())
    seated = [
        dealing.seated(tab.journal, RULESETS[game]) for game in ("mountain", "montana", "pyramid")
    ]
    assert [(attempt.deal, attempt.cursor) for attempt in seated] == [(4, 46), (26151, 3), (1, 0)]
    assert tab.stores.local.items() >= STORE.items()


@pytest.mark.parametrize(
    "data", [EXPORT, b"\xef\xbb\xbf" + EXPORT, EXPORT.replace(b"\n", b"\r\n") + b"\n\n"]
)
def test_a_file_imports_whole_however_it_was_saved(tab, data):
    assert tab.take_in(data) == Added(finished=70, unfinished=3, settings=4)
    check_example(tab.again())


def test_a_store_its_old_export_and_its_new_export_are_the_same_games(tab):
    migrated = opened()
    assert migrated.take_in(EXPORT) == Added()
    tab.take_in(migrated)
    check_example(tab)


def test_a_migration_that_is_cut_off_at_any_step_loses_nothing():
    for steps in range(1000):
        stores = Stores(Memory(STORE))
        stores.local.steps = steps
        try:
            Tab(stores)
        except Killed:
            check_example(Tab(stores))
        else:
            break
    assert steps > 10


def test_with_no_room_to_migrate_into_it_still_opens_whole():
    stores = Stores(Memory(STORE))
    stores.local.full = True
    check_example(Tab(stores))


def test_a_game_that_was_left_and_is_now_finished_counts_once():
    tab = opened()
    tab.carry_on(tab.resume(69), loss("mountain", 69)[1:])
    assert (tab.again().summary().total.played, len(tab.again().waiting())) == (71, 2)


def test_an_old_tab_can_go_on_writing():
    """It moves in a game, changes a setting, and wins again, which folds its oldest result."""
    tab = opened()
    tab.give_up(500)
    tab.journal.choose(warned=False)
    records, montana = json.loads(STORE[RECORDS]), json.loads(STORE["summit:game:montana"])
    oldest, tally = records["results"].pop(0), records["tallies"][DEVICE]
    tally |= {"through": oldest["at"], "played": 12, "lost": 12, "fair": 12}
    newest = {"id": "b" * 12, "at": 1_900_000_000_000, "outcome": "won", "score": 60, "streak": 1}
    records["results"].append(oldest | newest)
    tab.stores.local[RECORDS] = json.dumps(records)
    tab.stores.local["summit:game:montana"] = json.dumps(
        montana | {"cursor": 4, "saved": montana["saved"] + 1}
    )
    tab.stores.local["summit:settings"] = STORE["summit:settings"].replace("{", '{"sound":false,')
    tab.journal.refresh()
    for each in (tab, tab.again()):
        assert (each.summary().total[:4], each.summary().streak) == ((72, 2, 0, 70), 1)
        assert sorted(each.waiting()) == [(69, 1), (617, 1), (26151, 4)]
        assert (each.journal.settings.sound, each.journal.settings.warned) == (False, False)


def test_what_is_deleted_or_reset_does_not_come_back_from_the_old_keys():
    tab = opened()
    tab.journal.delete(tab.resume(69).id)
    tab.journal.reset_scores(RULESETS["mountain"])
    tab.stores.local["summit:settings"] = '{"version":1,"sound":false}'
    assert (len(tab.again().waiting()), tab.again().highs()) == (2, [])


def test_a_streak_that_is_longer_than_the_kept_results_goes_on():
    records = json.loads(STORE[RECORDS])
    for streak, result in enumerate(records["results"], 12):
        result |= {"outcome": "won", "streak": streak}
    assert opened({RECORDS: json.dumps(records)}).summary().streak == 71


def test_one_byte_cut_from_the_records_of_3600_games_costs_a_game_or_two():
    records = json.loads(STORE[RECORDS])
    records["tallies"][DEVICE] |= {"played": 3540, "lost": 3540, "fair": 3540}
    text = json.dumps(records, separators=(",", ":"), ensure_ascii=False)
    tally = text.index('"tallies"')
    for cut in [*range(0, len(text), 97), *range(tally - 3, tally + 150)]:
        damaged = text[:cut] + text[cut + 1 :]
        tab = opened({RECORDS: damaged})
        assert 3597 <= tab.summary().total.played <= 3600, damaged[max(0, cut - 30) : cut + 30]
        if not text[cut].isalnum():  # or the JSON may still be sound, with a wrong number in it
            assert json.loads(tab.export())["damaged"] == [damaged]


@settings(max_examples=100)
@given(st.sampled_from(sorted(STORE)), st.data())
def test_any_stored_text_opens_and_is_never_changed(key, data):
    text = data.draw(st.none() | st.text()) or json.dumps(mutated(data, json.loads(STORE[key])))
    tab = opened({key: text})
    show_everything(tab)
    tab.give_up(1)
    assert tab.stores.local[key] == text
    assert tab.again().summary() == tab.summary()
