"""`summit deals`: the shipped deals, each with the line that proves it."""

import json
from argparse import ArgumentParser, Namespace

from .. import deals
from . import common


def add_arguments(parser: ArgumentParser) -> None:
    common.add_game(parser)


def run(args: Namespace) -> None:
    game = common.game_of(args).name
    if not args.json:
        print("   deal  grade   par  winning line")
    for grade in deals.GRADES:
        for number in deals.numbers(game, grade):
            par, line = deals.par(game, number), deals.line(game, number) or ()
            if args.json:
                print(json.dumps({"deal": number, "grade": grade, "par": par, "line": line}))
            else:
                print(f"{number:7}  {grade:7}{par:4}  {' '.join(line)}")
