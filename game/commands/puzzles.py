"""`summit puzzles`: a game's trail, each puzzle with a line that solves it."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from itertools import chain, count
from pathlib import Path

from ..core.cards import InputError, numbered
from ..core.state import State
from ..games import deals, puzzles
from ..games.game import Game
from ..search.pausing import finish
from ..search.plan_cache import Line
from ..search.puzzle_finding import STAGE, find_trail
from . import common
from .progress import show_progress

_NODES = 5000


def add_arguments(parser: ArgumentParser) -> None:
    common.add_game(parser)
    parser.add_argument(
        "--find",
        type=Path,
        metavar="FOLDER",
        help="find the trail again, and write its files there (the game reads assets/puzzles)",
    )


def run(args: Namespace) -> None:
    game = common.game_of(args)
    if common.rules_of(args) != game.original:
        raise InputError("Puzzles are played under the original rules only.")
    if args.find:
        try:
            _find(game, args.find)
        except OSError as error:
            raise InputError(f"Cannot keep the trail in {args.find}: {error.strerror}.") from None
        return
    if not args.json:
        print("puzzle      deal  idea           moves that lead to it / a win from there")
    for puzzle in puzzles.trail(game.id):
        start, line = puzzle.moves
        if args.json:
            facts = {"deal": puzzle.deal, "start": start, "line": line, "idea": puzzle.idea}
            print(json.dumps(facts))
        else:
            print(f"{puzzle.number:6}{puzzle.deal:10}  {puzzle.idea:14}", *start, "/", *line)


def _wins(game: Game) -> Iterator[tuple[int, State, Line]]:
    """The listed deals, the hardest first, and then any others that the solver soon wins."""
    rules = game.original
    listed = [n for grade in reversed(deals.GRADES) for n in deals.numbers(rules, grade)]
    for number in chain(listed, (n for n in count(1) if not deals.grade_of(rules, n))):
        start = rules.start(numbered(number))
        if line := deals.line(rules, number) or finish(game.solver().solve(start, _NODES)).line:
            yield number, start, line


def _find(game: Game, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    trail = find_trail(game.solver(), game.tagger(), _wins(game), partial(show_progress, game.id))
    stages = (trail[first : first + STAGE] for first in range(0, len(trail), STAGE))
    files = {
        "txt": [(stage[0].idea, *(str(found.deal) for found in stage)) for stage in stages],
        "lines.txt": [(*found.start, "/", *found.solved.line) for found in trail],
    }
    for ending, rows in files.items():
        text = "".join(f"{' '.join(row)}\n" for row in rows)
        (folder / f"{game.id}.{ending}").write_text(text, "utf-8", newline="\n")
