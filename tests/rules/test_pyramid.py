import pytest

from game.core.cards import read_cards
from game.core.state import Refused
from game.games.pyramid.rules import Parameters, Pyramid
from game.ui.help import stacked

ROWS = "5D  TS 3C  8H QC 4S  JD 7C KS 9S  3H 8C 5H TD 6C  QS 2S 9C JS 4D 8D  KH AH 7S 6H QD JH 2C"


def dealt(stock=""):
    return Parameters().start(stacked(f"{ROWS} {stock}"))


def test_only_the_bottom_row_is_in_play_at_first():
    state = dealt()
    assert state.in_play == read_cards("KH AH 7S 6H QD JH 2C")
    assert len(state.stock) == 24
    assert set(state.legal) == {"d", "KH", "6H+7S", "AH+QD", "2C+JH"}


def test_a_pair_is_read_in_either_order():
    assert dealt().play("7s + 6♥") == dealt().play("6H+7S")


def test_the_score_counts_only_pyramid_cards():
    assert dealt("AC KC").after(["d", "d", "KC"]).score == 0
    assert dealt("AC KC").after(["d", "d", "KC", "AC+QD"]).score == 1


def test_a_queen_cannot_pair_with_the_ace_that_alone_covers_it():
    with pytest.raises(Refused, match="queen of spades is covered by the ace of hearts\\."):
        dealt().after(["KH", "AH+QS"])


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("AC+QD", "has not been drawn"),
        ("d d AC+QD", "buried"),
        ("7S+JH", "make 18, not 13"),
        ("7S", "Only a king goes alone"),
        ("KH KH", "already discarded"),
        ("KS", "covered by the 5 of hearts and the 10 of diamonds"),
        ("d " * 25, "stock is empty"),
        ("AH+QD+KH", "A Pyramid move is"),
    ],
)
def test_a_refusal_gives_its_reason(moves, reason):
    with pytest.raises(Refused, match=reason):
        dealt("AC KC").after(moves.split())


def test_clearing_the_pyramid_wins_whatever_is_left():
    state = Pyramid((*read_cards("KS"), *[None] * 27), read_cards("2C"), read_cards("3C")).play(
        "KS"
    )
    assert (state.status, state.score, state.legal) == ("won", 28, ())


def test_it_is_over_with_no_move_and_no_draw():
    state = Pyramid((*read_cards("QS"), *[None] * 27), read_cards("2C"))
    assert (state.status, state.play("d").status) == ("playing", "over")
