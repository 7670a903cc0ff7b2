"""The sound files, and the program that makes them."""

import subprocess
import sys
import wave
from array import array

import pytest

from game.core.files import ASSETS

SOUNDS = ASSETS / "sounds"
NAMES = ["draw", "lift", "over", "place", "refuse", "shuffle", "undo", "win"]
FULL_SCALE = 32767


def samples(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        return array("h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_quiet_and_has_no_click_at_either_end(name):
    sound = samples(SOUNDS / f"{name}.wave")
    assert 0.1 < max(map(abs, sound)) / FULL_SCALE < 0.4
    assert sound[0] == sound[-1] == 0
    assert max(map(abs, sound[:3] + sound[-16:])) / FULL_SCALE < 0.01
    assert abs(sum(sound) / len(sound)) / FULL_SCALE < 0.005


def test_the_sounds_are_a_small_download():
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 90_000


def test_the_files_are_what_the_synthesiser_makes(tmp_path):
    subprocess.run([sys.executable, ASSETS.parent / "tools/make_sounds.py", tmp_path], check=True)
    assert sorted(path.stem for path in tmp_path.iterdir()) == NAMES
    for made in tmp_path.iterdir():
        # Another platform's sine may round the last bit the other way.
        pairs = zip(samples(made), samples(SOUNDS / made.name), strict=True)
        assert max(abs(new - old) for new, old in pairs) <= 1
