"""`summit deals`: the shipped deals, each with the line that proves it."""

import json
from argparse import ArgumentParser, Namespace

from ..games import deals
from . import common


def add_arguments(parser: ArgumentParser) -> None:
    common.add_game(parser)


def run(args: Namespace) -> None:
    rules = common.rules_of(args)
    if not args.json:
        print("    deal  grade   par  winning line")
    for grade in deals.GRADES:
        for number in deals.numbers(rules, grade):
            par, line = deals.par(rules, number), deals.line(rules, number) or ()
            if args.json:
                pars = {aim: result._asdict() for aim, result in deals.pars(rules, number).items()}
                facts = {"deal": number, "grade": grade, "par": par, "pars": pars, "line": line}
                print(json.dumps(facts))
            else:
                print(f"{number:8}  {grade:7}{par:4}  {' '.join(line)}")
