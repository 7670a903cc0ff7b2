"""What all the tests share: repeatable Hypothesis runs, one build of the site, and a screen."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.core import formats, words

from .programs import need

PROJECT = Path(__file__).parents[1]

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption(
        "--stock-pygbag", action="store_true", help="also play on pygbag's runtime, from its server"
    )


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the language of this machine, or of the test before."""
    monkeypatch.setenv("LANGUAGE", "en_GB")
    words.speak(words.SOURCE)
    formats.adopt(formats.NO_LOCALE)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site: the folder that SUMMIT_SITE names, or else one build for the whole run."""
    if ready := os.environ.get("SUMMIT_SITE"):
        return Path(ready).resolve()

    from filelock import FileLock  # here, so that the rules can be tested without the web extra

    from web.builder.site import build

    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            build(shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def copy_project(tmp_path_factory):
    """Makes copies of the project's sources, to change or install without touching the checkout."""

    def copy():
        folder = tmp_path_factory.mktemp("project")
        junk = shutil.ignore_patterns("__pycache__")
        for name in ("game", "web", "assets"):
            shutil.copytree(PROJECT / name, folder / name, ignore=junk)
        for name in ("main.py", "pygbag.ini", "pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(PROJECT / name, folder)
        return folder

    return copy


@pytest.fixture
def display():
    """The DISPLAY of a virtual X screen."""
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()
