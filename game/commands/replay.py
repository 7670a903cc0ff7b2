"""`summit replay`: play moves through the rules."""

import json
from argparse import ArgumentParser, Namespace

from . import common


def add_arguments(parser: ArgumentParser) -> None:
    common.add_game(parser)
    common.add_deal(parser)
    common.add_moves(parser)


def run(args: Namespace) -> None:
    table = common.game_of(args).table
    for move, state in common.positions(args):
        facts = {"score": state.score, **state.counters, "status": state.status}
        if args.json:
            print(json.dumps({"legal": state.legal, **facts}))
        else:
            summary = ", ".join(f"{name} {value}" for name, value in facts.items())
            print(f"{move or 'start':7}{summary}; legal: {' '.join(state.legal) or 'none'}")
    if not args.json:
        print(f"\n{table.diagram(state)}")
