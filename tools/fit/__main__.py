"""Fits one set of weights, starting from those in the source, and judges it on other deals."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from game.commands.progress import show_progress
from game.core.cards import numbered
from game.core.state import State

from .fits import FITS, Fit

# Well clear of the deals that `summit strength` measures.
_DEALS = range(2**30, 2**31)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.fit", description=__doc__)
    parser.add_argument("weights", choices=FITS)
    parser.add_argument("--steps", type=int, help="batches of deals (default: a thorough fit)")
    parser.add_argument("--judge", type=int, default=300, metavar="N", help="deals to judge on")
    parser.add_argument("--seed", type=int, default=0, help="chooses the deals")
    parser.add_argument("--write", action="store_true", help="save the weights in the source")
    args = parser.parse_args(arguments)
    if args.judge < 2:
        parser.error("--judge takes at least 2 deals.")
    fit, chance = FITS[args.weights](), Random(args.seed)
    steps = fit.steps if args.steps is None else args.steps
    judged = _starts(fit, args.judge, chance)
    before = list(map(fit.score, judged))
    values = fit.fit(fit.weights.shipped, _batches(fit, steps, chance))
    fit.weights.install(values)
    gains = [fit.score(start) - old for start, old in zip(judged, before, strict=True)]
    error = stdev(gains) / sqrt(len(gains))
    print(f"{fit.measure}: {fmean(before):.3f} before, {fmean(gains):+.3f} ± {error:.3f} after")
    if args.write:
        fit.weights.path.write_text(fit.weights.source_with(values), "utf-8")
        print(f"Wrote {fit.weights.path}.")


def _starts(fit: Fit, count: int, chance: Random) -> list[State]:
    return [fit.rules.start(numbered(chance.choice(_DEALS))) for _ in range(count)]


def _batches(fit: Fit, steps: int, chance: Random) -> Iterator[list[State]]:
    for step in range(1, steps + 1):
        yield _starts(fit, fit.batch, chance)
        show_progress("fitting", step, steps)


if __name__ == "__main__":
    main()
