from concurrent.futures import ThreadPoolExecutor

import pytest

from web.builder.cache import cached

pytestmark = pytest.mark.usefixtures("empty_cache")


def test_a_step_runs_once_for_each_recipe_even_in_builds_side_by_side():
    made = []
    with ThreadPoolExecutor(6) as pool:
        folders = set(pool.map(lambda recipe: cached("step", recipe, made.append), "aabbab"))
    assert len(made) == len(folders) == 2


@pytest.mark.parametrize("mishap", [OSError, KeyboardInterrupt])
def test_a_step_that_fails_leaves_nothing(empty_cache, mishap):
    def make(folder):
        (folder / "half").touch()
        raise mishap

    with pytest.raises(mishap):
        cached("step", 1, make)
    assert not list(empty_cache.glob("*/"))


def test_what_a_killed_build_left_is_not_trusted():
    folder = cached("step", 1, lambda folder: (folder / "half").touch())
    (folder / ".complete").unlink()
    cached("step", 1, lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.glob("[a-z]*")] == ["whole"]
