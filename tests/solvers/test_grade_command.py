import pytest

from game.commands.cli import main
from game.commands.listing import Listing
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.search.grading import sift

PYRAMID = RULESETS["pyramid"]


def grade(folder, *words):
    return main(["grade", "--folder", str(folder), *map(str, words)])


def shipped(rules, each):
    listing = Listing(deals.FOLDER, rules).load()
    return {deal.number: deal for name in deals.GRADES for deal in listing.of_grade(name)[:each]}


def write(folder, rules, entries):
    listing = Listing(folder, rules)
    listing.add(entries)
    listing.save()


def test_it_carries_on_where_it_stopped_and_makes_the_shipped_list(tmp_path):
    """With Numba. The weekly workflow makes every list again."""
    *found, _hard = shipped(PYRAMID, 1).values()
    write(tmp_path, PYRAMID, found)
    assert grade(tmp_path, "Pyramid", "--rules", "Original", "--each", 1, "--cores", 1) == 0
    assert Listing(tmp_path, PYRAMID).load().deals == shipped(PYRAMID, 1)


def test_plain_python_sifts_as_the_compiled_code_did():
    model, deal = GAMES["mountain"].model(), list(shipped(RULESETS["mountain"], 1).values())[-1]
    numbers = range(deal.number - 50, deal.number + 1)
    assert sift(model, model.bands["hard"], numbers, lambda plain: plain) == [
        (deal.number, *deal.rates)
    ]


def test_a_check_names_each_deal_that_hints_lose(tmp_path, capsys):
    right = list(shipped(PYRAMID, 1).values())
    for listed, status in ((right, 0), ([*right, right[0]._replace(number=1)], 1)):
        write(tmp_path, PYRAMID, listed)
        assert grade(tmp_path, "pyramid", "--rules", "original", "--check", "--cores", 1) == status
    assert "Hints lose these deals of pyramid: [1]." in capsys.readouterr().err


def test_playing_again_mends_a_par_and_drops_a_deal_that_the_guide_loses(tmp_path):
    right = shipped(PYRAMID, 1)
    wrong = [
        deal._replace(pars={"score": deal.pars["score"]._replace(moves=1)})
        for deal in right.values()
    ]
    write(tmp_path, PYRAMID, [*wrong, wrong[0]._replace(number=1)])
    assert grade(tmp_path, "pyramid", "--rules", "original", "--each", 1, "--again") == 0
    assert Listing(tmp_path, PYRAMID).load().deals == right


def test_a_house_rule_keeps_its_list(tmp_path, capsys):
    rules = RULESETS["pyramid.three-pass"]
    write(tmp_path, rules, shipped(rules, 1).values())
    assert grade(tmp_path, "--rules", "three-pass", "--afresh") == 1
    assert "keeps its list" in capsys.readouterr().err
    assert grade(tmp_path, "--rules", "three-pass", "--afresh", "--again", "--cores", 1) == 0
    assert Listing(tmp_path, rules).load().deals == shipped(rules, 1)


@pytest.mark.parametrize("row", ["7 easy", "7 simple 80", "7 easy 80 score=28", "8 easy 80"])
def test_a_damaged_list_is_named_and_left_alone(tmp_path, capsys, row):
    index = tmp_path / "pyramid.txt"
    index.write_text(row)
    (tmp_path / "pyramid.lines.txt").write_text("7 d")
    assert grade(tmp_path, "pyramid", "--each", 1) == 1
    assert "--afresh" in capsys.readouterr().err
    assert index.read_text() == row


@pytest.mark.parametrize(
    ("words", "complaint"),
    [("--cores 0", "--cores"), ("--rules golf", "golf"), ("pyramid --rules open", "three-pass")],
)
def test_bad_input_is_named(tmp_path, capsys, words, complaint):
    assert grade(tmp_path, *words.split()) == 1
    assert complaint in capsys.readouterr().err


def test_a_folder_that_is_a_file_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert grade(tmp_path / "file", "pyramid") == 1
    assert "Cannot keep" in capsys.readouterr().err
