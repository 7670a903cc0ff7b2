"""How soon a lost game's turn is found, what is found, and whether the review spares the guide.

Run as `python -m benchmarks.review`. Times are processor time in this Python.
"""

import argparse
import time
from collections import Counter
from itertools import accumulate
from statistics import median
from typing import Any

from game.core.cards import numbered
from game.core.ruleset import Ruleset
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.search.guide import DEMO
from game.search.pausing import Search, finish
from game.search.plan_cache import follow, play
from game.search.review import Review

_MONTANA_SHARE = 4  # its games are long, so it plays one for every so many of the others


def review_of(rules: Ruleset, number: int, by_demo: bool) -> Review[Any]:
    game, start = GAMES[rules.game], rules.start(numbered(number))
    guide = game.guide()
    if by_demo:
        moves, _ = finish(follow(guide, start, guide.aims[0], DEMO))
    else:
        moves = tuple(move for move, _ in play(start, guide.simple))
    states = accumulate(moves, lambda state, move: state.play(move), initial=start)
    return Review(game.judge(), list(states), moves)


def timed(search: Search[None]) -> float:
    began = time.process_time()
    finish(search)
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each set of rules")
    parser.add_argument("--demo", action="store_true", help="review the Demo, not simple play")
    args = parser.parse_args()
    for key, rules in RULESETS.items():
        games = max(1, args.games // _MONTANA_SHARE) if rules.game == "montana" else args.games
        reviews = {n: review_of(rules, n, args.demo) for n in deals.numbers(rules, "hard")[:games]}
        turns = [timed(r.find_turn(deals.line(rules, n) or ())) for n, r in reviews.items()]
        rests = [timed(review.account()) for review in reviews.values()]
        kinds = Counter(r.turn.kind if r.turn else "won" for r in reviews.values())
        causes = Counter(review.cause for review in reviews.values() if review.cause)
        print(
            f"{key}: {games} games; turn {median(turns):.2f} s, at most {max(turns):.2f}; "
            f"decisions {median(rests):.2f} s, at most {max(rests):.2f}; "
            f"{sum(len(r.mistakes) for r in reviews.values()) / games:.1f} mistakes a game; "
            f"{dict(kinds)}; {dict(causes)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
