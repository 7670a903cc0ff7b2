import hashlib

import pytest

from game.core.cards import (
    CARDS,
    LAST_DEAL,
    PACK,
    InputError,
    read_cards,
    read_deal_number,
    read_deck,
    shuffled,
)

DECK = " ".join(map(str, shuffled(1)))


@pytest.mark.parametrize(
    ("number", "first"), [(1, "JD 2D 9H JC 5D 7H 7C 5H"), (617, "7D AD 5C 3S 5S 8C 2D AH")]
)
def test_deals_use_the_freecell_numbering(number, first):
    assert shuffled(number)[:8] == read_cards(first)


def test_a_deal_numbers_cards_never_change():
    decks = " ".join(str(c) for n in (*range(1, 1001), LAST_DEAL) for c in shuffled(n))
    assert hashlib.sha256(decks.encode()).hexdigest()[:16] == "c1a682fc8525546c"


def test_the_last_deal_is_a_whole_pack():
    assert sorted(shuffled(LAST_DEAL)) == sorted(PACK)


def test_players_see_ten_and_never_t():
    assert (CARDS["TH"].numeral, CARDS["TH"].name) == ("10", "10 of hearts")


@pytest.mark.parametrize(
    "typed",
    [
        DECK.lower(),
        DECK.replace("T", "10"),
        DECK.translate(str.maketrans("CDHS", "♣♦♥♠")),
        DECK.replace("H", "♥\ufe0f"),
        DECK.replace(" ", ", "),
        "\ufeff " + DECK.replace(" ", "\r\n") + ",\n",
    ],
)
def test_a_deck_reads_the_same_however_it_is_typed(typed):
    assert read_deck(typed) == (0, shuffled(1))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (DECK.replace("JD", "1X"), "“1X” is not a card"),
        (DECK.replace("JD", "2D"), "2D is repeated, JD is missing"),
        (DECK[3:], "has 51: JD is missing"),
        ("", "has 0"),
    ],
)
def test_a_bad_deck_is_refused_by_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_deck(typed)


@pytest.mark.parametrize(
    "typed", ["1617", " 1617\n", "#1617", "1,617", "1 617", "01617", "１６１７"]
)
def test_a_deal_number_reads_the_same_however_it_is_typed(typed):
    assert read_deal_number(typed) == 1617


@pytest.mark.parametrize("typed", ["", "0", "-1", "2147483648", "6.17", "6,17", "1e3", "9" * 5000])
def test_a_bad_deal_number_is_told_the_range(typed):
    with pytest.raises(InputError, match="1 to 2,147,483,647"):
        read_deal_number(typed)
