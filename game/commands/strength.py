"""`summit strength`: how well and how fast the computer plays, beside simple play."""

import json
import tracemalloc
from argparse import ArgumentParser, Namespace
from itertools import count

from ..core.cards import InputError
from ..core.ruleset import ORIGINAL, Ruleset
from ..games.catalogue import GAMES, RULESETS, read_game, read_rules
from ..search.pausing import finish
from .common import rules_help
from .measuring import Figures, measure, report, sample
from .progress import show_progress


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, all with those rules")
    parser.add_argument("--rules", default=ORIGINAL, metavar="ID", help=rules_help())
    parser.add_argument("--json", action="store_true", help="print one JSON object a game")
    for name, default, what in (
        ("demos", 200, "deals for the Demo and for simple play"),
        ("hints", 40, "deals to play by following hints"),
        ("solves", 100, "deals for the solver"),
        ("seconds", 5, "the solver's time for a deal"),
    ):
        parser.add_argument(
            f"--{name}",
            type=int,
            default=default,
            metavar="N",
            help=f"{what} (default %(default)s)",
        )


def run(args: Namespace) -> None:
    if min(args.demos, args.hints, args.solves) < 0 or args.seconds < 1:
        raise InputError("A number of deals cannot be negative, and --seconds is at least 1.")
    for rules in chosen(args):
        show(rules, _measure(rules, args), args)


def chosen(args: Namespace) -> list[Ruleset]:
    if args.games:
        return [read_rules(read_game(name), args.rules) for name in args.games]
    if found := [rules for rules in RULESETS.values() if rules.id == args.rules.strip().lower()]:
        return found
    raise InputError(f"No game has rules called “{args.rules[:24]}”. Choose {rules_help()}.")


def show(rules: Ruleset, figures: Figures, args: Namespace) -> None:
    if args.json:
        print(json.dumps({"game": rules.game, "rules": rules.id, **figures}), flush=True)
    else:
        print(*report(rules.key, figures), sep="\n", flush=True)


def _measure(rules: Ruleset, args: Namespace) -> Figures:
    total = (args.demos + args.hints) * len(GAMES[rules.game].guide().aims) + args.solves
    done = count(1)

    def tick() -> None:
        show_progress(f"{rules.key:8}", next(done), total)

    figures = measure(rules.key, args.demos, args.hints, args.solves, args.seconds, tick)
    if solver := figures["solver"]:
        solver["peak MB"] = _peak_megabytes(rules, solver["slowest deal"])
    return figures


def _peak_megabytes(rules: Ruleset, index: int) -> float:
    """Peak memory of solving one deal in the app's budget. Tracing every deal is too slow."""
    *_, state = sample(rules.key, index + 1)
    tracemalloc.start()
    try:
        finish(GAMES[rules.game].solver().solve(state))
        return round(tracemalloc.get_traced_memory()[1] / 1e6, 1)
    finally:
        tracemalloc.stop()
