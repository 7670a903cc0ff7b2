import json

import pytest

from game.commands.cli import main


def test_strength_finds_the_game_that_has_the_rules(capsys):
    words = "strength --rules Three-Pass --demos 0 --hints 0 --solves 6 --json"
    assert main(words.split()) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["game"], figures["rules"]) == ("pyramid", "three-pass")
    assert figures["solver"]["winnable %"] >= 50  # one pass wins about one deal in 25


@pytest.mark.parametrize("words", ["--rules golf", "mountain --rules gaps"])
def test_rules_that_do_not_exist_are_named(words, capsys):
    assert main(["strength", *words.split()]) == 1
    assert words.split()[-1] in capsys.readouterr().err


def test_solve_answers_for_the_rules_that_it_is_given(capsys):
    def verdict(*words):
        assert main(["solve", "pyramid", "--deal", "1", "--json", *words]) == 0
        return json.loads(capsys.readouterr().out)["verdict"]

    assert (verdict(), verdict("--rules", "three-pass")) == ("lost", "winnable")
