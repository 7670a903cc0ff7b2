"""`summit strength`: how well and how fast the computer plays, beside simple play."""

import json
import tracemalloc
from argparse import ArgumentParser, Namespace
from itertools import count

from ..core.cards import InputError
from ..games.catalogue import GAMES, read_game
from ..games.game import Game
from ..search.pausing import finish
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
            print(json.dumps({"game": game.id, **figures}), flush=True)
        else:
            print(*report(game.id, figures), sep="\n", flush=True)


def _measure(game: Game, args: Namespace) -> Figures:
    total = (args.demos + args.hints) * len(game.guide().aims) + args.solves
    done = count(1)

    def tick() -> None:
        show_progress(f"{game.id:8}", next(done), total)

    figures = measure(game.id, args.demos, args.hints, args.solves, args.seconds, tick)
    if solver := figures["solver"]:
        solver["peak MB"] = _peak_megabytes(game, solver["slowest deal"])
    return figures


def _peak_megabytes(game: Game, index: int) -> float:
    """What one verdict holds at most, under the app's budget. Tracing is too slow for them all."""
    *_, state = sample(game.id, index + 1)
    tracemalloc.start()
    try:
        finish(game.solver().solve(state))
        return round(tracemalloc.get_traced_memory()[1] / 1e6, 1)
    finally:
        tracemalloc.stop()
