"""Progress tells a careful player from a casual one, and says no more than the games support."""

import random
from collections import Counter
from functools import cache

import pytest

from game.games import deals, puzzles
from game.games.catalogue import GAMES, RULESETS
from game.journal.skill import Trial, likeness, trend
from game.sheets import progress
from game.ui.blocks import Gauges
from game.ui.screens import Progress, Puzzle

from ..known import careless, win
from ..play.conftest import actions_in, words_in
from .conftest import Tab

each_game = pytest.mark.parametrize("game", GAMES)
listed, listed_rates = cache(deals.numbers), deals.rates  # before `rated` replaces the rates


@pytest.fixture(autouse=True)
def rated(monkeypatch):
    """Every listed deal has the same rates, so no sheet depends on which deals were chosen."""
    monkeypatch.setattr(deals, "rates", lambda *deal: deals.grade_of(*deal) and (30, 70))


def trials(game, grades, level, chance):
    """Of a player who wins at the casual model's listed rates (level 0) or the careful's (1)."""
    found, rules = [], GAMES[game].original
    for grade in grades:
        deal = chance.choice(listed(rules, grade))
        casual, careful = (rate / 100 for rate in listed_rates(rules, deal))
        won = chance.random() < casual + level * (careful - casual)
        found.append(Trial("2027-01-04", grade, won, casual, careful))
    return found


def mixed(count):
    return [deals.GRADES[index % 3] for index in range(count)]


@each_game
@pytest.mark.parametrize(("level", "model"), [(0, "casual"), (1, "careful")])
def test_twenty_games_tell_the_models_apart_nineteen_times_in_twenty(game, level, model):
    chance = random.Random(1)
    told = Counter(likeness(trials(game, mixed(20), level, chance)) for _ in range(1000))
    assert told[model] >= 950


@each_game
@pytest.mark.parametrize("grades", [mixed(40), ["easy"] * 16 + ["medium"] * 12 + ["hard"] * 12])
def test_a_steady_player_is_rarely_told_of_a_change_even_when_moving_up(game, grades):
    chance = random.Random(2)
    told = [trend(trials(game, grades, level, chance)) for level in (0, 0.5, 1) * 100]
    assert told.count(None) >= 294


def test_a_real_change_is_told_and_a_few_games_tell_nothing():
    chance = random.Random(3)
    poor, good = (trials("mountain", mixed(20), level, chance) for level in (0, 2))
    assert (trend(poor + good), trend(good + poor)) == ("better", "worse")
    assert (likeness(good[:4]), trend(poor[:4] + good[:4]), trend([])) == (None, None, None)
    alike = [Trial("2027-01-04", "easy", True, 0.8, 0.9)] * 6
    assert likeness(alike) is None


def test_only_a_first_try_at_a_listed_deal_counts_and_only_an_unaided_win_is_won():
    tab = Tab()
    tab.play("pyramid", *win("pyramid"))
    tab.play("pyramid", *win("pyramid"))
    tab.play("pyramid", *win("pyramid", 1), assisted=True)
    tab.play("pyramid", *win("pyramid", 2), assisted=True, demo=True)
    tab.give_up(win("pyramid", 3)[0], "pyramid")
    tab.give_up(3, "pyramid")
    kept = tab.again().summary("pyramid").trials
    assert [(t.grade, t.won) for t in kept] == [("medium", won) for won in (True, False, False)]


def test_a_montana_win_counts_only_within_three_shuffles():
    tab, numbers = Tab(), deals.numbers(RULESETS["montana"], "hard")
    number = next(n for n in numbers if 3 < careless("montana", n).count("s") < 15)
    assert tab.play("montana", number, careless("montana", number)).won
    assert not tab.summary("montana").trials[0].won


def statistics(tab, view="statistics", rules="pyramid"):
    return progress.progress(tab.journal, Progress(view), RULESETS[rules], "")


def test_statistics_have_weeks_and_grades_once_there_are_games_to_compare(clock):
    tab = Tab()
    assert "see how your play compares" in words_in(statistics(tab))
    for grade in deals.GRADES[:2]:
        for number in deals.numbers(RULESETS["pyramid"], grade)[:3]:
            assert "Week by week" not in words_in(statistics(tab))
            tab.give_up(number, "pyramid")
        clock.seconds += 7 * 24 * 3600
    sheet = statistics(tab)
    latest, weeks, grades = (block.gauges for block in sheet.blocks if isinstance(block, Gauges))
    assert latest[0].spoken.startswith("You 0 of 6 · Casual model")
    assert [gauge.value for gauge in weeks] == ["0 of 3", "0 of 3"]
    assert [gauge.label for gauge in grades] == ["Easy", "Medium"]
    assert "Played 6 · Won 0 · Streak 0 · Best score 0" in words_in(sheet)


def test_the_high_scores_come_first_when_they_are_what_was_asked_for():
    tab = Tab()
    tab.play("pyramid", *win("pyramid"))
    for view, first in (("scores", True), ("statistics", False)):
        words = words_in(statistics(tab, view))
        assert (words.index("Reset score") < words.index("Casual model")) == first


def test_the_commonest_idea_is_named_after_three_games_and_leads_to_an_unsolved_puzzle():
    tab = Tab()
    for number, idea in enumerate(["two-at-once", *["let-it-wait"] * 3], 1):
        assert "most often" not in words_in(statistics(tab))
        tab.journal.note_turning_point(tab.give_up(number, "pyramid").id, 0, idea)
    for number in range(100, 140):  # Games that are left unfinished do not crowd the results out.
        tab.play("pyramid", number, ["d"])
    for number in (31, 32):
        sheet = statistics(tab.again())
        assert "Let a pair wait" in words_in(sheet)
        assert Puzzle("pyramid", number) in list(actions_in(sheet))
        tab.journal.marks.note_puzzle(puzzles.trail("pyramid")[number - 1].key, solved=True)
