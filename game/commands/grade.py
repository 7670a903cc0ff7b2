"""`summit grade`: make the lists of proven deals.

Deals are tried in order from 1 and each find is saved at once, so the lists themselves record how
far a run has got. Run it again to carry on.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from ..core.cards import InputError, numbered
from ..games.catalogue import GAMES, read_game
from ..games.deals import FOLDER, GRADES
from ..games.game import Game
from ..search.grading import Graded, grade
from .progress import show_progress

_EACH = 200


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, unless named")
    parser.add_argument(
        "--each", type=int, default=_EACH, metavar="N", help=f"deals of a grade (default {_EACH})"
    )
    parser.add_argument(
        "--folder", type=Path, default=FOLDER, help="where the lists are (default: the game's own)"
    )
    parser.add_argument("--afresh", action="store_true", help="discard the lists and start again")


def run(args: Namespace) -> None:
    if args.each < 1:
        raise InputError("--each takes a number from 1 up.")
    for game in [read_game(name) for name in args.games or GAMES]:
        paths = args.folder / f"{game.id}.txt", args.folder / f"{game.id}.lines.txt"
        try:
            args.folder.mkdir(parents=True, exist_ok=True)
            _fill(game, {} if args.afresh else _load(*paths), args.each, paths)
        except OSError as error:
            raise InputError(f"Cannot keep the lists in {args.folder}: {error.strerror}.") from None


def _fill(game: Game, found: dict[int, Graded], each: int, paths: tuple[Path, Path]) -> None:
    counts = Counter(graded.grade for graded in found.values())
    number = max(found, default=0)
    while True:
        done = sum(min(each, counts[name]) for name in GRADES)
        show_progress(f"{game.id:8}", done, each * len(GRADES), f"up to deal {number}")
        wanted = [name for name in GRADES if counts[name] < each]
        if not wanted:
            return
        graded = None
        while not graded:
            number += 1
            graded = grade(
                game.guide(), game.solver(), game.original.start(numbered(number)), wanted
            )
        found[number] = graded
        counts[graded.grade] += 1
        _save(found, *paths)


def _load(index: Path, lines: Path) -> dict[int, Graded]:
    if not index.exists():
        return {}
    try:
        moves = {number: tuple(line) for number, *line in _rows(lines)}
        return {int(n): Graded(name, int(par), moves[n]) for n, name, par in _rows(index)}
    except (KeyError, ValueError, FileNotFoundError):
        raise InputError(f"{index} or its lines are damaged. Start again with --afresh.") from None


def _rows(path: Path) -> list[list[str]]:
    return [row.split() for row in path.read_text("utf-8").splitlines()]


def _save(found: dict[int, Graded], index: Path, lines: Path) -> None:
    # The lines go first, so that an interruption never leaves a listed deal without one.
    _replace(lines, [f"{number} {' '.join(deal.line)}\n" for number, deal in found.items()])
    _replace(index, [f"{number} {deal.grade} {deal.par}\n" for number, deal in found.items()])


def _replace(path: Path, rows: list[str]) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text("".join(rows), "utf-8", newline="\n")
    draft.replace(path)
