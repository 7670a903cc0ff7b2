"""Export and import, and the parsers under fuzzing."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.cards import LAST_DEAL, InputError
from game.core.records import Records
from game.games.catalogue import GAMES
from game.play.links import read_address
from game.sheets import games, scores
from game.storage import transfer

from ..known import loss, win
from .conftest import Memory, Tab

EXAMPLES = Path(__file__).parent / "version-1"
EXPORT = (EXAMPLES / "export.json").read_bytes()
STORE = json.loads((EXAMPLES / "store.json").read_text("utf-8"))


def check_example(tab):
    """What the stored examples hold. Neither they nor this may change in any later release."""
    records = tab.records()
    assert (records.totals.played, records.totals.won, records.streak) == (71, 1, 0)
    assert max(records.highs, key=lambda high: high.score).name == "Zoë <b>山"
    assert records.days["2026-12"][30] == "2"
    game = tab.shelf("montana").current.value
    assert (game.deal, game.moves, game.cursor) == (26151, ("8C", "2C:4", "3C", "s"), 3)
    assert (game.millis, game.assisted) == (61000, True)
    assert tab.shelf("pyramid").left.value.state.score == 1
    assert tab.keeper.settings.four_colour
    assert not tab.keeper.notices


def test_a_version_1_store_opens_whole():
    check_example(Tab(Memory(STORE)))


@pytest.mark.parametrize(
    "data", [EXPORT, b"\xef\xbb\xbf" + EXPORT, EXPORT.replace(b"\n", b"\r\n") + b"\n\n"]
)
def test_a_version_1_file_imports_whole_however_it_was_saved(tab, data):
    assert transfer.merge(tab.keeper, data).results == 72
    check_example(tab.again())


def test_an_export_in_a_clean_profile_exports_the_same(tab):
    exported = transfer.export(Tab(Memory(STORE)).keeper)
    transfer.merge(tab.keeper, exported.encode())
    assert transfer.export(tab.keeper) == exported


def test_import_merges_and_doing_it_twice_changes_nothing(tab):
    tab.play("mountain", *win("mountain"))
    tab.keeper.choose(four_colour=False)
    ours = tab.play("montana", 7, "s")
    transfer.merge(tab.keeper, EXPORT)
    assert (tab.records().totals.played, tab.keeper.settings.four_colour) == (72, False)
    assert tab.shelf("montana").current.value == ours
    assert tab.shelf("montana").left.value.deal == 26151

    once = dict(tab.store)
    assert transfer.merge(tab.keeper, EXPORT).results == 0
    assert tab.store == once


def test_a_game_carried_to_another_device_and_back_counts_once(tab):
    number, line = win("mountain")
    tab.play("mountain", number, line[:10])
    desk = Tab()
    transfer.merge(desk.keeper, transfer.export(tab.keeper).encode())
    desk.carry_on("mountain", desk.shelf().current.value, line[10:])
    desk.play("mountain", 1, [])
    transfer.merge(tab.keeper, transfer.export(desk.keeper).encode())
    tab.play("mountain", 2, loss("mountain", 2))
    assert [result.outcome for result in tab.records().results] == ["won", "lost"]


def test_a_game_comes_back_from_another_device_though_this_one_saved_its_time_since(tab):
    phone = tab.play("mountain", 1, "d" * 5)
    desk = Tab()
    transfer.merge(desk.keeper, transfer.export(tab.keeper).encode())
    desk.carry_on("mountain", desk.shelf().current.value, "d" * 35)
    tab.shelf().put(phone._replace(millis=9000))
    transfer.merge(tab.keeper, transfer.export(desk.keeper).encode())
    assert tab.shelf().current.value.cursor == 40


def test_an_old_backup_rolls_no_game_back_and_hides_no_help(tab):
    session = tab.play("mountain", 1, "dd")
    backup = transfer.export(tab.keeper).encode()
    tab.carry_on("mountain", session._replace(assisted=True), "d" * 38)
    tab.play("mountain", 2, [])
    transfer.merge(tab.keeper, backup)
    assert (tab.shelf().find(1).cursor, tab.shelf().find(1).assisted) == (40, True)


@pytest.mark.parametrize("since", [0, 70])
def test_an_old_backup_of_a_game_that_has_ended_is_not_counted_again(tab, since):
    line = loss("mountain", 1)
    session = tab.play("mountain", 1, line[:2])
    backup = transfer.export(tab.keeper).encode()
    tab.carry_on("mountain", session, line[2:])
    for number in range(since):
        tab.play("mountain", 2 + number, "d")
    tab.play("mountain", 100, [])
    transfer.merge(tab.keeper, backup)
    for number in (101, 102):
        tab.play("mountain", number, "d")
    assert tab.records().totals.played == 1 + since + 1


def test_with_more_games_than_places_the_player_is_told_and_each_is_counted(tab):
    tab.play("mountain", 1, "d")
    tab.play("mountain", 2, "d")
    other = Tab()
    other.play("mountain", 3, "d" * 40)
    assert transfer.merge(tab.keeper, transfer.export(other.keeper).encode()).crowded == (
        "Mountain",
    )
    tab.play("mountain", 4, [])
    assert tab.records().totals.played == 3


def test_a_reset_elsewhere_erases_nothing_here_and_a_backup_undoes_one(tab):
    tab.play("mountain", *win("mountain"))
    backup = transfer.export(tab.keeper).encode()
    other = Tab()
    other.shelf().records.change(Records.without_highs)
    transfer.merge(tab.keeper, transfer.export(other.keeper).encode())
    assert tab.records().highs
    tab.shelf().records.change(Records.without_highs)
    transfer.merge(tab.keeper, backup)
    assert tab.records().highs


def crowded():
    document = json.loads(EXPORT)
    tallies = document["games"]["mountain"]["records"]["tallies"]
    tallies |= dict.fromkeys((f"{n:012}" for n in range(2000)), next(iter(tallies.values())))
    return json.dumps(document).encode()


BAD_FILES = {
    "cut off": EXPORT[: len(EXPORT) // 2],
    "empty": b"",
    "not valid JSON": b"name,score\nAnn,60\n",
    "not from Summit Solitaire": b'{"version": 1, "scores": []}',
    "not UTF-8": EXPORT.decode().encode("utf-16"),
    "over 2 MB": EXPORT + b" " * 2**21,
    "nested more than 12 deep": b"[" * 500_000,
    "newer version": EXPORT.replace(b'"version": 1', b'"version": 2'),
    "Montana game is damaged": EXPORT.replace(b"2C:4", b"2C:1"),
    "past 120 KB": crowded(),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_by_cause_and_changes_nothing(tab, cause):
    tab.play("mountain", 1, "ddd")
    before = dict(tab.store)
    with pytest.raises(InputError, match=cause):
        transfer.merge(tab.keeper, BAD_FILES[cause])
    assert tab.store == before


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    ),
    max_leaves=5,
)


def mutated(data, value):
    """The same document with one part, at any depth, replaced."""
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 9)) == 0:
        return data.draw(json_values)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[key] = mutated(data, value[key])
    return value


def show_everything(tab):
    shelves = [tab.shelf(game) for game in GAMES]
    assert games.chooser(shelves, GAMES["mountain"], date.today()).blocks
    for shelf in shelves:
        assert scores.statistics(shelf, date.today()).blocks
        assert scores.highs(shelf, "medium", shelf.numbered_deal(1)).blocks


@settings(max_examples=150)
@given(st.data())
def test_any_file_is_imported_whole_or_not_at_all(data):
    tab = Tab()
    before = dict(tab.store)
    file = data.draw(st.binary() | st.just(None) | st.just(None))
    try:
        transfer.merge(tab.keeper, file or json.dumps(mutated(data, json.loads(EXPORT))).encode())
    except InputError:
        assert tab.store == before
    else:
        show_everything(tab := tab.again())
        assert not tab.keeper.notices


@settings(max_examples=150)
@given(st.sampled_from(sorted(STORE)), st.data())
def test_any_stored_text_opens_and_is_never_lost(key, data):
    text = data.draw(st.none() | st.text()) or json.dumps(mutated(data, json.loads(STORE[key])))
    tab = Tab(Memory(STORE | {key: text}))
    show_everything(tab)
    assert not tab.keeper.notices or text in tab.store.values()


@given(st.text() | st.from_regex(r"#?(mountain|Pyramid)/?[-%\d ,/]{0,14}", fullmatch=True))
def test_any_address_is_read_or_refused(address):
    with suppress(InputError):
        game, deal = read_address(address)
        assert game is None or game.id in GAMES
        assert deal is None or 1 <= deal <= LAST_DEAL


@pytest.mark.parametrize("address", ["mountain/617", "#Mountain/617/", " MOUNTAIN/ 617"])
def test_an_address_reads_the_same_however_it_is_typed(address):
    assert read_address(address) == (GAMES["mountain"], 617)
