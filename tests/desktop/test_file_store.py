import re
import resource

import pytest

from game.host.desktop.store import FileStore
from game.journal.store import StoreError

KEY = "summit:game:mountain"


@pytest.fixture
def store(tmp_path):
    return FileStore(tmp_path / "data")


def test_a_value_is_kept_exactly_until_it_is_removed(store):
    assert store.read(KEY) is None
    store.write({KEY: "first"}, ())
    store.write({KEY: "山田\r\n🙂"}, ())
    assert FileStore(store.folder).read(KEY) == "山田\r\n🙂"
    store.write({}, [KEY])
    store.write({}, [KEY])
    assert store.read(KEY) is None


def test_each_key_has_one_file_with_a_name_that_windows_allows(store):
    keys = [KEY, "summit+game+mountain", "summit:../x", 'summit:<>"\\|?*']
    for key in keys:
        store.write({key: key}, ())
    names = [path.name for path in store.folder.iterdir()]
    assert [store.read(key) for key in keys] == keys
    assert sorted(store.names()) == sorted(keys)
    assert all(re.fullmatch(r"[\w+%.]+", name) for name in names)


def test_damaged_bytes_can_be_set_aside_unchanged(store):
    damaged = b'{"a": \xff\xfe\x00\xed\xa0\x80\r\n'
    store.write({KEY: ""}, ())
    next(store.folder.iterdir()).write_bytes(damaged)
    store.write({"summit:damaged": store.read(KEY)}, ())
    assert [path.read_bytes() for path in store.folder.iterdir()] == [damaged, damaged]


def test_a_write_that_runs_out_of_room_leaves_the_old_value(store):
    store.write({KEY: "old"}, ())
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(StoreError):
            store.write({"summit:new": "new" * 1000}, [KEY])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert store.read(KEY) == "old"
    assert len(list(store.folder.iterdir())) == 1


def test_an_unusable_folder_is_a_store_error(store):
    store.folder.write_text("a file is in the way")
    for use in (store.read, lambda key: store.write({key: ""}, ())):
        with pytest.raises(StoreError):
            use(KEY)
