import pytest

from game.core.cards import CARDS, numbered, read_deck, shuffled
from game.core.state import Refused
from game.games.montana.rules import Montana, Parameters

RUN = "23456789TJQK"


def board(*rows, shuffles=0):
    """Rows of cards and _ for gaps. A lone suit stands for that suit from 2 to king, and a gap."""
    rows = [" ".join(r + row for r in RUN) + " _" if len(row) == 1 else row for row in rows]
    places = tuple(CARDS.get(word) for row in rows for word in row.split())
    assert len(places) == 52
    return Montana(places, 1, shuffles=shuffles)


def test_the_deal_leaves_gaps_for_the_aces():
    state = Parameters().start(numbered(617))
    assert state.places == tuple(None if card.rank == 1 else card for card in shuffled(617))


def test_a_gap_takes_only_the_next_card_of_the_suit_on_its_left():
    state = board("2H 3H 4H 5H 6H 7H _ 9H TH JH QH KH 8H", "C", "D", "S")
    assert (state.legal, state.score) == (("8H", "s"), 42)
    with pytest.raises(Refused, match="9 of hearts needs a gap straight after the 8 of hearts"):
        state.play("9H")
    won = state.play("8H")
    assert (won.status, won.score, won.moves, won.legal) == ("won", 48, 1, ())


def test_nothing_follows_a_king_or_a_gap():
    state = board(
        "3H 2H 4H 5H 6H 7H 8H 9H TH JH KH _ _", "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC QH", "D", "S"
    )
    assert state.legal == ("s",)
    assert "a king" in state.why_not_in(11)
    assert "another gap" in state.why_not_in(12)
    assert state.stuck


def test_the_first_column_takes_any_two_even_one_that_is_home():
    state = board("_ 3H 4H 5H 6H 7H 8H 9H TH JH QH KH 2H", "C", "D", "S")
    assert state.legal == ("2C:1", "2D:1", "2H:1", "2S:1", "s")
    assert state.play("2C:1").score == 25
    assert state.play("2h:1").status == "won"
    with pytest.raises(Refused, match="Row 2 does not start with a gap"):
        state.play("2H:2")


def test_a_row_may_not_wrap_round_to_the_next():
    state = board(
        "2H 3H 4H 5H 6H 7H 8H 9H TH JH KH _ QH", "_ 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2C", "D", "S"
    )
    assert "KH" not in state.legal


def test_a_run_is_home_only_behind_a_two_in_the_first_column():
    assert board("_ 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", "C", "D", "S").score == 36


@pytest.mark.parametrize("deal", [numbered(26151), read_deck(" ".join(map(str, shuffled(26151))))])
def test_a_shuffle_keeps_home_cards_and_deals_the_rest_in_its_seeds_order(deal):
    state = Parameters().start(deal).after(["8C", "2C:4", "3C"])
    for k in (1, 2):
        after = state.play("s")
        home = {state.places[place] for place in state.home}
        order = [c for c in shuffled((deal.number + 1000003 * k) % 2**31) if c not in home]
        assert all(after.places[place] == state.places[place] for place in state.home)
        rest = [card for place, card in enumerate(after.places) if place not in state.home]
        assert rest == [None if card.rank == 1 else card for card in order]
        assert (after.moves, after.shuffles) == (3, k)
        state = after


def test_there_are_fifteen_shuffles():
    state = Parameters().start(numbered(1)).after("s" * 15)
    with pytest.raises(Refused, match="All 15 shuffles"):
        state.play("s")


def test_it_is_over_only_with_no_move_and_no_shuffle():
    rows = "3H 2H 4H 5H 6H 7H 8H 9H TH JH QH KH _", "C", "D", "S"
    assert board(*rows, shuffles=14).status == "playing"
    assert board(*rows, shuffles=15).status == "over"


def test_wherever_a_home_two_can_move_so_can_one_that_is_not_home():
    for number in range(1, 200):
        state = Parameters().start(numbered(number))
        while twos := [move for move in state.legal if move.startswith("2")]:
            away = [move for move in twos if state.ends(move)[0] not in state.home]
            state = state.play(away[0])
        assert all(state.places[first] for first in range(0, 52, 13))
