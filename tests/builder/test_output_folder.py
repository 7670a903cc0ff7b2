"""A build never removes or overwrites what no build wrote."""

import json

import pytest

from web.builder import files, output
from web.builder.steps import BuildError

OWN = {".git/HEAD": b"ref", "CNAME": b"example.org", "icons/mine.png": b"1", "app-1/notes": b"2"}


def site_of(*names):
    """With its list as release 1.0.0 wrote it."""
    release = json.dumps({"version": "1", "runtime": "r", "files": dict.fromkeys(names, "")})
    worker = f"const RELEASE = {release};\n\n".encode()
    return {name: repr(names).encode() for name in (*names, "index.html")} | {"sw.js": worker}


def build(out, site):
    output.check(out)
    output.write(out, site)


def test_only_the_earlier_builds_files_go(tmp_path):
    files.write(tmp_path, site_of("app-1/a.js", "runtime-1/deep/b.js", "icons/icon.png") | OWN)
    later = site_of("app-2/a.js", "icons/icon.png")
    build(tmp_path, later)
    assert files.read(tmp_path) == later | OWN
    assert not (tmp_path / "runtime-1").exists()
    assert [path.name for path in tmp_path.glob(".*")] == [".git"]


def test_a_real_build_lists_all_of_its_files(site, tmp_path):
    build(tmp_path, files.read(site))
    build(tmp_path, site_of())
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "sw.js"}


def test_a_new_repository_for_the_site_is_as_good_as_empty(tmp_path):
    settings = {".git/HEAD": b"ref", "CNAME": b"example.org"}
    files.write(tmp_path, settings)
    build(tmp_path, site_of("a.js"))
    assert files.read(tmp_path) == site_of("a.js") | settings


@pytest.mark.parametrize(
    ("before", "message"),
    [
        (site_of("app-1/a.js") | OWN, "mine.png is in the way"),
        ({"sw.js": b"self.skipWaiting()", "index.html": b"Hi"}, "nor an earlier build"),
    ],
)
def test_nothing_changes_when_anothers_file_is_in_the_way(tmp_path, before, message):
    files.write(tmp_path, before)
    with pytest.raises(BuildError, match=message):
        build(tmp_path, site_of("app-2/a.js", "icons/mine.png"))
    assert files.read(tmp_path) == before


def test_a_list_cannot_name_what_is_outside_the_folder(tmp_path):
    files.write(tmp_path / "site", site_of("../neighbour"))
    build(tmp_path / "site", site_of())
    assert (tmp_path / "neighbour").exists()
