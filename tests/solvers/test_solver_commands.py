import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.commands import solve
from game.commands.cli import main
from game.core.cards import numbered
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.search.guide import HINT
from game.search.pausing import UNKNOWN, finish
from game.search.plan_cache import follow

from ..known import cases, start, win


@pytest.fixture
def summit(capsys):
    """Runs a command, and gives what it printed: its complaint, if it is expected to fail."""

    def run(*words, code=0):
        assert main([str(word) for word in words]) == code
        out, err = capsys.readouterr()
        return err if code else out

    return run


@pytest.mark.parametrize("game", GAMES)
def test_solve_goes_on_from_the_moves_given(summit, game):
    number, line = win(game)
    played = line[:-10]
    answer = json.loads(summit("solve", game, "--deal", number, *played, "--json"))
    assert answer["verdict"] == "winnable"
    assert start(game, number).after([*played, *answer["line"]]).won
    assert summit("solve", game, "--deal", number, *played).startswith("Winnable")
    assert "already won" in summit("solve", game, "--deal", number, *line)


def test_solve_reports_a_loss_and_running_out_of_time(summit):
    deck = next(case["deck"] for case in cases("pyramid") if not case["winnable"])
    answer = json.loads(summit("solve", "pyramid", "--deck", deck, "--json"))
    assert answer == {"verdict": "lost", "line": []}
    assert "Could not tell" in summit("solve", "montana", "--deal", 1, "--seconds", 0)


def test_solve_stops_at_the_first_pause_after_its_deadline(monkeypatch):
    pauses = iter(range(100))
    clock = iter(range(100))
    monkeypatch.setattr(solve.time, "monotonic", lambda: next(clock))
    assert solve._until(5, (None for _ in pauses)) == UNKNOWN
    assert next(pauses) == 6


@pytest.mark.parametrize(("game", "aim"), [("mountain", ()), ("montana", ("--aim", "moves"))])
def test_demo_reports_the_game_that_it_played(summit, game, aim):
    answer = json.loads(summit("demo", game, "--deal", 617, *aim, "--json"))
    end = start(game, 617).after(answer["line"])
    assert (answer["score"], answer["status"]) == (end.score, end.status)
    assert end.status != "playing"


def test_hints_are_followed_under_the_rules_that_are_named(summit):
    rules = RULESETS["montana.gaps"]
    number = deals.numbers(rules, "easy")[0]
    words = "demo", "montana", "--rules", " Gaps", "--deal", number, "--hints", "--json"
    line, _ = finish(
        follow(GAMES["montana"].guide(), rules.start(numbered(number)), "shuffles", HINT)
    )
    assert json.loads(summit(*words))["line"] == list(line)


def test_demo_gives_people_a_reason_for_each_move(summit):
    *moves, result = summit("demo", "pyramid", "--deal", 1).splitlines()
    assert all(len(row.split()) > 2 for row in moves)
    assert f"score {start('pyramid', 1).after(row.split()[0] for row in moves).score}" in result


def test_deals_lists_them_all_with_the_standard_library_alone(summit):
    command = [sys.executable, "-S", Path(__file__).parents[2] / "main.py", "deals", "pyramid"]
    done = subprocess.run([*command, "--json"], capture_output=True, text=True, check=True)
    rows = [json.loads(row) for row in done.stdout.splitlines()]
    assert len(rows) == 600 == len(summit("deals", "pyramid").splitlines()) - 1
    for row in rows:
        assert row["grade"] == deals.grade_of(GAMES["pyramid"].original, row["deal"])
        assert row["line"] == list(deals.line(GAMES["pyramid"].original, row["deal"]))


def test_strength_puts_simple_play_beside_the_fair_player(summit):
    words = "strength", "pyramid", "--demos", 2, "--hints", 1, "--solves", 2
    figures = json.loads(summit(*words, "--json"))
    assert list(figures["players"]) == ["simple", "demo, score", "hints, score"]
    assert figures["solver"]["winnable %"] + figures["solver"]["lost %"] == 100
    assert f"score {figures['players']['demo, score']['score']} ±" in summit(*words)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("solve mountain --deal 1 --seconds soon", "--seconds"),
        ("solve mountain --deal 1 --seconds nan", "--seconds"),
        ("solve mountain --deal 1 --seconds -1", "--seconds"),
        ("solve mountain --deal 1 7.1", "7.1"),
        ("solve pyramid --deck AS", "52"),
        ("demo montana --deal 1 --aim luck", "shuffles or moves"),
        ("deals mountain --rules gaps", "Its rules are original, open"),
        ("deals spider", "spider"),
        ("grade --each 0", "--each"),
        ("strength --demos -1", "negative"),
    ],
)
def test_bad_input_is_named(summit, words, complaint):
    assert complaint in summit(*words.split(), code=1)
