"""The shipped lists: every line against the rules, and a sample against the players."""

import gzip
import math
from functools import partial
from random import Random
from statistics import mean

import pytest

from game.commands.listing import Listing
from game.core.cards import numbered
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.search.guide import DEMO, HINT
from game.search.pausing import finish
from game.search.plan_cache import follow, play

each_ruleset = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)

# What each grade promises: the least and the most that the casual player wins, over its list.
USUAL = {"easy": (0.7, 1), "medium": (0.15, 0.5), "hard": (0, 0.1)}
FEW_SHUFFLES = {"easy": (0.2, 1), "medium": (0.05, 0.15), "hard": (0, 0.03)}
PROMISES = {key: USUAL for key, rules in RULESETS.items() if rules.game != "montana"}
PROMISES |= {"montana.addiction": FEW_SHUFFLES, "montana.gaps": FEW_SHUFFLES}


def listed(rules):
    return [number for grade in deals.GRADES for number in deals.numbers(rules, grade)]


def casual_rate(rules, numbers, games):
    chance, player = Random("fresh").random, GAMES[rules.game].casual()
    return mean(player(rules.parameters, n).count_wins(games, chance) / games for n in numbers)


def wins_by_the_rules(state, chance):
    """The casual player again, as plainly as it can be written."""

    def choose(state):
        plays = [move for move in state.legal if move not in "drs"]
        if hasattr(state, "home"):
            plays = [move for move in plays if state.ends(move)[0] not in state.home]
            plays = [move for move in plays if state.play(move).score > state.score] or plays
        moves = plays or [move for move in state.legal if move in "drs"]
        return chance.choice(moves) if moves else None

    *_, (_, end) = play(state, choose)
    return end.won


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


@pytest.mark.parametrize("key", PROMISES)
def test_the_casual_player_wins_as_often_as_each_grade_says(key):
    for grade, (low, high) in PROMISES[key].items():
        numbers = deals.numbers(RULESETS[key], grade)
        assert low <= casual_rate(RULESETS[key], numbers, 1000 // len(numbers)) <= high


@pytest.mark.parametrize("key", [key for key in PROMISES if key != "mountain.open"])
def test_the_fast_casual_player_agrees_with_one_that_plays_by_the_rules(key):
    rules, chance = RULESETS[key], Random(1)
    numbers = [n for grade in ("easy", "medium") for n in deals.numbers(rules, grade)[:50]]
    plain = mean(wins_by_the_rules(rules.start(numbered(n)), chance) for n in numbers)
    fast = casual_rate(rules, numbers, 10)
    assert abs(plain - fast) < 3 * math.sqrt(fast * (1 - fast) / len(numbers))


@each_ruleset
def test_easy_starts_with_its_most_forgiving_deals(rules):
    found, easy = Listing(deals.FOLDER, rules).load().deals, deals.numbers(rules, "easy")
    rates = [found[number].casual for number in easy]
    assert rates == sorted(rates, reverse=True)
    rated = RULESETS[GAMES[rules.game].standard(rules).rated_under or rules.key]
    assert casual_rate(rated, easy[:3], 60) > mean(rates) / 100


def test_simple_play_wins_montanas_easy_deals_within_three_shuffles():
    montana = GAMES["montana"]
    for number in deals.numbers(montana.original, "easy")[::10]:
        *_, (_, end) = play(montana.original.start(numbered(number)), montana.guide().simple)
        assert end.won and end.shuffles <= 3


def test_an_unlisted_deal_has_nothing():
    rules = RULESETS["pyramid"]
    assert deals.grade_of(rules, 0) is deals.par(rules, 0) is deals.line(rules, 0) is None
    assert deals.pars(rules, 0) == {}


def test_the_lists_are_small():
    assert sum(len(gzip.compress(path.read_bytes())) for path in deals.FOLDER.iterdir()) < 250_000
