"""`summit puzzles`: a game's trail, each puzzle with a line that solves it."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..core.cards import InputError, numbered
from ..games import puzzles
from ..games.game import Game
from ..search.puzzle_finding import find_puzzle
from . import common
from .progress import show_progress


def add_arguments(parser: ArgumentParser) -> None:
    common.add_game(parser)
    parser.add_argument(
        "--find",
        type=Path,
        metavar="FOLDER",
        help="find the hard puzzles again, and write the trail there (ours is assets/puzzles)",
    )


def run(args: Namespace) -> None:
    game = common.game_of(args)
    if common.rules_of(args) != game.original:
        raise InputError("Puzzles are played under the original rules only.")
    if args.find:
        try:
            args.find.mkdir(parents=True, exist_ok=True)
            (args.find / f"{game.id}.txt").write_text(_find(game), "utf-8", newline="\n")
        except OSError as error:
            raise InputError(f"Cannot keep the trail in {args.find}: {error.strerror}.") from None
        return
    if not args.json:
        print("puzzle      deal  ideas          moves that lead to it / a win from there")
    for puzzle in puzzles.trail(game.id):
        (start, line), ideas = puzzle.moves, puzzle.ideas
        if args.json:
            facts = {"deal": puzzle.deal, "start": start, "line": line}
            print(json.dumps({**facts, "idea": ideas[0], "ideas": ideas}))
        else:
            print(f"{puzzle.number:6}{puzzle.deal:10}  {'+'.join(ideas):14}", *start, "/", *line)


def _find(game: Game) -> str:
    """A new trail file: the existing one-idea puzzles, then the hardest found in other deals."""
    kept = puzzles.trail(game.id)[: puzzles.SINGLE]
    solver, tagger, found = game.solver(), game.tagger(), []
    for deal in range(1, tagger.deals + 1):
        show_progress(game.id, deal, tagger.deals)
        if all(deal != puzzle.deal for puzzle in kept) and (
            hard := find_puzzle(solver, tagger, game.model(), game.original.start(numbered(deal)))
        ):
            found.append((hard.hardness, deal, tuple(sorted(hard.ideas)), hard.start, hard.line))
    rows = [(puzzle.deal, puzzle.ideas, *puzzle.moves) for puzzle in kept]
    rows += (each[1:] for each in sorted(found)[puzzles.SINGLE - puzzles.LAST :])
    return "".join(puzzles.row(game.id, *each) for each in rows)
