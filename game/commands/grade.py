"""`summit grade`: make the lists of deals.

Deal numbers are tried in order, in batches that are shared among the cores. Each batch's finds are
saved in turn, so the lists themselves record how far a run has got, and they come out the same
however many cores make them and however often the run is stopped. Run it again to carry on.
"""

import os
import signal
from argparse import ArgumentParser, Namespace
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from multiprocessing import get_context
from multiprocessing.pool import AsyncResult
from pathlib import Path

from ..core.cards import InputError
from ..core.ruleset import Ruleset
from ..games.catalogue import GAMES, RULESETS, read_game, read_rules
from ..games.deals import FOLDER, GRADES
from ..search.grading import Graded, Grader
from .common import rules_help
from .listing import Listing
from .progress import show_progress

Job = Callable[[], list[Graded]]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, unless named")
    parser.add_argument("--rules", metavar="ID", help=f"{rules_help()} (default: all)")
    parser.add_argument(
        "--each", type=int, metavar="N", help="deals of a grade (default 200; house rules 100)"
    )
    parser.add_argument(
        "--folder", type=Path, default=FOLDER, help="where the lists are (default: the game's own)"
    )
    parser.add_argument(
        "--cores", type=int, default=os.cpu_count() or 1, metavar="N", help="(default: all)"
    )
    parser.add_argument("--afresh", action="store_true", help="discard the lists and start again")
    parser.add_argument(
        "--again",
        action="store_true",
        help="have the guide play the listed deals again, and replace any that it loses",
    )
    parser.add_argument(
        "--check", action="store_true", help="change nothing: fail if hints lose any listed deal"
    )


def run(args: Namespace) -> None:
    if args.each is not None and args.each < 1:
        raise InputError("--each takes a number from 1 up.")
    if args.cores < 1:
        raise InputError("--cores takes a number from 1 up.")
    for rules in _chosen(args):
        try:
            (_check if args.check else _make)(rules, args)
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


def _grader(rules: Ruleset) -> Grader:
    game = GAMES[rules.game]
    rated_under = RULESETS[game.standard(rules).rated_under or rules.key]
    return Grader(rules, game.guide(), game.casual(), rated_under)


def _check(rules: Ruleset, args: Namespace) -> None:
    grader, listed = _grader(rules), Listing(args.folder, rules).load().deals.values()
    if not listed:
        raise InputError(f"There is no list for {rules.key} in {args.folder}.")
    lost = []
    jobs = (partial(grader.lost_by_hints, deal) for deal in listed)
    for done, found in enumerate(_done(jobs, args.cores), 1):
        lost += [deal.number for deal in found]
        show_progress(rules.key, done, len(listed))
    if lost:
        raise InputError(f"Hints lose these deals of {rules.key}: {lost}.")


def _make(rules: Ruleset, args: Namespace) -> None:
    args.folder.mkdir(parents=True, exist_ok=True)
    grader, standard = _grader(rules), GAMES[rules.game].standard(rules)
    fixed = not standard.bands and not standard.borrows
    listing = Listing(args.folder, rules)
    if not args.afresh:
        listing.load()
    if fixed and not listing.deals:
        listing.add(Listing(FOLDER, rules).load().deals.values())
    if args.again or args.afresh:
        listing.add([deal._replace(pars={}) for deal in listing.deals.values()])
    _play_again(grader, listing, args.cores, fixed=fixed)
    listing.save()
    if fixed:
        return
    for grade in GRADES:
        jobs = _jobs(grader, listing, grade, args.folder)
        _fill(
            f"{rules.key} {grade}",
            listing,
            grade,
            args.each or standard.each,
            _done(jobs, args.cores),
        )


def _play_again(grader: Grader, listing: Listing, cores: int, *, fixed: bool) -> None:
    """Give a par to each listed deal that lacks one, or drop it if the guide no longer wins it."""
    waiting = [deal for deal in listing.deals.values() if not deal.pars]
    jobs = (partial(grader.measure, deal) for deal in waiting)
    lost = []
    for done, proved in enumerate(_done(jobs, cores), 1):
        listing.add(proved)
        listing.save()
        if not proved:
            lost.append(waiting[done - 1].number)
        show_progress(grader.rules.key, done, len(waiting))
    if lost and fixed:
        raise InputError(f"The {grader.rules.key} list is fixed, but the guide loses {lost}.")
    for number in lost:
        del listing.deals[number]


def _jobs(grader: Grader, listing: Listing, grade: str, folder: Path) -> Iterator[Job]:
    """The work of finding a grade's deals, from the last one that is listed."""
    game = GAMES[grader.rules.game]
    standard = game.standard(grader.rules)
    last = max((deal.number for deal in listing.of_grade(grade)), default=0)
    if standard.borrows:
        for deal in Listing(folder, game.original).load().of_grade(grade):
            if deal.number > last:
                yield partial(grader.measure, deal._replace(line=()))
    else:
        band = standard.bands[GRADES.index(grade)]
        for first in count(last - last % band.batch + 1, band.batch):
            yield partial(grader.search, grade, band, range(first, first + band.batch))


def _fill(
    label: str, listing: Listing, grade: str, each: int, finds: Iterator[list[Graded]]
) -> None:
    while (listed := len(listing.of_grade(grade))) < each:
        show_progress(label, listed, each)
        found = next(finds, None)
        if found is None:
            raise InputError(
                f"{label} takes its deals from the original's list, which has too few."
            )
        listing.add([deal for deal in found if deal.number not in listing.deals][: each - listed])
        listing.save()
    show_progress(label, each, each)


def _done(jobs: Iterable[Job], cores: int) -> Iterator[list[Graded]]:
    """What each job finds, in order. The jobs may be endless, so only a few are ever queued."""
    # Ctrl+C is for this process, which then ends the others. Forked ones would inherit its signal
    # handlers, and might not end when told to.
    with get_context("spawn").Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        queued: deque[AsyncResult[list[Graded]]] = deque()
        for job in jobs:
            queued.append(pool.apply_async(job))
            if len(queued) > 2 * cores:
                yield queued.popleft().get()
        while queued:
            yield queued.popleft().get()
