import json
import subprocess
import sys
from pathlib import Path

import pytest

from ..known import cases

MAIN = Path(__file__).parents[2] / "main.py"


def summit(*words):
    """Without site-packages, since these commands need only the standard library."""
    return subprocess.run(
        [sys.executable, "-S", MAIN, *words], capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize("game", ["mountain", "montana", "pyramid"])
def test_json_gives_the_start_and_each_move(game):
    case = cases(game)[0]
    line = case["line"].split()
    done = summit("replay", game, "--deck", case["deck"], *line, "--json")
    rows = [json.loads(row) for row in done.stdout.splitlines()]
    assert len(rows) == len(line) + 1
    for move, row in zip(line, rows, strict=False):
        assert {move, "+".join(move.split("+")[::-1])} & set(row["legal"])
    extra = {"moves": len(line), "shuffles": 0} if game == "montana" else {}
    assert rows[-1] == {"legal": [], "score": case["best"], "status": "won", **extra}


def test_people_get_a_picture_and_may_type_loosely():
    done = summit("replay", "Pyramid", "--deal", "617", "kd, 10♣ + 3d", "D")
    assert done.returncode == 0
    assert "3D+TC  score 3, status playing" in done.stdout
    assert "stock 23" in done.stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["mountain", "--deal", "1", "d", "3.1"], "move 2, 3.1, is not legal. That slot needs"),
        (["mountain", "--deck", "AS KH"], "This one has 2"),
        (["mountain", "--deal", "0"], "“0” is not a deal number"),
        (["chess", "--deal", "1"], "no game called “chess”"),
    ],
)
def test_bad_input_exits_1_with_the_reason(words, message):
    done = summit("replay", *words)
    assert done.returncode == 1
    assert message in done.stderr
