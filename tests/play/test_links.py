"""Links, as they are written and as they arrive."""

from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.attempt import Attempt, Daily
from game.core.cards import LAST_DEAL, InputError
from game.games.catalogue import GAMES, RULESETS
from game.play.links import Address, link_to, read_link

PYRAMID = GAMES["pyramid"]
TAILS = [
    *("", ".", ",", "!", "?", ")", ").", "…", ">", "”", "*", "_", "/", "/.", " ", "\r\n", "\u200b"),
    *(" try this one", ", 100 points", " 100 points", ".Try it", " - so hard", "。", "看看", "🙂"),
    *("?utm_source=chat", "&fbclid=IwAR0/7", "/?s=09", "#mountain/1", "%20"),
]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
@pytest.mark.parametrize("day", [None, date(2027, 1, 30)])
@pytest.mark.parametrize("word", [None, "9a0z"])
def test_a_link_reads_the_same_whatever_a_chat_puts_after_it(rules, day, word):
    link = link_to(Attempt.begin(rules, 621, "random", day and Daily(day, "easy")), word)
    for tail in TAILS:
        assert read_link(link + tail) == Address(GAMES[rules.game], rules, 621, day, word), tail


def test_links_are_spelt_as_documented():
    attempt = Attempt.begin(PYRAMID.original, 617, "random")
    assert link_to(attempt) == "pyramid/617"
    daily = attempt._replace(daily=Daily(date(2027, 1, 30), "easy"))
    assert link_to(daily, "9a", "7b") == "pyramid/617/2027-01-30/vs/9a/re/7b"
    assert read_link("pyramid/617/VS/9A/RE/7B.")[-3:] == ("9a", "7b", None)
    assert read_link("Pyramid/Puzzle/12.") == Address(PYRAMID, puzzle=12)


@pytest.mark.parametrize(
    "text",
    [
        *("#Pyramid/1351/", " PYRAMID / 1351", "pyramid/#1351", "/pyramid/1,351.", "pyramid/1 351"),
        *("\ufeffpyramid.original/1351", "<https://example.org/play/?ref=a#pyramid/1351>"),
        *("x.org/s/#pyramid/1351", "look:https://x.org/#pyramid/1351", "#pyramid%2F1351"),
        *(
            "mountain.org/#pyramid/1351",
            "Easy #617\nhttps://x.org/#pyramid/1351",
            "pyramid/１３５１",
        ),
    ],
)
def test_an_address_reads_the_same_however_it_is_typed(text):
    assert read_link(text) == Address(PYRAMID, PYRAMID.original, 1351)


def test_the_deal_and_the_game_may_be_left_out():
    for text in ("pyramid", "pyramid.", "pyramid/", "pyramid?utm_source=chat", "pyramid is fun"):
        assert read_link(text) == Address(PYRAMID)
    for text in ("", "#", " / ", "_=_", "?utm_source=chat", "https://example.org/play/"):
        assert read_link(text) == Address()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("chess/1", "no game called “chess”"),
        ("pyramid.five-pass/1", "no rules called “five-pass”"),
        ("pyramid/0", "“0” is not a deal number"),
        ("pyramid/-5", "“-5” is not a deal number"),
        ("pyramid/61x7", "“61x7” is not a deal number"),
        ("pyramid/1.35", "“1.35” is not a deal number"),
        (f"pyramid/{LAST_DEAL + 1}", "is not a deal number"),
        ("pyramid/1/2027-02-30", "“2027-02-30” is not a date"),
        ("pyramid/1/2", "“2” is not a date"),
    ],
)
def test_a_slip_inside_an_address_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_link(text)


@given(st.text() | st.from_regex(r"#?(mountain|Pyramid)[./]?[-%\w ,/]{0,20}", fullmatch=True))
def test_any_text_is_read_or_refused(text):
    with suppress(InputError):
        game, rules, deal, *_ = read_link(text)
        assert rules is None or rules.game == game.id
        assert deal is None or (rules and 1 <= deal <= LAST_DEAL)
