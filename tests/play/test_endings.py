"""What a finished game says and offers, the ladder of grades, and challenges."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.attempt import Attempt
from game.core.result import Result
from game.games import challenge, deals, par, schedule
from game.games.catalogue import GAMES, RULESETS
from game.ui.events import Installation, Link

from ..known import loss, win

NUMBER, LINE = win("pyramid")
PYRAMID = RULESETS["pyramid"]


def finish(seat, moves):
    """Quicker than taps, which other tests make."""
    for move in moves:
        seat.stage.mode.play(move)
    seat.send(Installation(*seat.stage.installation))
    seat.think()
    seat.wait(3)
    seat.wait(3)
    return seat


def win_the_deal(seat):
    return finish(seat, deals.line(seat.stage.attempt.rules, seat.stage.attempt.deal))


def buttons(seat):
    return [(tool.name, tool.label) for tool in seat.panel.tools]


def shared_link(seat, monkeypatch):
    links = []
    monkeypatch.setattr(seat.host, "share", lambda text, link: links.append(link))
    seat.tap("share")
    return links[0]


def test_a_win_stays_on_the_table_with_its_score_and_two_buttons(sit):
    seat = finish(sit(f"pyramid/{NUMBER}"), LINE)
    assert (seat.sheet, seat.panel.glad) == (None, True)
    assert buttons(seat) == [("share", "Share"), ("next_game", "Next game")]
    assert all(
        words in seat.words for words in ("You cleared the pyramid!", "Score 28", "first win")
    )


def test_a_result_is_set_beside_the_players_own_best(sit):
    seat = sit("mountain/4")
    for number, line in (win("mountain"), win("mountain"), win("mountain", 1)):
        seat.send(Link(f"mountain/{number}"))
        earlier, score = seat.summary.total.best, finish(seat, line).app.scene.score
        said = "A new best!" if score > earlier else f"Your best is {earlier}."
        said = "first win" if not earlier else "equalled your best" if score == earlier else said
        assert said in seat.panel.note


def test_the_guide_is_mentioned_only_when_it_is_matched_or_beaten(sit):
    seat, seen, introduced = sit(), [], 0
    for nth in range(12):
        number, line = win("mountain", nth)
        seat.send(Link(f"mountain/{number}"))
        finish(seat, line if nth % 2 else loss("mountain", number))
        level = seat.app.scene.score >= deals.pars(RULESETS["mountain"], number)["score"].score
        assert ("guide" in seat.panel.note) == level
        seen.append(level)
        introduced += "computer player" in seat.panel.note
    assert (seen.count(True) > 1, seen.count(False) > 1, introduced) == (True, True, 1)


def test_in_montana_either_of_the_guides_results_may_be_matched():
    rules, number = RULESETS["montana"], win("montana")[0]
    shuffles, moves = (deals.pars(rules, number)[aim] for aim in ("shuffles", "moves"))
    results = Result(True, 48, 999, shuffles.shuffles), Result(True, 48, moves.moves - 1, 15)
    standings = [par.against_guide(rules, number, r) for r in (*results, Result(True, 48, 999, 15))]
    assert standings == [par.LEVEL, par.AHEAD, par.BEHIND]


def test_a_name_is_asked_for_a_first_place_and_only_if_none_is_known(sit):
    seat = finish(sit("pyramid/2"), loss("pyramid", 2))
    assert not seat.app.scene.control("champion")
    seat.send(Link(f"pyramid/{NUMBER}"))
    finish(seat, LINE).tap("champion")
    seat.answer("dismiss", name=" <b>Ann ")
    assert (seat.stage.journal.champion(PYRAMID).name, seat.sheet) == ("<b>Ann", None)
    seat.send(Link("mountain/{}".format(win("mountain")[0])))
    assert not win_the_deal(seat).app.scene.control("champion")


def test_there_is_one_high_whatever_the_kind_of_deal(sit):
    seat = sit("mountain")
    score = win_the_deal(seat).app.scene.score
    seat.send(Link(f"mountain/{schedule.leg(RULESETS['mountain'], date.today()).deal}"))
    assert (seat.stage.attempt.kind, f"High {score}" in seat.words) == ("daily", True)


def test_after_undo_and_redo_a_loss_tells_the_truth(sit):
    seat = finish(sit("pyramid/2"), loss("pyramid", 2))
    before = seat.panel
    seat.tap("undo")
    seat.tap("redo")
    assert finish(seat, []).panel == before


def test_a_game_that_is_given_up_twice_shows_its_one_score(sit):
    seat = sit(f"pyramid/{NUMBER}")
    score = finish(seat, LINE[:20]).app.scene.score
    seat.choose("give_up", "confirm:give_up")
    seat.keys(*["ctrl+z"] * 9)
    seat.choose("give_up")
    assert "count as lost" not in seat.sheet_words
    seat.answer("confirm:give_up")
    assert (seat.app.scene.score < score, seat.panel.figures[0].value) == (True, str(score))


def test_a_loss_that_could_have_been_a_win_leads_to_trying_again(sit):
    seat = finish(sit(f"pyramid/{NUMBER}"), loss("pyramid", NUMBER))
    assert [(tool.name, tool.urgent) for tool in seat.panel.tools][1] == ("try-again", True)
    assert len(list(sit().stage.journal.second_tries())) == 1


@pytest.mark.parametrize("game", ["mountain", "pyramid"])
def test_the_ladder_goes_from_a_sure_win_to_real_choices_and_then_up_a_grade(sit, game):
    seat, climbed = sit(game), []
    for _ in range(4):
        attempt = seat.stage.attempt
        sure = deals.casual_rate(attempt.rules, attempt.deal) == 100
        climbed.append((attempt.kind, sure, buttons(win_the_deal(seat))[1][1]))
        seat.tap("next_game")
    assert climbed == [
        ("easy", True, "Next game"),
        ("easy", False, "Next game"),
        ("easy", False, "Try Medium"),
        ("medium", False, "Next game"),
    ]


@pytest.mark.parametrize(
    ("days", "right_deal", "daily"),
    [(0, True, True), (-3, True, True), (0, False, False), (2, True, False), (30, True, False)],
)
def test_a_link_is_a_daily_only_for_that_days_deal_once_the_day_has_begun(
    sit, days, right_deal, daily
):
    day = date.today() + timedelta(days)
    deal = schedule.leg(PYRAMID, day).deal if right_deal else 2
    attempt = sit(f"pyramid/{deal}/{day}").stage.attempt
    assert (attempt.deal, attempt.day) == (deal, str(day) if daily else "")


def test_on_an_iphone_installing_is_offered_after_the_first_finished_game_and_once(sit):
    seat = sit("pyramid/2")
    seat.send(Installation(install="ios"))
    assert not seat.app.scene.control("install")
    assert "Safari erases" in finish(seat, loss("pyramid", 2)).words
    seat.tap("install")
    assert seat.sheet.buttons[-1].action == "export"
    seat.answer("dismiss")
    assert "Safari" not in seat.words


def test_a_friend_sees_the_score_to_beat_then_both_results_and_then_the_game(
    sit, another_device, monkeypatch
):
    sender = sit(f"pyramid/{NUMBER}")
    sender.stage.journal.choose(name="<i>Zoë 山")
    link = shared_link(finish(sender, LINE), monkeypatch)
    with another_device():
        friend = sit(link.upper() + ").")
        assert all(words in friend.sheet_words for words in ("<i>Zoë 山 challenges you!", "28"))
        friend.answer("dismiss")
        friend.stage.journal.choose(offered="pyramid")
        assert "<i>Zoë 山: Score 28" in sit().words
        friend.play(line := loss("pyramid", NUMBER)[:1])
        assert not friend.app.scene.control("rival")
        friend = finish(sit(), loss("pyramid", NUMBER)[len(line) :])
    assert "They win the challenge. <i>Zoë 山: Score 28" in friend.panel.note
    reply = shared_link(friend, monkeypatch)
    friend.tap("rival")
    for _ in LINE:
        friend.wait(2)
    assert (friend.app.scene.status, friend.summary.total.won) == ("won", 0)
    sender.tap("new")
    sender.answer("number")
    sender.answer("go", deal=f"Not won · #{NUMBER} https://example.org/#{reply}\n")
    assert "A friend challenges you!" in sender.sheet_words
    assert "You win the challenge!" in sender.panel.note


@pytest.mark.parametrize(
    "damage", [lambda w: w[:-1], lambda w: "", lambda w: f"{w[:5]}!{w[6:]}", lambda w: w * 99]
)
def test_a_damaged_challenge_opens_the_plain_deal_and_says_so(sit, damage):
    attempt = Attempt.begin(PYRAMID, 617, "random").play("KD")._replace(given_up=True)
    seat = sit(f"pyramid/617/vs/{damage(challenge.write('Ann', attempt))}")
    assert (seat.sheet.title, seat.stage.attempt.deal) == ("That link is damaged", 617)
    assert not seat.stage.attempt.rival


@pytest.mark.parametrize("key", RULESETS)
@settings(max_examples=8)
@given(st.integers(1, 10**9), st.sampled_from(["", "Ann", "山" * 24, "🙂" * 24]), st.booleans())
def test_a_challenge_holds_the_whole_game_in_200_characters(key, deal, name, assisted):
    rules = RULESETS[key]
    attempt = Attempt.begin(rules, deal, "random")._replace(assisted=assisted)
    while move := GAMES[rules.game].guide().simple(attempt.state):
        attempt = attempt.play(move)
    word = challenge.write(name, attempt)
    read = challenge.read(rules, deal, word)
    assert (read.attempt, name.startswith(read.name), len(word) <= 200) == (attempt, True, True)
    assert read.name == name or len(word) > 190
    assert challenge.read(rules, deal + 1, word) is None
