"""`summit grade`: make the lists of deals.

Deal numbers are tried in order, in batches that are shared among the cores. Each batch's finds are
saved in turn, so the lists themselves record how far a run has got, and they come out the same
however many cores make them and however often the run is stopped. Run it again to carry on.
Only the original rules' deals are searched for: a house rule keeps the list that it has.
"""

import os
import signal
from argparse import ArgumentParser, Namespace
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from multiprocessing import get_context
from multiprocessing.pool import AsyncResult, Pool
from pathlib import Path

from ..core.cards import InputError
from ..core.ruleset import ORIGINAL, Ruleset
from ..games.catalogue import GAMES, RULESETS, read_game, read_rules
from ..games.deals import FOLDER, GRADES
from ..search.grading import Graded, Prover, sift
from ..search.models import Band
from .common import rules_help
from .listing import Listing
from .progress import show_progress

Job = Callable[[], list[Graded]]
Workers = Callable[[Iterable[Job]], Iterator[list[Graded]]]

_FIRST = 3  # how many Easy deals are for a newcomer, and are won by nearly any play


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, unless named")
    parser.add_argument("--rules", metavar="ID", help=f"{rules_help()} (default: all)")
    parser.add_argument(
        "--each", type=int, default=200, metavar="N", help="deals of a grade (default 200)"
    )
    parser.add_argument(
        "--folder", type=Path, default=FOLDER, help="where the lists are (default: the game's own)"
    )
    parser.add_argument(
        "--cores", type=int, default=os.cpu_count() or 1, metavar="N", help="(default: all)"
    )
    parser.add_argument("--afresh", action="store_true", help="make the original rules' lists anew")
    parser.add_argument(
        "--again",
        action="store_true",
        help="have the guide play the listed deals again, and replace any that it loses",
    )
    parser.add_argument(
        "--check", action="store_true", help="change nothing: fail if hints lose any listed deal"
    )


def run(args: Namespace) -> None:
    if args.each < 1:
        raise InputError("--each takes a number from 1 up.")
    if args.cores < 1:
        raise InputError("--cores takes a number from 1 up.")
    chosen = _chosen(args)
    # Only this process handles Ctrl+C, and it then ends the workers. They are spawned, since forked
    # workers would inherit its signal handlers, and might not end when told to.
    ignore_interrupts = signal.signal, (signal.SIGINT, signal.SIG_IGN)
    with get_context("spawn").Pool(args.cores, *ignore_interrupts) as pool:
        try:
            for rules in chosen:
                (_check if args.check else _make)(rules, args, partial(_done, pool, args.cores))
        except OSError as error:
            raise InputError(f"Cannot keep the lists in {args.folder}: {error.strerror}.") from None


def _chosen(args: Namespace) -> list[Ruleset]:
    games = [read_game(name) for name in args.games or GAMES]
    if args.rules is None:
        return [preset.rules for game in games for preset in game.presets]
    if not args.games:
        named = [rules for rules in RULESETS.values() if rules.id == args.rules.strip().lower()]
        if named:
            return named
    return [read_rules(game, args.rules) for game in games]


def _prover(rules: Ruleset) -> Prover:
    return Prover(rules, GAMES[rules.game].guide(), GAMES[rules.game].solver())


def _check(rules: Ruleset, args: Namespace, workers: Workers) -> None:
    listed = Listing(args.folder, rules).load().deals.values()
    if not listed:
        raise InputError(f"There is no list for {rules.key} in {args.folder}.")
    lost = []
    jobs = (partial(_prover(rules).lost_by_hints, deal) for deal in listed)
    for done, found in enumerate(workers(jobs), 1):
        lost += [deal.number for deal in found]
        show_progress(rules.key, done, len(listed))
    if lost:
        raise InputError(f"Hints lose these deals of {rules.key}: {lost}.")


def _make(rules: Ruleset, args: Namespace, workers: Workers) -> None:
    args.folder.mkdir(parents=True, exist_ok=True)
    listing, is_original = Listing(args.folder, rules), rules.id == ORIGINAL
    if args.rules and not is_original and not args.again:
        raise InputError("A house rule keeps its list. Only --check and --again apply to it.")
    if not (args.afresh and is_original):
        listing.load()
    if args.again:
        listing.add([deal._replace(pars={}) for deal in listing.deals.values()])
    _play_again(rules, listing, workers)
    if is_original:
        _fill(rules, listing, workers, "first", "easy", min(_FIRST, args.each))
        for grade in GRADES:
            _fill(rules, listing, workers, grade, grade, args.each)


def _play_again(rules: Ruleset, listing: Listing, workers: Workers) -> None:
    """Give a par to each listed deal that lacks one, or drop it if the guide no longer wins it."""
    waiting = [deal for deal in listing.deals.values() if not deal.pars]
    jobs = (partial(_prover(rules).proved, deal) for deal in waiting)
    for done, proved in enumerate(workers(jobs), 1):
        del listing.deals[waiting[done - 1].number]
        listing.add(proved)
        listing.save()
        show_progress(rules.key, done, len(waiting))


def _fill(
    rules: Ruleset, listing: Listing, workers: Workers, band_name: str, grade: str, size: int
) -> None:
    """Add a band's deals to a grade until it has `size`, going on from its highest number."""
    band, label = GAMES[rules.game].model().bands[band_name], f"{rules.key} {band_name}"
    last = max((deal.number for deal in listing.of_grade(grade)), default=0)
    batches = (range(first, first + band.batch) for first in count(last + 1, band.batch))
    finds = workers(partial(_search, rules, grade, band, numbers) for numbers in batches)
    while (listed := len(listing.of_grade(grade))) < size:
        show_progress(label, listed, size)
        found = [deal for deal in next(finds) if deal.number not in listing.deals]
        listing.add(found[: size - listed])
        listing.save()
    show_progress(label, size, size)


def _search(rules: Ruleset, grade: str, band: Band, numbers: range) -> list[Graded]:
    try:
        from .compiling import compiled
    except ImportError:
        raise InputError("Finding deals needs Numba: pip install '.[grade]'") from None

    rated = sift(GAMES[rules.game].model(), band, numbers, compiled)
    candidates = (Graded(number, grade, tuple(rates), {}, ()) for number, *rates in rated)
    return [deal for candidate in candidates for deal in _prover(rules).proved(candidate)]


def _done(pool: Pool, cores: int, jobs: Iterable[Job]) -> Iterator[list[Graded]]:
    """What each job finds, in order. The jobs may be endless, so only a few are ever queued."""
    queued: deque[AsyncResult[list[Graded]]] = deque()
    for job in jobs:
        queued.append(pool.apply_async(job))
        if len(queued) > 2 * cores:
            yield queued.popleft().get()
    while queued:
        yield queued.popleft().get()
