"""The desktop's files and its database."""

import json
import re
import resource
import sqlite3
from contextlib import closing
from pathlib import Path
from shutil import copytree, rmtree

import pytest

from game.core.attempt import Attempt
from game.games.catalogue import RULESETS
from game.host.desktop.store import FileStore, SqliteDatabase
from game.journal.journal import Journal
from game.journal.store import Header, Row, StoreError, Stores
from game.ui.screens import Game

KEY = "summit:game:mountain"
MOUNTAIN = RULESETS["mountain"]


@pytest.fixture
def store(tmp_path):
    return FileStore(tmp_path / "data")


def journal_in(store):
    return Journal(Stores(store, SqliteDatabase(store.folder / "journal.sqlite")))


def give_up(journal, deal):
    journal.save(Attempt.begin(MOUNTAIN, deal, "random").play("d")._replace(given_up=True))


def test_a_value_is_kept_exactly_until_it_is_removed(store):
    for text in ("first", "山田\r\n🙂", b"\xff\xfe\x00".decode("utf-8", "surrogateescape")):
        store.write(KEY, text)
        assert FileStore(store.folder).read(KEY) == text
    store.remove(KEY)
    store.remove(KEY)
    assert (store.read(KEY), store.names()) == ("", [])


def test_each_key_has_one_file_with_a_name_that_windows_allows(store):
    keys = [KEY, "summit+game+mountain", "summit:../x", 'summit:<>"\\|?*']
    for key in keys:
        store.write(key, key)
    assert [store.read(key) for key in keys] == keys
    assert sorted(store.names()) == sorted(keys)
    assert all(re.fullmatch(r"[\w+%.]+", path.name) for path in store.folder.iterdir())


def test_a_write_that_runs_out_of_room_leaves_the_old_value(store):
    store.write(KEY, "old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(StoreError):
            store.write(KEY, "new" * 1000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (store.read(KEY), len(list(store.folder.iterdir()))) == ("old", 1)


def test_with_an_unusable_folder_play_goes_on_unsaved(store):
    store.folder.write_text("a file is in the way")
    give_up(journal := journal_in(store), 1)
    assert (journal.saving, journal.summary(MOUNTAIN).total.lost) == (False, 1)


def test_a_row_is_written_only_if_it_is_newer_and_nobody_else_has_changed_it(tmp_path):
    one, other = (SqliteDatabase(tmp_path / "rows") for _ in range(2))
    assert not [*one.changes(), *other.changes()]
    one.put([Row(Header("a", 2), "first")])
    other.put([Row(Header("a", 9), "unseen")])
    assert (list(other.changes()), list(other.changes())) == ([Header("a", 2)], [])
    other.put([Row(Header("a", 2), "no newer")])
    assert other.get("a") == "first"
    other.put([Row(Header("a", 3), "newer")])
    assert (list(one.changes()), one.get("a")) == ([Header("a", 3)], "newer")


def test_a_database_that_another_program_holds_is_away_until_it_lets_go(store):
    give_up(journal_in(store), 1)
    with closing(sqlite3.connect(store.folder / "journal.sqlite")) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        give_up(journal := journal_in(store), 2)
        assert (journal.complete, journal.saving) == (False, True)
    journal.refresh()
    assert (journal.complete, len(list(journal_in(store).history()))) == (True, 2)


def test_a_database_that_is_lost_in_mid_game_splits_no_game_and_spoils_no_figure(store):
    journal = journal_in(store)
    for deal in (1, 2):
        give_up(journal, deal)
    journal.delete(next(journal.history()).id)
    attempt = journal.save(Attempt.begin(MOUNTAIN, 3, "random").play("d"))
    journal.set_resume_point(Game.of(attempt), Game.of(attempt))
    with closing(sqlite3.connect(store.folder / "journal.sqlite")) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        journal.summary(MOUNTAIN)
        journal.save(attempt.play("d"))
        assert not journal.complete
    journal.refresh()
    for each in (journal, journal_in(store)):
        assert [record.cursor for record in each.history()] == [2, 1]
        assert each.summary(MOUNTAIN).total.played == 1


def veteran(store):
    """Thirty games, none of which is pinned, and a name."""
    journal = journal_in(store)
    journal.choose(name="Ann")
    for deal in range(1, 31):
        give_up(journal, deal)
    journal.refresh()
    return journal


def zero(path, start):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(bytes(8))


def test_a_damaged_database_is_set_aside_and_told_of_and_saving_goes_on(store):
    veteran(store)
    zero(path := store.folder / "journal.sqlite", 0)
    damaged, journal = path.read_bytes(), journal_in(store)
    assert (journal.complete, journal.store.found_damage, journal.found_loss) == (True,) * 3
    assert [aside.read_bytes() for aside in store.folder.glob("*.damaged-*")] == [damaged]
    give_up(journal, 99)
    journal = journal_in(store)
    assert ([record.deal for record in journal.history()], journal.settings.name) == ([99], "Ann")
    assert not journal.store.found_damage


def test_wherever_a_database_is_damaged_it_starts_saves_and_loses_nothing_in_silence(
    store, tmp_path
):
    veteran(store)
    size = (store.folder / "journal.sqlite").stat().st_size
    for start in [*range(16, 112, 24), *range(4096, size, 4096), *range(3900, size, 3777)]:
        copy = FileStore(copytree(store.folder, tmp_path / str(start)))
        zero(copy.folder / "journal.sqlite", start)
        give_up(journal := journal_in(copy), 99)
        games = len(list(journal.history()))
        assert games == 31 or journal.store.found_damage or journal.found_loss, start
        assert games > 15 or start < 2 * 4096, start  # the schema and the root lead to every row
        assert (journal.store.status, next(journal_in(copy).history()).deal) == ("ready", 99), start


@pytest.mark.parametrize("mishap", ["deleted", "damaged", "folder deleted"])
def test_open_windows_write_back_a_database_that_is_lost_while_playing(store, mishap):
    windows, path = (veteran(store), journal_in(store)), store.folder / "journal.sqlite"
    if mishap == "damaged":
        path.write_bytes(bytes(5000))
    else:
        path.unlink() if mishap == "deleted" else rmtree(store.folder)
    for deal, journal in enumerate(windows, 98):
        give_up(journal, deal)
    journal = journal_in(store)
    assert (len(list(journal.history())), journal.settings.name) == (32, "Ann")


def test_a_byte_that_is_not_utf_8_in_a_rows_file_is_set_aside(store):
    veteran(store)
    for path in store.folder.glob("*.json"):
        path.write_bytes(path.read_bytes()[:-3] + b'\xff"}')
    (store.folder / "journal.sqlite").unlink()
    assert journal_in(store).store.found_damage
    journal = journal_in(store)
    assert (journal.store.status, journal.store.found_damage) == ("ready", False)


@pytest.mark.parametrize(("version", "played"), [(1, 70), (2, 72)])
def test_an_earlier_releases_folder_opens_whole(store, version, played):
    example = Path(__file__).parents[1] / f"journal/version-{version}/store.json"
    for name, text in json.loads(example.read_bytes()).items():
        store.write(name, text)
    for journal in (journal_in(store), journal_in(store)):
        assert journal.summary(MOUNTAIN).total.played == played
        assert journal.champion(MOUNTAIN).name == "Zoë <b>山"
