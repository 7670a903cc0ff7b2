"""`summit solve`: whether a position can still be won, seeing every card."""

import json
import math
import time
from argparse import ArgumentParser, Namespace

from ..core.cards import InputError
from ..search.pausing import UNKNOWN, Search, Verdict
from . import common

_SECONDS = 5


def add_arguments(parser: ArgumentParser) -> None:
    common.add_game(parser)
    common.add_deal(parser)
    parser.add_argument(
        "--seconds",
        metavar="S",
        default=str(_SECONDS),
        help=f"give up after this long (default {_SECONDS})",
    )
    common.add_moves(parser)


def run(args: Namespace) -> None:
    deadline = time.monotonic() + _read_seconds(args.seconds)
    *_, (_, state) = common.positions(args)
    solver = common.game_of(args).solver()
    verdict = _until(deadline, solver.solve(state, None))
    if args.json:
        print(json.dumps(verdict._asdict()))
        return
    proviso = " without another shuffle" if solver.redeals else ""
    if state.won:
        print("The game is already won.")
    elif verdict.line:
        moves = f"{len(verdict.line)} move{'s' * (len(verdict.line) > 1)}"
        print(f"Winnable{proviso}, in {moves}:\n{' '.join(verdict.line)}")
    elif verdict.verdict == "lost":
        print(f"Lost: there is no way to win{proviso}.")
    elif time.monotonic() >= deadline:
        print("Could not tell in the time. Allow more with --seconds.")
    else:
        print("Could not tell: the search found no win, and had to leave some moves untried.")


def _read_seconds(typed: str) -> float:
    try:
        seconds = float(typed)
    except ValueError:
        seconds = math.nan
    if not seconds >= 0:  # written so that it catches NaN too
        raise InputError(f"--seconds takes a number that is not negative, not “{typed[:20]}”.")
    return seconds


def _until(deadline: float, search: Search[Verdict]) -> Verdict:
    try:
        next(search)
        while time.monotonic() < deadline:
            next(search)
    except StopIteration as stop:
        verdict: Verdict = stop.value
        return verdict
    return UNKNOWN
