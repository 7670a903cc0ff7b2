"""`summit review`: judge each move of a game on what could be seen when it was played."""

import json
from argparse import ArgumentParser, Namespace

from ..games import deals
from ..search.pausing import finish
from ..search.review import Review
from ..sheets import review as words
from . import common


def add_arguments(parser: ArgumentParser) -> None:
    common.add_game(parser)
    common.add_deal(parser)
    common.add_moves(parser)


def run(args: Namespace) -> None:
    steps = list(common.positions(args))
    states, moves = [state for _, state in steps], [move for move, _ in steps[1:]]
    review = Review(common.game_of(args).judge(), states, moves)
    listed = deals.line(common.rules_of(args), common.deal_of(args).number) or ()
    if not args.json:
        finish(review.find_turn(listed))
    finish(review.account())
    mistakes = review.mistakes
    for index, move in enumerate(moves):
        found = mistakes.get(index)
        if args.json:
            named = (
                found and found.telling and {"better": found.better, "cost": round(found.cost, 2)}
            )
            print(json.dumps({"move": move, **(named or {"better": None, "cost": 0})}))
            continue
        line = f"{words.numbered(states, index):12}{move:7}"
        if found:
            better = found.better if found.telling else "to wait"
            line += f"better {better}, cost {found.cost:.1f}. {review.reason(index)}"
        print(line.rstrip())
    if not args.json:
        print(words.opening(review))
