"""`python main.py` on a real X server, played with real clicks and keys."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.host.desktop.store import FileStore

MAIN = Path(__file__).parents[2] / "main.py"
PATIENCE = 30


@pytest.fixture
def display(monkeypatch):
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x900x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        yield
        server.terminate()


@pytest.fixture
def program(display, tmp_path):
    command = [sys.executable, MAIN, "play", "mountain/617"]
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as program:
        yield program
        program.kill()


def xdotool(*words):
    return subprocess.check_output(["xdotool", *words], text=True, timeout=PATIENCE)


def wait_for_game(store, deal, moves):
    deadline = time.monotonic() + PATIENCE
    while True:
        saved = json.loads(store.get("summit:game:mountain") or "{}")
        if (saved.get("deal"), saved.get("moves")) == (deal, moves):
            return
        assert time.monotonic() < deadline, saved
        time.sleep(0.05)


def test_moves_made_in_the_window_are_saved(program, tmp_path):
    store = FileStore(tmp_path / "summit-solitaire")
    wait_for_game(store, 617, "")
    window = xdotool("search", "--sync", "--onlyvisible", "--pid", str(program.pid)).strip()
    xdotool("windowfocus", "--sync", window)
    xdotool("mousemove", "640", "450", "click", "3")
    wait_for_game(store, 617, "d")

    # New game, up to "Play a deal by number", and type one.
    xdotool("key", "--delay", "100", "n", "Up", "Up", "Return", "4", "2", "Return", "click", "3")
    wait_for_game(store, 42, "d")
    program.terminate()  # which SDL reports as the window closing
    assert program.wait(PATIENCE) == 0
    assert "Traceback" not in program.stderr.read()
