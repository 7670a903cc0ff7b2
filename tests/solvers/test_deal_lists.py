"""The shipped lists: every line against the rules, and a sample against the players."""

import gzip
from functools import partial
from random import Random
from statistics import mean

import pytest

from game.core.cards import numbered
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.search.guide import DEMO, HINT
from game.search.pausing import finish
from game.search.plan_cache import follow

each_ruleset = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)

# The house rules' lists are graded by the casual player alone: the least and most that it wins.
USUAL = {"easy": (0.7, 1), "medium": (0.15, 0.5), "hard": (0, 0.1)}
FEW_SHUFFLES = {"easy": (0.2, 1), "medium": (0.05, 0.15), "hard": (0, 0.03)}
HOUSE_RULES = {
    "mountain.open": USUAL,
    "pyramid.three-pass": USUAL,
    "montana.addiction": FEW_SHUFFLES,
    "montana.gaps": FEW_SHUFFLES,
}


def listed(rules):
    return [number for grade in deals.GRADES for number in deals.numbers(rules, grade)]


@each_ruleset
def test_each_grade_is_full(rules):
    each = 100 if "." in rules.key else 200
    assert [len(deals.numbers(rules, grade)) for grade in deals.GRADES] == [each] * 3
    assert all(deals.grade_of(rules, n) == g for g in deals.GRADES for n in deals.numbers(rules, g))
    assert len({deals.description(rules, grade) for grade in deals.GRADES}) == 3


@each_ruleset
def test_every_line_wins_and_every_deal_has_its_pars(rules):
    for number in listed(rules):
        line = deals.line(rules, number)
        assert rules.start(numbered(number)).after(line).won
        assert rules.key != "montana" or "s" not in line
        assert tuple(deals.pars(rules, number)) == GAMES[rules.game].guide().aims


@each_ruleset
def test_hints_win_and_the_demo_makes_par(rules):
    """If this fails, the guide has changed: run `summit grade --again`."""
    guide, sample = GAMES[rules.game].guide(), {"montana": 1, "pyramid": 9}.get(rules.game, 2)
    for number in Random(rules.key).sample(listed(rules), sample):
        start = rules.start(numbered(number))
        for aim in guide.pursuits(start):
            assert finish(follow(guide, start, aim, HINT))[1].won
        aim = guide.aims[-1]
        results = (finish(follow(guide, start, each, DEMO))[1] for each in guide.pursuits(start))
        best = min(results, key=partial(guide.sort_key, aim=aim))
        assert best == deals.pars(rules, number)[aim]


def test_par_is_never_worse_than_the_demo_with_the_other_aim():
    rules = RULESETS["montana"]
    for number in listed(rules):
        sparing, quick = deals.pars(rules, number).values()
        assert sparing.shuffles <= quick.shuffles and quick.moves <= sparing.moves


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_thinking_pays_and_each_grade_is_harder_than_the_last(game):
    lists = (deals.numbers(game.original, grade) for grade in deals.GRADES)
    rates = [[deals.rates(game.original, number) for number in numbers] for numbers in lists]
    casual, careful = ([mean(each[i] for each in grade) for grade in rates] for i in (0, 1))
    if game.id == "montana":
        assert careful[0] >= 70 and 50 <= careful[1] <= 65 and 30 <= careful[2] <= 45
    else:
        assert 55 <= casual[0] <= 80 and 15 <= casual[1] <= 45 and casual[2] < 10
        assert careful[0] >= 75 and careful[1] >= 60 and careful[2] >= 45
        assert rates[0][0][0] >= 95  # a newcomer's first deal
    assert casual == sorted(casual, reverse=True) and careful == sorted(careful, reverse=True)
    assert all(one < other for grade in rates[1:] for one, other in grade)
    assert sum(one < other for one, other in rates[0]) >= 190  # Some are won by nearly any play.


@pytest.mark.parametrize("key", HOUSE_RULES)
def test_a_house_rule_has_casual_rates_alone(key):
    rules = RULESETS[key]
    for grade, (low, high) in HOUSE_RULES[key].items():
        numbers = deals.numbers(rules, grade)
        assert low <= mean(deals.casual_rate(rules, n) for n in numbers) / 100 <= high
        assert deals.rates(rules, numbers[0]) is None


@each_ruleset
def test_easy_starts_with_its_most_forgiving_deals(rules):
    rates = [deals.casual_rate(rules, number) for number in deals.numbers(rules, "easy")]
    assert rates == sorted(rates, reverse=True)


def test_an_unlisted_deal_has_nothing():
    rules = RULESETS["pyramid"]
    assert deals.grade_of(rules, 0) is deals.par(rules, 0) is deals.line(rules, 0) is None
    assert deals.pars(rules, 0) == {} and deals.rates(rules, 0) is None


def test_the_lists_are_small():
    assert sum(len(gzip.compress(path.read_bytes())) for path in deals.FOLDER.iterdir()) < 250_000
