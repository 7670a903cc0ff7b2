"""The trails of puzzles: how far the player has come, and which is next."""

from itertools import groupby, islice

from ..core.words import _, later
from ..games import puzzles
from ..games.catalogue import GAMES, RULESETS
from ..games.puzzles import Listed
from ..journal.journal import Journal, PuzzleMark
from ..ui.blocks import Block, Button, Cell, Cells, Choice, Heading, Item, Menu, Sheet, Text
from ..ui.screens import Puzzle, SecondTry, Trail
from . import wording

_LEVELS = later("One choice"), later("Two choices"), later("Several choices")
_OWN = 3  # lost games that are offered at a time, the latest first


def next_unsolved(journal: Journal, game: str, after: int = 0) -> Listed | None:
    """Going on from a puzzle's number, and round again."""
    trail = puzzles.trail(game)
    return next((p for p in trail[after:] + trail[:after] if not _is_solved(journal, p)), None)


def is_stage_solved(journal: Journal, puzzle: Listed) -> bool:
    return all(
        _is_solved(journal, p) for p in puzzles.trail(puzzle.game) if p.stage == puzzle.stage
    )


def continuation(journal: Journal) -> Item:
    """For Home: on along the trail that was last played, or else another that is unfinished.

    On that trail, the puzzle that was last left half done comes first.
    """
    begun = list(journal.preferences.puzzle_moves)
    for game in sorted(GAMES.values(), key=lambda game: game.id != journal.settings.trail):
        listed = {puzzle.key: puzzle for puzzle in puzzles.trail(game.id)}
        half_done = next((listed[key] for key in reversed(begun) if key in listed), None)
        if puzzle := half_done or next_unsolved(journal, game.id):
            detail = wording.facts(_(game.title), name(puzzle))
            return Item(_("Puzzles"), Puzzle(game.id, puzzle.number), "puzzle", detail)
    return Item(
        _("Puzzles"), Trail(journal.settings.trail or next(iter(GAMES))), "puzzle", _("All solved!")
    )


def name(puzzle: Listed) -> str:
    return _("Puzzle {number}").format(number=puzzle.number)


def trail(journal: Journal, game: str) -> Sheet:
    listed, upcoming = puzzles.trail(game), next_unsolved(journal, game)
    tabs = tuple(Button(_(each.title), Trail(each.id)) for each in GAMES.values())
    blocks: list[Block] = [
        Choice(_("Game"), tabs, list(GAMES).index(game), quiet=True, tabs=True),
        *_own(journal, game),
        Text(_progress(journal, listed)),
    ]
    ideas = {idea.name: idea for idea in GAMES[game].tagger().ideas}
    for (stage, idea), its in groupby(listed, lambda puzzle: (puzzle.stage, puzzle.idea)):
        cells = tuple(_cell(journal, puzzle, puzzle == upcoming) for puzzle in its)
        level = _(_LEVELS[(stage - 1) // len(ideas)])
        blocks.append(Heading(wording.facts(_(ideas[idea].title), level)))
        if upcoming and upcoming.stage == stage:
            blocks.append(Text(_(ideas[idea].advice), "note"))
        blocks.append(Cells(cells))
    go = Button(name(upcoming), Puzzle(game, upcoming.number), "primary") if upcoming else None
    return Sheet("trail", _("Puzzles"), tuple(blocks), (go or wording.done(),), layout="tall")


def _is_solved(journal: Journal, puzzle: Listed) -> bool:
    return journal.puzzle(puzzle.key) >= PuzzleMark.SOLVED


def _progress(journal: Journal, listed: tuple[Listed, ...]) -> str:
    if not journal.complete:
        return wording.out_of_reach()
    solved = sum(_is_solved(journal, puzzle) for puzzle in listed)
    first = sum(journal.puzzle(puzzle.key) is PuzzleMark.FIRST_TRY for puzzle in listed)
    if not solved:
        return _("Short endings of real games. Solve one at the first try for a star.")
    text = _("Solved: {solved} of {count}. At the first try: {first}.")
    return text.format(solved=solved, count=len(listed), first=first)


def _own(journal: Journal, game: str) -> tuple[Block, ...]:
    waiting = (record for record in journal.second_tries() if RULESETS[record.rules].game == game)
    items = tuple(
        Item(
            wording.deal(record.kind, record.deal, record.daily),
            SecondTry(record.id),
            "replay",
            wording.facts(wording.rules(RULESETS[record.rules]), _("Try again")),
        )
        for record in islice(waiting, _OWN)
    )
    return (Heading(_("From your own games")), Menu(items)) if items else ()


def _cell(journal: Journal, puzzle: Listed, current: bool) -> Cell:
    cell = Cell(
        str(puzzle.number), name(puzzle), Puzzle(puzzle.game, puzzle.number), current=current
    )
    if journal.puzzle(puzzle.key) is PuzzleMark.FIRST_TRY:
        return cell._replace(state="gold", spoken=wording.facts(cell.spoken, solved(True)))
    if _is_solved(journal, puzzle):
        return cell._replace(state="done", spoken=wording.facts(cell.spoken, solved(False)))
    return cell


def solved(at_first_try: bool) -> str:
    return _("Solved at the first try!") if at_first_try else _("Solved!")
