"""`python main.py` on a real X server, played with real clicks and keys."""

import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.host.desktop.store import FileStore

from ..programs import need

MAIN = Path(__file__).parents[2] / "main.py"
TIMEOUT = 30


@pytest.fixture
def program(display, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    command = [sys.executable, MAIN, "play", "mountain/617"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as program:
        yield program
        program.kill()


def xdotool(*words):
    return subprocess.check_output([need("xdotool"), *words], text=True, timeout=TIMEOUT)


def wait_for_game(store, deal, moves):
    deadline = time.monotonic() + TIMEOUT
    while True:
        saved = [text for name in store.names() if (text := store.read(name))]
        wanted = f'"deal":{deal},.*"moves":"{moves}"' if moves else f'value.*deal.":{deal},'
        if any(re.search(wanted, text) for text in saved):
            return
        assert time.monotonic() < deadline, saved
        time.sleep(0.05)


def test_moves_made_in_the_window_are_saved(program, tmp_path):
    store = FileStore(tmp_path / "summit-solitaire")
    wait_for_game(store, 617, "")
    window = xdotool("search", "--sync", "--onlyvisible", "--pid", str(program.pid)).strip()
    xdotool("windowfocus", "--sync", window)
    xdotool("mousemove", "640", "450", "key", "d")  # SDL drops a click that comes with the focus
    wait_for_game(store, 617, "d")

    # New game, up to "Play a deal by number", type one, and draw by a right click.
    xdotool("key", "--delay", "100", "n", "Up", "Return", "4", "2", "Return", "click", "3")
    wait_for_game(store, 42, "d")
    program.terminate()  # which SDL reports as the window closing
    assert program.wait(TIMEOUT) == 0
    assert "Traceback" not in program.stderr.read()
