"""Measures the shipped grades with seeds that had no part in choosing their deals.

    python -m benchmarks.grades [RULES...]

RULES is as in a link: `mountain`, or `pyramid.three-pass`. It prints rows of a Markdown table.
"""

import sys
from random import Random
from statistics import mean

from game.core.cards import numbered
from game.core.ruleset import Ruleset
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.search.guide import HINT
from game.search.pausing import finish
from game.search.plan_cache import follow

GAMES_A_DEAL = 100
SEEDS = (101, 102, 103)


def casual(rules: Ruleset, numbers: tuple[int, ...]) -> str:
    player, chance = GAMES[rules.game].casual(), Random("benchmark").random
    wins = (player(rules.parameters, n).count_wins(GAMES_A_DEAL, chance) for n in numbers)
    return f"{mean(wins) / GAMES_A_DEAL:.1%}"


def hints_with_other_seeds(rules: Ruleset) -> str:
    guide = GAMES[rules.game].guide()
    starts = [rules.start(numbered(number)) for number in deals.numbers(rules, "hard")]
    if not guide.guesses(starts[0]):
        return "no guesses"
    games = (follow(type(guide)(seed), s, guide.aims[0], HINT) for s in starts for seed in SEEDS)
    return f"{mean(finish(game)[1].won for game in games):.0%}"


def main() -> None:
    print("| rules | first three | Easy | Medium | Hard | Hard, by hints with other seeds |")
    for key in sys.argv[1:] or RULESETS:
        rules = RULESETS[key]
        lists = [deals.numbers(rules, grade) for grade in deals.GRADES]
        rates = [casual(rules, numbers) for numbers in (lists[0][:3], *lists)]
        print("|", " | ".join([f"`{key}`", *rates, hints_with_other_seeds(rules)]), "|", flush=True)


if __name__ == "__main__":
    main()
