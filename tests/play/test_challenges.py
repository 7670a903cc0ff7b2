"""Challenges: both sides see the same two results, and the same verdict."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.attempt import Attempt
from game.games import challenge, par
from game.games.catalogue import GAMES, RULESETS
from game.games.challenge import Challenge
from game.ui.events import Link

from ..known import attempt_at, loss, win

NUMBER, LINE = win("pyramid")
PYRAMID = RULESETS["pyramid"]
LOST = loss("pyramid", NUMBER)
# Ann's link from release 3.0.0, for deal 617 given up after KD, 3D+TC and a draw.
OLD_LINK = "pyramid/617/vs/5mt0kqc3tp9ozxk"


@pytest.fixture
def share(monkeypatch):
    def link_from(seat, name="Ann"):
        links = []
        monkeypatch.setattr(seat.host, "share", lambda text, link: links.append(link))
        seat.choose("share")
        if seat.sheet:
            seat.answer("share", signature=name)
        return links[0]

    return link_from


@pytest.fixture
def friend(sit, another_device):
    def opening(link, device="friend"):
        with another_device(device):
            seat = sit(link)
        seat.stage.journal.choose(offered="pyramid montana")
        return seat

    return opening


def test_a_name_is_asked_for_at_the_first_share_only(sit, share):
    seat = sit(f"pyramid/{NUMBER}").rush(LINE)
    first = share(seat, " Zoë ")
    assert (share(seat, "not asked"), seat.stage.journal.champion(PYRAMID).name) == (first, "Zoë")


def test_a_friend_sees_the_score_to_beat_then_both_results_and_then_the_game(sit, friend, share):
    seat = friend(share(sit(f"pyramid/{NUMBER}").rush(LINE), "<i>Zoë 山").upper() + ").")
    assert all(words in seat.sheet_words for words in ("<i>Zoë 山 challenges you!", "28"))
    seat.answer("dismiss")
    assert "<i>Zoë 山: Score 28" in seat.words
    seat.rush(LOST)
    assert all(words in seat.words for words in ("They win the challenge.", "山: Score 28"))
    assert all(map(seat.app.scene.control, ("share", "next_game", "try-again")))
    seat.tap("rivalgame")
    for _ in LINE:
        seat.wait(2)
    assert (seat.app.scene.status, seat.summary.total.won) == ("won", 0)


def test_a_reply_meets_the_result_that_it_answers_and_not_a_later_one(sit, friend, share):
    sender = sit(f"pyramid/{NUMBER}").rush(LINE)
    seat = friend(share(sender))
    sender.choose("replay")
    sender.rush("d").choose("give_up", "confirm:give_up")
    seat.answer("dismiss")
    reply = share(seat.rush(LOST), "Bob")
    sender.send(Link(reply))
    assert all(words in sender.sheet_words for words in ("Bob has answered!", "You win"))
    sender.answer("dismiss")
    assert (sender.moves, "Send yours" in sender.words) == (LINE, False)
    assert ("You win" in sender.panel.note, "They win" in seat.panel.note) == (True, True)
    onlooker = friend(reply, "onlooker")
    assert "Ann wins the challenge." in onlooker.sheet_words
    onlooker.answer("dismiss")
    seat.send(Link(share(onlooker.rush(LINE), "Cy")))
    assert ("Cy has answered!" in seat.sheet_words, seat.moves) == (True, tuple(LOST))


@pytest.mark.parametrize("aid", ["With help", "With the Demo"])
def test_with_help_or_the_demo_neither_side_is_told_of_a_winner(sit, friend, share, aid):
    sender = sit(f"pyramid/{NUMBER}").rush(LOST)
    seat = friend(share(sender))
    seat.answer("dismiss")
    seat.mode.keep(seat.attempt.helped(by_demo=aid == "With the Demo"))
    sender.send(Link(share(seat.rush(LINE))))
    assert ("no winner" in seat.panel.note, "no winner" in sender.panel.note) == (True, True)
    assert aid in sender.sheet_words


def test_what_is_sent_from_practice_is_the_result(sit, share):
    seat = sit(f"pyramid/{NUMBER}").rush(LINE[:5])
    seat.choose("give_up", "confirm:give_up")
    result = share(seat)
    seat.keys("ctrl+z")
    assert share(seat.rush(LINE[5:])) == result


def test_a_lost_montana_is_set_beside_a_won_one_figure_for_figure(sit, friend, share):
    number, line = win("montana")
    seat = friend(share(sit(f"montana/{number}").rush(line)))
    seat.answer("dismiss")
    seat.rush("s").choose("give_up", "confirm:give_up")
    seat.rush([])
    assert seat.panel.figures[0].label == "Score"
    assert "Ann: Score 48 · Moves" in seat.words


def test_opening_ones_own_link_shows_ones_own_result(sit, share):
    seat = sit(f"pyramid/{NUMBER}").rush(LOST)
    seat.send(Link(share(seat)))
    assert (seat.sheet, seat.moves, seat.attempt.rival) == (None, tuple(LOST), "")


def test_time_breaks_a_tie_on_both_sides_or_on_neither(sit):
    game = attempt_at("pyramid", 617, ["KD", "3D+TC", "d"])._replace(given_up=True, millis=9000)
    assert par.against_rival(game, game._replace(millis=9001)) == par.AHEAD
    seat = sit(OLD_LINK)
    assert "Ann challenges you!" in seat.sheet_words
    reply, _answered = challenge.for_link("Bob", game._replace(rival=seat.attempt.rival))
    assert par.against_rival(game, challenge.faced_in(seat.attempt).attempt) == par.LEVEL
    quicker = game._replace(millis=1)
    assert par.against_rival(quicker, challenge.read(PYRAMID, 617, reply).attempt) == par.LEVEL


def test_full_width_digits_are_read_as_digits(sit):
    wide = OLD_LINK.translate({digit: digit + 0xFEE0 for digit in b"0123456789"})
    sit(wide).rush("d")
    assert (sit().moves, sit().attempt.rival) == (("d",), OLD_LINK.rpartition("/")[2])


@pytest.mark.parametrize(
    "damage",
    [lambda w: w[:-1], lambda w: "", lambda w: f"{w[:5]}!{w[6:]}", lambda w: f"{w}/re/{w[:-1]}"],
)
def test_a_damaged_challenge_opens_the_plain_deal_and_says_so(sit, damage):
    (word,) = challenge.for_link("Ann", attempt_at("pyramid", 617, "d")._replace(given_up=True))
    seat = sit(f"pyramid/617/vs/{damage(word)}")
    assert (seat.sheet.title, seat.attempt.deal) == ("That link is damaged", 617)
    assert not seat.attempt.rival


@pytest.mark.parametrize("extra", [1, -len(LINE) // 2], ids=["too many", "some left over"])
def test_a_word_that_misstates_its_number_of_moves_is_refused(extra):
    word = challenge.write(Challenge("", attempt_at("pyramid", NUMBER, LINE)))
    # The length is the second digit after the name's closing byte.
    forged = (int(word, 36) >> 24) + (2 * extra << 8)
    forged = forged << 24 | challenge._check(PYRAMID, NUMBER, forged, challenge._LATEST)
    spelt = "".join(challenge._DIGITS[forged // 36**place % 36] for place in range(99, -1, -1))
    assert challenge.read(PYRAMID, NUMBER, word).attempt.won
    assert challenge.read(PYRAMID, NUMBER, spelt) is None


@pytest.mark.parametrize("key", RULESETS)
@settings(max_examples=8)
@given(
    st.integers(1, 10**9),
    st.sampled_from(["", "Ann", "山" * 24, "🙂" * 24]),
    st.tuples(st.booleans(), st.booleans(), st.booleans(), st.integers(0, 10**8)),
)
def test_a_challenge_holds_the_whole_game_in_200_characters(key, deal, name, facts):
    rules, (demo, replay, is_reply, millis) = RULESETS[key], facts
    attempt = Attempt.begin(rules, deal, "random")
    attempt = attempt._replace(assisted=demo or replay, demo=demo, replay=replay, millis=millis)
    while move := GAMES[rules.game].guide().simple(attempt.state):
        attempt = attempt.play(move)
    word = challenge.write(Challenge(name, attempt, is_reply))
    read = challenge.read(rules, deal, word)
    assert (read[1:], name.startswith(read.name)) == ((attempt, is_reply), True)
    assert len(word) <= 200 and (read.name == name or len(word) > 190)
    assert challenge.read(rules, deal + 1, word) is None
