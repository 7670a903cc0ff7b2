import pytest

from game.core.cards import PACK, read_cards
from game.core.state import Refused
from game.games.mountain.rules import NAMES, Mountain, Parameters, fit
from game.ui.help import stacked


def dealt(first):
    return Parameters().start(stacked(first))


@pytest.mark.parametrize(
    ("cards", "way"),
    [
        ("7C 2C JC", "one suit"),
        ("7C 7S 7D", "one rank"),
        ("7C 6H 5S", "a run"),
        ("6C 7H 5S", "a run"),
        ("5C 7H 6S", "a run"),
        ("3C AH 2S", "a run"),
        ("7C 7D TC", "suit and rank"),
        ("7C TC 7D", "suit and rank"),
        ("AD 7S QH", "an ace"),
        ("QC KH AS", None),
        ("2C KH AS", None),
        ("9D AC AS", None),
        ("7C 7D TH", None),
    ],
)
def test_the_five_ways_to_fit(cards, way):
    assert fit(*read_cards(cards)) == way


def test_only_six_cards_fit_on_the_seven_of_spades_and_the_queen_of_hearts():
    supports = read_cards("7S QH")
    fitting = {card for card in PACK if card not in supports and fit(card, *supports)}
    assert fitting == set(read_cards("7H QS AC AD AH AS"))


def test_the_deal():
    state = dealt("2C 3C 4C 5C 6C 7C 8C 9C")
    assert state.slots[:7] == read_cards("2C 3C 4C 5C 6C 7C 8C")
    assert (state.count, len(state.stock), state.score, state.legal) == (7, 45, 0, ("d",))
    assert state.play("d").waste == read_cards("9C")


def test_an_uncovered_card_can_be_played_and_on_any_level():
    state = dealt("2C 3C 4C 5H 9D JS KH  TC JC QC").after(["d", "d", "d", "2.1", "2.2", "3.1"])
    assert (state.score, state.count, state.waste) == (4, 10, ())


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("2.1", "waste is empty"),
        ("d 3.1", "two cards under it"),
        ("d 2.5", "10 of clubs does not fit on the 9 of diamonds and the queen of hearts"),
        ("d 2.1 d 2.1", "placed card stays"),
        ("d 2.7", "no slot 2.7"),
        ("up", "A Mountain move is"),
    ],
)
def test_a_refusal_gives_its_reason(moves, reason):
    with pytest.raises(Refused, match=reason):
        dealt("2C 3C 4C 5H 9D QH KH  TC JC").after(moves.split())


def one_card_short(stock):
    """A full mountain but for the peak, with an ace on the waste."""
    return Mountain((*PACK[4:31], None), PACK[31 : 31 + stock], PACK[:1])


def test_levels_score_1_2_3_4_5_and_7_and_only_a_win_scores_the_stock():
    state = one_card_short(stock=10)
    assert state.score == 6 * 1 + 5 * 2 + 4 * 3 + 3 * 4 + 2 * 5
    won = state.play(NAMES[-1])
    assert (won.status, won.score, won.legal) == ("won", state.score + 7 + 10, ())


def test_a_perfect_climb_is_capped_at_80():
    won = Mountain((*PACK[4:31], None), PACK[:24], PACK[:1]).play("7.1")
    assert won.score == 80


def test_there_is_one_pass_and_the_game_lasts_while_the_top_card_fits():
    base = dealt("2C 5D 8H JS 2D 5H 8S").slots
    last_fits = Mountain(base, (), read_cards("KC AC"))
    assert last_fits.status == "playing"
    with pytest.raises(Refused, match="stock is empty"):
        last_fits.play("d")
    over = last_fits.play("2.1")
    assert (over.status, over.score) == ("over", 1)
