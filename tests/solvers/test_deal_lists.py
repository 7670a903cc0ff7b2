import pytest

from game.core.cards import numbered
from game.games import deals
from game.games.catalogue import RULESETS

each_ruleset = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)


def listed(rules):
    return [number for grade in deals.GRADES for number in deals.numbers(rules, grade)]


@each_ruleset
def test_every_line_wins(rules):
    for number in listed(rules):
        assert rules.start(numbered(number)).after(deals.line(rules, number)).won
