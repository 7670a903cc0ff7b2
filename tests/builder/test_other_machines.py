"""What the builder and nox decide on machines other than this one, given those machines' facts."""

import os
import re
import shutil
import sys
from types import SimpleNamespace

import pytest

import noxfile
from game.commands.cli import main
from web.builder import files, licences, machine, tools
from web.builder.machine import Machine
from web.builder.site import default_route

from ..programs import need

BOTH = ("apt-get", "micromamba")
DEBIAN = Machine("Linux", "x86_64", "debian", BOTH)
UBUNTU = Machine("Linux", "x86_64", "ubuntu", BOTH)
MAC = Machine("Darwin", "arm64")
WINDOWS = Machine("Windows", "AMD64")


@pytest.fixture
def pretend(monkeypatch):
    monkeypatch.delenv("SUMMIT_PYGAME", raising=False)
    return lambda facts: monkeypatch.setattr(machine, "this", lambda: facts)


def test_debian_compiles(pretend):
    pretend(DEBIAN)
    assert default_route() == "compiled"


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        (MAC, "needs Debian"),
        (WINDOWS, "needs Debian"),
        (UBUNTU, "needs Debian"),
        (DEBIAN._replace(processor="aarch64"), "no Emscripten for aarch64"),
        (DEBIAN._replace(programs=("apt-get",)), "micromamba was not found"),
    ],
)
def test_others_take_the_wheel_and_are_told_why_they_cannot_compile(
    pretend, empty_cache, tmp_path, capsys, facts, reason
):
    pretend(facts)
    assert default_route() == "published"
    assert main(["build", "--pygame", "compiled", "--out", str(tmp_path / "site")]) == 1
    assert re.fullmatch(f".*{reason}.*--pygame published.\n", capsys.readouterr().err)
    assert not list(empty_cache.glob("*/"))


@pytest.mark.parametrize(
    ("facts", "programs", "python", "esbuild"),
    [
        (MAC, ["uv", "uv"], "env/bin/python", "esbuild"),
        (WINDOWS, ["uv", "uv"], "env/Scripts/python.exe", "esbuild.cmd"),
        (UBUNTU, ["micromamba", "conda/bin/python", "env/bin/python"], "env/bin/python", "esbuild"),
        (
            WINDOWS._replace(programs=("micromamba",)),
            ["micromamba", "conda/python.exe", "env/Scripts/python.exe"],
            "env/Scripts/python.exe",
            "esbuild.cmd",
        ),
    ],
)
def test_who_supplies_python_and_where_programs_lie(
    pretend, empty_cache, monkeypatch, facts, programs, python, esbuild
):
    pretend(facts)
    commands = []
    monkeypatch.setattr(tools, "run", lambda *command, **_: commands.append(command))
    assert tools.python().as_posix().endswith(python)
    for command, program in zip(commands, programs, strict=True):
        ran = command[2] if command[0] == sys.executable else command[0]
        assert str(ran).replace(os.sep, "/").endswith(program)
    assert tools.esbuild().name == esbuild


@pytest.mark.parametrize("place", ["lib/LICENSE.txt", "LICENSE.txt", "LICENSE_PYTHON.txt"])
def test_pythons_licence_is_found_wherever_its_installer_puts_it(tmp_path, place):
    files.write(tmp_path, {place: b"terms"})
    assert licences.of_python(tmp_path / "lib", tmp_path) == "terms"


@pytest.mark.parametrize(("ci", "outcome"), [("", "warn"), ("true", "error")])
@pytest.mark.parametrize("facts", [UBUNTU, MAC, WINDOWS])
def test_off_debian_nox_installs_nothing_and_names_what_is_missing(
    pretend, monkeypatch, tmp_path, facts, ci, outcome
):
    pretend(facts)
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(shutil, "which", lambda name, **_: name != "firefox-esr")
    monkeypatch.setenv("PATH", os.environ["PATH"])  # so that it is put back
    said = []
    session = SimpleNamespace(
        cache_dir=tmp_path,
        warn=lambda text: said.append(("warn", text)),
        error=lambda text: said.append(("error", text)),
    )
    noxfile._install_from_debian(session)
    assert said[0][0] == outcome
    assert said[0][1].endswith(": firefox-esr")


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_missing_browser_is_skipped_by_name_except_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception)) as stopped:
        need("no-such-browser")
    assert stopped.type is outcome.Exception
    assert stopped.value.msg == "no-such-browser is not installed"
