from dataclasses import replace

import pytest

from game.core.cards import numbered, read_cards
from game.core.state import Refused
from game.games.catalogue import RULESETS
from game.games.montana.rules import COLUMNS

from ..known import cases


def start(key, number=1):
    return RULESETS[key].start(numbered(number))


def three_pass(stock, waste="", turns=0):
    """A pyramid of which only the 6 of hearts is left."""
    return replace(
        start("pyramid.three-pass"),
        places=(*read_cards("6H"), *[None] * 27),
        stock=read_cards(stock),
        waste=read_cards(waste),
        turns=turns,
    )


@pytest.mark.parametrize("case", cases("house-rules"), ids=lambda case: case["rules"])
def test_worked_games_end_as_they_should(case):
    end = start(f"{case['game']}.{case['rules']}", case["deal"]).after(case["line"].split())
    assert (end.score, end.status) == (case["score"], case["status"])


@pytest.mark.parametrize(("key", "count"), [("montana.addiction", 3), ("montana.gaps", 2)])
def test_the_shuffles_run_out(key, count):
    with pytest.raises(Refused, match=f"All {count} shuffles are used"):
        start(key).after("s" * count).play("s")


def test_a_shuffle_in_gaps_leaves_a_gap_after_each_home_run():
    before = start("montana.gaps", 26151).after(["8C", "2C:4", "3C"])
    after = before.play("s")
    assert before.score == 2 and after.home == before.home
    assert list(after.gaps) == [0, COLUMNS, 2 * COLUMNS, 3 * COLUMNS + 2]


def test_the_stocks_top_pairs_with_the_pyramid_and_the_waste_or_goes_alone():
    assert set(three_pass("7C 7D", "6S").legal) == {"d", "6H+7C", "6S+7C"}
    assert three_pass("KC 2D").play("KC").stock == read_cards("2D")


def test_a_turn_keeps_the_order_and_is_allowed_twice():
    state = three_pass("2C 3C").after("ddR")
    assert (state.stock, state.waste) == (read_cards("2C 3C"), ())
    assert state.after("ddrdd").status == "over"


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (three_pass("2C", "3C"), "r", "only when the stock is empty"),
        (three_pass("", "3C"), "d", "turn the waste over"),
        (three_pass("", "7C", turns=2), "d", "last pass"),
        (three_pass("2C", "3C", turns=2), "r", "last pass"),
        (replace(start("pyramid.three-pass", 617), stock=()), "r", "both empty"),
        (three_pass("2C 7C"), "6H+7C", "7 of clubs is face down"),
        (start("pyramid"), "r", "^Under these rules the waste is never"),
    ],
)
def test_a_refusal_is_true_of_the_rules_in_use(state, move, reason):
    with pytest.raises(Refused, match=reason):
        state.play(move)


@pytest.mark.parametrize(
    ("state", "move", "reveals"),
    [
        (start("mountain"), "d", True),
        (start("mountain.open"), "d", False),
        (start("montana.gaps"), "s", True),
        (start("montana", 617), "8D", False),
        (start("pyramid"), "d", True),
        (start("pyramid", 617), "KD", False),
        (three_pass("2C 3C"), "d", True),
        (three_pass("2C"), "d", False),
        (three_pass("", "2C"), "r", True),
        (three_pass("KC 3C"), "KC", True),
        (three_pass("9C 3C", "4C"), "4C+9C", True),
        (three_pass("2C 3C", "KC"), "KC", False),
    ],
)
def test_a_move_reveals_when_it_turns_up_a_card(state, move, reveals):
    assert move in state.legal
    assert state.reveals(move) == reveals
