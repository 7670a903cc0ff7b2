"""The download of Pyodide's wheel, against a local server and a wheel made from this build."""

import hashlib
import json

import pytest

from benchmarks.driver import SubPathHandler, serve
from web.builder import cache, files, runtime, tools
from web.builder.pygame_ce import published, sources
from web.builder.site import ROUTES, default_route
from web.builder.steps import BuildError

WHEEL = "pygame_ce-0-cp313-cp313-pyemscripten_2025_0_wasm32.whl"
EXTRAS = {"pygame/examples/aliens.py": b"import tkinter", "pygame_ce-0.dist-info/RECORD": b""}


@pytest.fixture(scope="module")
def original(site):
    return ROUTES[default_route()]()


@pytest.fixture
def sha256(original, tmp_path, monkeypatch):
    """Puts the wheel in tmp_path, and moves to a cache that has only the tools in it."""
    sources.pygame()
    (tmp_path / "cache").mkdir()
    for name in ("python", "pyodide", "imports", "bytecode", "pygame-source"):
        for folder in cache.root().glob(f"{name}-*/"):
            (tmp_path / "cache" / folder.name).symlink_to(folder)
    monkeypatch.setenv("SUMMIT_CACHE", str(tmp_path / "cache"))
    wheel = files.zipped(files.read(original / "packages") | EXTRAS)
    (tmp_path / WHEEL).write_bytes(wheel)
    return hashlib.sha256(wheel).hexdigest()


def test_a_good_wheel_gives_the_same_runtime_and_is_fetched_once(sha256, original, tmp_path):
    with serve(tmp_path) as url:
        folder = published.from_wheel(url + WHEEL, sha256)
    assert published.from_wheel(url + WHEEL, sha256) == folder
    built = [files.fingerprint(runtime.build(f, ["pygame"])) for f in (folder, original)]
    assert built[0] == built[1]
    assert {"pygame-ce", "sdl2", "freetype"} <= files.read(folder / "licences").keys()


class CutsOff(SubPathHandler):
    def copyfile(self, source, outputfile):
        outputfile.write(source.read(100_000))


class Alters(SubPathHandler):
    def copyfile(self, source, outputfile):
        outputfile.write(source.read()[::-1])


@pytest.mark.parametrize(
    ("handler", "name", "message"),
    [
        (Alters, WHEEL, "is not the file that was pinned"),
        (CutsOff, WHEEL, "was cut off. Check the network"),
        (SubPathHandler, "moved.whl", "404.*Check the network"),
    ],
)
def test_a_bad_download_is_explained_and_not_kept(sha256, tmp_path, handler, name, message):
    with serve(tmp_path, handler) as url, pytest.raises(BuildError, match=message):
        published.from_wheel(url + name, sha256)
    assert not list(cache.root().glob("pygame-published-*/"))


def test_the_wheel_is_checked_against_the_hash_in_pyodides_lock_file(sha256, tmp_path, monkeypatch):
    lock = json.loads((tools.pyodide() / "pyodide-lock.json").read_bytes())
    (tmp_path / WHEEL).rename(tmp_path / lock["packages"]["pygame-ce"]["file_name"])
    with serve(tmp_path) as url:
        monkeypatch.setattr(published, "RELEASE", url)
        with pytest.raises(BuildError, match=f"not the file that was pinned.*{sha256}"):
            published.get()
