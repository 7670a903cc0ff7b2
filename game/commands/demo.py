"""`summit demo`: the Demo's whole game, or that of a player who follows every hint."""

import json
from argparse import ArgumentParser, Namespace

from ..core.cards import InputError
from ..search.guide import DEMO, HINT
from ..search.pausing import finish
from ..search.plan_cache import Follower
from . import common


def add_arguments(parser: ArgumentParser) -> None:
    common.add_game(parser)
    common.add_deal(parser)
    parser.add_argument("--aim", help="in Montana, fewest shuffles (the default) or fewest moves")
    parser.add_argument("--hints", action="store_true", help="follow every hint, and not the Demo")


def run(args: Namespace) -> None:
    game = common.game_of(args)
    guide, state = game.guide(), common.rules_of(args).start(common.deal_of(args))
    aim = guide.aims[0] if args.aim is None else args.aim.strip().lower()
    if aim not in guide.aims:
        aims = " or ".join(guide.aims)
        raise InputError(f"In {game.title} the aim is {aims}, not “{args.aim[:20]}”.")
    follower, line = Follower(guide, aim, HINT if args.hints else DEMO), []
    while advice := finish(follower.advise(state)):
        state = state.play(advice.move)
        line.append(advice.move)
        if not args.json:
            print(f"{advice.move:7}{advice.reason}".rstrip(), flush=True)
    facts = {"score": state.score, **state.counters, "status": state.status}
    if args.json:
        print(json.dumps({"line": line, **facts}))
    else:
        print(", ".join(f"{name} {value}" for name, value in facts.items()))
