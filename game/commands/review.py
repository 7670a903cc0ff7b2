"""`summit review`: judge each move of a game on what could be seen when it was played."""

import json
from argparse import ArgumentParser, Namespace

from ..search.pausing import finish
from ..search.review import Review
from ..sheets import review_words
from . import common


def add_arguments(parser: ArgumentParser) -> None:
    common.add_game(parser)
    common.add_deal(parser)
    common.add_moves(parser)


def run(args: Namespace) -> None:
    steps = list(common.positions(args))
    states, moves = [state for _, state in steps], [move for move, _ in steps[1:]]
    review = Review(common.game_of(args).judge(), states, moves)
    finish(review.assess())
    mistakes = review.mistakes
    for index, move in enumerate(moves):
        found = mistakes.get(index)
        if args.json:
            better, cost = (found.better, round(found.cost, 2)) if found else (None, 0)
            print(json.dumps({"move": move, "better": better, "cost": cost}))
            continue
        line = f"{review_words.numbered(review, index):12}{move:7}"
        if found:
            line += f"better {found.better}, cost {found.cost:.1f}. {review.reason(index)}"
        print(line.rstrip())
    if not args.json:
        print(review_words.verdict(review))
