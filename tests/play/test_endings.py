"""What a finished game says and offers, and the ladder of grades."""

from datetime import date, timedelta

import pytest

from game.core.cards import numbered
from game.core.result import Result
from game.games import deals, par, schedule
from game.games.catalogue import RULESETS
from game.sheets import results
from game.ui.events import Installation, Link

from ..known import careless, loss, win

NUMBER, LINE = win("pyramid")
PYRAMID = RULESETS["pyramid"]


def win_the_deal(seat):
    return seat.rush(deals.line(seat.attempt.rules, seat.attempt.deal))


def buttons(seat):
    return [(tool.name, tool.label) for tool in seat.panel.tools]


def test_a_win_stays_on_the_table_with_its_score_and_two_buttons(sit):
    seat = sit(f"pyramid/{NUMBER}").rush(LINE)
    assert (seat.sheet, seat.panel.glad) == (None, True)
    assert buttons(seat) == [("share", "Share"), ("next_game", "Next game")]
    assert all(
        words in seat.words for words in ("You cleared the pyramid!", "Score 28", "first win")
    )


def test_a_result_is_set_beside_the_players_own_best(sit):
    seat = sit("mountain/4")
    for number, line in (win("mountain"), win("mountain"), win("mountain", 1)):
        seat.send(Link(f"mountain/{number}"))
        earlier, score = seat.summary.total.best, seat.rush(line).app.scene.score
        said = "A new best!" if score > earlier else f"Your best is {earlier}."
        said = "first win" if not earlier else "equalled your best" if score == earlier else said
        assert said in seat.panel.note


def test_the_guide_is_mentioned_only_when_it_is_matched_or_beaten(sit):
    seat, seen = sit(), []
    for nth in range(12):
        number, line = win("mountain", nth)
        seat.send(Link(f"mountain/{number}"))
        seat.rush(line if nth % 2 else loss("mountain", number))
        level = seat.app.scene.score >= deals.pars(RULESETS["mountain"], number)["score"].score
        assert ("our computer player" in seat.panel.note) == level
        seen.append(level)
    assert (seen.count(True) > 1, seen.count(False) > 1) == (True, True)


def test_in_montana_either_of_the_guides_results_may_be_matched():
    rules, number = RULESETS["montana"], win("montana")[0]
    shuffles, moves = (deals.pars(rules, number)[aim] for aim in ("shuffles", "moves"))
    ends = Result(True, 48, 999, shuffles.shuffles), Result(True, 48, moves.moves - 1, 15)
    standings = [par.against_guide(rules, number, r) for r in (*ends, Result(True, 48, 999, 15))]
    assert standings == [par.LEVEL, par.AHEAD, par.BEHIND]


def test_a_name_is_asked_for_when_a_standing_first_place_is_beaten_and_only_once(sit):
    seat = sit(f"pyramid/{NUMBER}").rush(LINE)
    assert not seat.app.scene.control("champion")
    seat.send(Link("mountain/2"))
    assert not seat.rush(careless("mountain", 2)).app.scene.control("champion")
    seat.send(Link("mountain/{}".format(win("mountain")[0])))
    win_the_deal(seat).tap("champion")
    seat.answer("dismiss", signature=" <b>Ann ")
    assert (seat.stage.journal.champion(RULESETS["mountain"]).name, seat.sheet) == ("<b>Ann", None)
    assert not seat.app.scene.control("champion")


def test_there_is_one_high_whatever_the_kind_of_deal(sit):
    seat = sit("mountain")
    score = win_the_deal(seat).app.scene.score
    seat.send(Link(f"mountain/{schedule.leg(RULESETS['mountain'], date.today()).deal}"))
    assert (seat.attempt.kind, f"High {score}" in seat.words) == ("daily", True)


def test_after_undo_and_redo_a_loss_tells_the_truth(sit):
    seat = sit("pyramid/2").rush(loss("pyramid", 2))
    before = seat.panel
    seat.tap("undo")
    seat.tap("redo")
    assert seat.rush([]).panel == before


def test_a_loss_that_could_have_been_a_win_leads_to_trying_again(sit):
    seat = sit(f"pyramid/{NUMBER}").rush(loss("pyramid", NUMBER))
    assert [(tool.name, tool.urgent) for tool in seat.panel.tools][1] == ("try-again", True)
    assert len(list(sit().stage.journal.second_tries())) == 1


@pytest.mark.parametrize("game", ["mountain", "pyramid"])
def test_the_ladder_goes_from_a_sure_win_to_real_choices_and_then_up_a_grade(sit, game):
    seat, climbed = sit(game), []
    for _ in range(4):
        attempt = seat.attempt
        sure = deals.casual_rate(attempt.rules, attempt.deal) >= 90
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
    attempt = sit(f"pyramid/{deal}/{day}").attempt
    assert (attempt.deal, attempt.daily and attempt.daily.day) == (deal, day if daily else None)


def test_on_an_iphone_installing_is_offered_after_the_first_finished_game_and_once(sit):
    seat = sit("pyramid/2")
    seat.send(Installation(install="ios"))
    assert not seat.app.scene.control("install")
    assert "Safari erases" in seat.rush(loss("pyramid", 2)).words
    seat.tap("install")
    assert seat.sheet.buttons[-1].action == "export"
    seat.answer("dismiss")
    assert "Safari" not in seat.words


def test_a_game_that_beat_the_high_is_not_shared_as_not_won(sit):
    rules, seat = RULESETS["mountain"], sit()
    games = ((number, careless("mountain", number)) for number in range(1, 6))
    for number, moves in sorted(games, key=lambda g: rules.start(numbered(g[0])).after(g[1]).score):
        seat.send(Link(f"mountain/{number}"))
        seat.rush(moves)
    assert "That counts as a win." in seat.panel.note
    assert "Beat the high score" in results.share_text(seat.attempt)
