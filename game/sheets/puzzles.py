"""The trails of puzzles: how far the player has come, and which is next."""

from itertools import islice

from ..core.words import _, later
from ..games import puzzles
from ..games.catalogue import GAMES, RULESETS
from ..games.puzzles import SINGLE, STAGE, TAUGHT, Listed
from ..journal.journal import Journal
from ..journal.marks import PuzzleMark
from ..ui.blocks import (
    Block,
    Button,
    Cell,
    Cells,
    CellState,
    Choice,
    Heading,
    Item,
    Menu,
    Sheet,
    Text,
)
from ..ui.screens import Puzzle, SecondTry, Trail
from . import wording

_LEVELS = later("Two choices"), later("Several choices"), later("Mixed ideas")  # after the taught
_STATES: dict[PuzzleMark, CellState] = {PuzzleMark.SOLVED: "done", PuzzleMark.FIRST_TRY: "gold"}
_OWN = 3  # lost games that are offered at a time, the latest first


def next_unsolved(journal: Journal, game: str, after: int = 0, idea: str = "") -> Listed | None:
    """The first unsolved puzzle after `after`, wrapping round. With `idea`, one of just
    that idea."""
    trail = puzzles.trail(game)
    wanted = (p for p in trail[after:] + trail[:after] if not idea or p.ideas == (idea,))
    return next((puzzle for puzzle in wanted if not _is_solved(journal, puzzle)), None)


def is_stage_solved(journal: Journal, puzzle: Listed) -> bool:
    return all(_is_solved(journal, each) for each in _stage(puzzle.game, puzzle.stage))


def advice(puzzle: Listed) -> str:
    return next(_(i.advice) for i in GAMES[puzzle.game].tagger().ideas if i.name in puzzle.ideas)


def ideas_used(puzzle: Listed) -> str:
    text = _("The ideas: {title}.") if puzzle.ideas[1:] else _("The idea: {title}.")
    return text.format(title=_titles(puzzle))


def continuation(journal: Journal) -> Item:
    """Home's Puzzles item: the next puzzle of the trail last played, or of an unfinished trail.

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


def trail(journal: Journal, screen: Trail) -> Sheet:
    """A trail's sheet: the route, and one stage's puzzles, by default the next puzzle's stage."""
    game, listed = screen.game, puzzles.trail(screen.game)
    upcoming = next_unsolved(journal, game, STAGE * max(0, screen.stage - 1))
    number = min(screen.stage or (upcoming or listed[-1]).stage, listed[-1].stage)
    stage, firsts = _stage(game, number), listed[::STAGE]
    tabs = tuple(Button(_(each.title), Trail(each.id)) for each in GAMES.values())
    blocks = (
        Choice(_("Game"), tabs, list(GAMES).index(game), quiet=True, tabs=True),
        Cells(tuple(_stop(journal, first, first.stage == number) for first in firsts), route=True),
        Heading(_stage_title(journal, stage[0])),
        *([Text(advice(stage[0]), "note")] if stage[0].number <= TAUGHT else []),
        Cells(tuple(_cell(journal, puzzle, puzzle == upcoming) for puzzle in stage)),
        Text(_progress(journal, listed), "note" if upcoming else "triumph"),
        *_own(journal, game),
    )
    go = Button(name(upcoming), Puzzle(game, upcoming.number), "primary") if upcoming else None
    return Sheet("trail", _("Puzzles"), blocks, (go or wording.done(),), layout="trail")


def _stage(game: str, number: int) -> tuple[Listed, ...]:
    return puzzles.trail(game)[STAGE * (number - 1) : STAGE * number]


def _titles(puzzle: Listed) -> str:
    ideas = GAMES[puzzle.game].tagger().ideas
    return wording.facts(*(_(idea.title) for idea in ideas if idea.name in puzzle.ideas))


def _stage_title(journal: Journal, first: Listed) -> str:
    """After the taught stages, a stage's idea is named only once the stage is solved."""
    named = first.number <= TAUGHT or (first.number <= SINGLE and is_stage_solved(journal, first))
    about = _titles(first) if named else _(_LEVELS[min(first.number, SINGLE) // TAUGHT - 1])
    return wording.facts(_("Stage {number}").format(number=first.stage), about)


def _stop(journal: Journal, first: Listed, current: bool) -> Cell:
    marks = [journal.marks.puzzle(puzzle.key) for puzzle in _stage(first.game, first.stage)]
    count = sum(mark >= PuzzleMark.SOLVED for mark in marks)
    spoken = wording.facts(_stage_title(journal, first), _tally(marks))
    action, state = Trail(first.game, first.stage), _STATES.get(min(marks), "")
    label = f"{first.number}–{first.number + STAGE - 1}"
    return Cell(label, spoken, action, 0, state, current, count / STAGE)


def _is_solved(journal: Journal, puzzle: Listed) -> bool:
    return journal.marks.puzzle(puzzle.key) >= PuzzleMark.SOLVED


def _progress(journal: Journal, listed: tuple[Listed, ...]) -> str:
    if not journal.complete:
        return wording.out_of_reach()
    marks = [journal.marks.puzzle(puzzle.key) for puzzle in listed]
    if max(marks) < PuzzleMark.SOLVED:
        return _("Short endings of real games. Solve one at the first try for a star.")
    return _tally(marks)


def _tally(marks: list[PuzzleMark]) -> str:
    count, first = sum(m >= PuzzleMark.SOLVED for m in marks), marks.count(PuzzleMark.FIRST_TRY)
    text = _("Solved: {solved} of {count}. At the first try: {first}.")
    return text.format(solved=count, count=len(marks), first=first)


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
    state = _STATES.get(journal.marks.puzzle(puzzle.key), "")
    spoken = wording.facts(name(puzzle), solved(state == "gold") if state else "")
    return Cell(str(puzzle.number), spoken, Puzzle(puzzle.game, puzzle.number), 0, state, current)


def solved(at_first_try: bool) -> str:
    return _("Solved at the first try!") if at_first_try else _("Solved!")
