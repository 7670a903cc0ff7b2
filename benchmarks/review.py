"""How soon the review finds something, how often it does, and whether it spares the guide.

Run as `python -m benchmarks.review`. Times are processor time in this Python.
"""

import argparse
import time
from itertools import accumulate
from statistics import median
from typing import Any

from game.core.cards import numbered
from game.core.ruleset import Ruleset
from game.games.catalogue import GAMES, RULESETS
from game.search.guide import DEMO
from game.search.pausing import finish
from game.search.plan_cache import follow, play
from game.search.review import Review

_FIRST_DEAL, _STEP = 20_000_003, 104_729
_MONTANA_SHARE = 4  # its games are long, so it plays one for every so many of the others


def review_of(rules: Ruleset, count: int, by_demo: bool) -> Review[Any]:
    game, start = GAMES[rules.game], rules.start(numbered(_FIRST_DEAL + _STEP * count))
    guide = game.guide()
    if by_demo:
        moves, _ = finish(follow(guide, start, guide.aims[0], DEMO))
    else:
        moves = tuple(move for move, _ in play(start, guide.simple))
    states = accumulate(moves, lambda state, move: state.play(move), initial=start)
    return Review(game.judge(), list(states), moves)


def timed(review: Review[Any]) -> tuple[float, float]:
    """Seconds to the first mistake, or to the verdict if there is none; and to the verdict."""
    began, first, weighed = time.process_time(), 0.0, 0
    for _ in review.run():
        if review.done:
            break
        if not first and len(review.weighed) > weighed:
            weighed = len(review.weighed)
            first = time.process_time() - began if review.mistakes else 0
    whole = time.process_time() - began
    return first or whole, whole


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each set of rules")
    parser.add_argument("--demo", action="store_true", help="review the Demo, not simple play")
    args = parser.parse_args()
    for key, rules in RULESETS.items():
        games = max(1, args.games // _MONTANA_SHARE) if rules.game == "montana" else args.games
        reviews = [review_of(rules, count, args.demo) for count in range(games)]
        firsts, wholes = zip(*map(timed, reviews), strict=True)
        lost = [review for review in reviews if not review.states[-1].won]
        luck = [review.luck for review in reviews]
        print(
            f"{key}: {games} games; first finding {median(firsts):.2f} s, at most "
            f"{max(firsts):.2f}; verdict {median(wholes):.2f} s, at most {max(wholes):.2f}; "
            f"{sum(len(review.mistakes) for review in reviews) / games:.2f} mistakes a game; "
            f"one or more in {sum(bool(review.mistakes) for review in lost)} of {len(lost)} lost; "
            f"luck bad in {luck.count('bad')}, good in {luck.count('good')}",
            flush=True,
        )


if __name__ == "__main__":
    main()
