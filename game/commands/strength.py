"""`summit strength`: how well and how fast the computer plays, beside simple play."""

import json
import tracemalloc
from argparse import ArgumentParser, Namespace
from itertools import count

from ..cards import InputError
from ..catalogue import GAMES, Game, read_game
from ..solvers.base import finish
from .measuring import Figures, measure, report, sample
from .progress import show_progress


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, unless named")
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
    for game in [read_game(name) for name in args.games or GAMES]:
        figures = _measure(game, args)
        if args.json:
            print(json.dumps({"game": game.name, **figures}), flush=True)
        else:
            print(*report(game.name, figures), sep="\n", flush=True)


def _measure(game: Game, args: Namespace) -> Figures:
    total = (args.demos + args.hints) * len(game.partner.aims) + args.solves
    done = count(1)

    def tick() -> None:
        show_progress(f"{game.name:8}", next(done), total)

    figures = measure(game.name, args.demos, args.hints, args.solves, args.seconds, tick)
    if solver := figures["solver"]:
        solver["peak MB"] = _peak_megabytes(game, solver["slowest deal"])
    return figures


def _peak_megabytes(game: Game, index: int) -> float:
    """What one verdict holds at most, under the app's budget. Tracing is too slow for them all."""
    *_, state = sample(game.name, index + 1)
    tracemalloc.start()
    try:
        finish(game.partner.solve(state))
        return round(tracemalloc.get_traced_memory()[1] / 1e6, 1)
    finally:
        tracemalloc.stop()
