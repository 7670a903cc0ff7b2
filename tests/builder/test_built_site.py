"""What `summit build` writes, and what it and `summit serve` say when they cannot."""

import re
import shutil
import socket
import subprocess
import sys
from io import BytesIO

import pygame
import pytest

from game.commands import serve
from game.commands.cli import main
from web.builder import files, shell
from web.builder.site import default_route, gzipped_size

# The published wheel also links HarfBuzz, a mixer and several codecs.
BUDGETS = {"compiled": 5_300_000, "published": 7_500_000}


def test_the_whole_site_is_within_its_budget(site):
    assert gzipped_size(files.read(site)) <= BUDGETS[default_route()]


def test_pyodide_keeps_its_names_in_a_folder_named_by_hash(site):
    [runtime] = site.glob("runtime-*")
    assert runtime.name == f"runtime-{files.fingerprint(files.read(runtime))}"
    assert {"pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip"} <= files.read(runtime).keys()


@pytest.mark.parametrize("archive", ["summit.apk.zip", "pygame.zip", "python_stdlib.zip"])
def test_python_ships_as_bytecode(site, archive, tmp_path):
    names = files.unzipped(next(site.glob(f"*/{archive}")))
    if archive == "summit.apk.zip":
        files.write(tmp_path, names)
        names = files.unzipped(tmp_path / "summit.apk")
    assert any(name.endswith(".pyc") for name in names)
    assert not any(name.endswith(".py") for name in names)


def test_the_site_carries_the_licences(site):
    text = (site / "licences.txt").read_text("utf-8")
    for terms in (
        "The Summit Solitaire authors",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "Sam Lantinga",
        "David Fahlander",
        "Apache License",
        "The FreeType Project",
        "SIL OPEN FONT LICENSE",
    ):
        assert terms in text


def test_a_build_elsewhere_is_the_same_bytes_in_the_folder_and_the_zip(site, copy_project):
    project = copy_project()
    shutil.copytree(site, project / "build/site")
    subprocess.run([sys.executable, "main.py", "build", "--zip", "a.zip"], cwd=project, check=True)
    expected = files.fingerprint(files.read(site))
    assert files.fingerprint(files.read(project / "build/site")) == expected
    assert files.fingerprint(files.unzipped(project / "a.zip")) == expected


def test_a_folder_of_other_things_is_not_replaced(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert "Choose another --out" in capsys.readouterr().err
    assert files.read(tmp_path) == {"notes.txt": b"mine"}


def test_without_node_the_message_is_one_line_with_the_remedy(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["build", "--out", str(tmp_path / "site")]) == 1
    assert re.fullmatch("summit build: node was not found. Install .*\n", capsys.readouterr().err)
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("typed", ["https://a.org/b", " https://a.org/b/index.html\n"])
def test_a_shared_link_finds_its_picture_at_the_sites_address(typed):
    template = (files.PROJECT / "web/shell/index.html").read_bytes()
    folders = {"app": "app", "runtime": "runtime"}
    built = shell.build(template, {}, folders, shell.address(typed), languages={})
    tags = dict(re.findall(r'property="og:(\S+)" content="(.*)"', built["index.html"].decode()))
    assert tags["title"] and tags["description"]
    picture = pygame.image.load(BytesIO(built[tags["image"].removeprefix("https://a.org/b/")]))
    assert picture.size == (int(tags["image:width"]), int(tags["image:height"]))
    assert tags["image"].startswith("https://")


def test_an_address_without_its_scheme_is_refused(tmp_path, capsys):
    assert main(["build", "--url", "a.org/b", "--out", str(tmp_path)]) == 1
    assert "“a.org/b” is not a site's address" in capsys.readouterr().err


def test_without_the_web_extra_the_message_names_it():
    command = [sys.executable, "-S", files.PROJECT / "main.py", "build"]  # -S: no site-packages
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert re.fullmatch(r"summit build: \w+ is missing.*\.\[web\].*\n", result.stderr)


def test_a_busy_port_that_was_asked_for_is_refused_before_any_building(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert main(["serve", "--port", port, "--out", str(tmp_path / "site")]) == 1
    assert re.search(f"port {port}.*Choose another with --port", capsys.readouterr().err)
    assert not (tmp_path / "site").exists()


def test_otherwise_the_next_port_is_taken_on_this_machine_only(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(serve, "PORTS", [busy.getsockname()[1], 0])
        with serve.listen(tmp_path, None) as server:
            assert server.server_address[0] == "127.0.0.1"
            assert server.server_address != busy.getsockname()
