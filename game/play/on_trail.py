"""A puzzle from a game's trail is on the table."""

from contextlib import suppress

from ..core.attempt import Attempt
from ..core.state import Refused
from ..core.words import _, pgettext, sentences
from ..games.catalogue import GAMES
from ..games.puzzles import LAST, SINGLE, TAUGHT, Listed
from ..journal.marks import PuzzleMark
from ..sheets import puzzles as sheets
from ..sheets import wording
from ..ui import screens
from ..ui.actions import Action, Do
from ..ui.result import ResultPanel
from ..ui.table import Tool
from .puzzling import Phase, Puzzling
from .stage import Stage


class OnTrail(Puzzling):
    def __init__(self, stage: Stage, puzzle: Listed) -> None:
        start, line = puzzle.moves
        self._stored = stage.journal.preferences.puzzle_moves.get(puzzle.key, "")
        screen = screens.Puzzle(puzzle.game, puzzle.number)
        super().__init__(stage, screen, _resumed(puzzle, self._stored), len(start))
        self._puzzle, self._mark = puzzle, PuzzleMark.NEW  # the mark before this solve
        self.begin(line)

    @property
    def name(self) -> str:
        return sheets.name(self._puzzle)

    def tools(self) -> list[Tool]:
        return [
            Tool(Do.GAMES, pgettext("screen", "Home"), "games"),
            Tool(screens.Trail(self.game.id, self._puzzle.stage), _("Puzzles"), "puzzle"),
            Tool(Do.HELP, _("Rules"), "help"),
            Tool(Do.SHARE, _("Share"), "share"),
            *self.aids(),
        ]

    def result_panel(self) -> ResultPanel | None:
        if self.phase is not Phase.SOLVED:
            return None
        journal, puzzle = self.stage.journal, self._puzzle
        first_try = self._mark < journal.marks.puzzle(puzzle.key) == PuzzleMark.FIRST_TRY
        headline, stars = sheets.solved(first_try), (True,) if first_try else ()
        note, route = sheets.ideas_used(puzzle), Tool(screens.Trail(puzzle.game), _("Puzzles"))
        upcoming = sheets.next_unsolved(journal, puzzle.game, puzzle.number)
        news = self._mark < PuzzleMark.SOLVED and sheets.is_stage_solved(journal, puzzle)
        if upcoming and not news:
            on = Tool(screens.Puzzle(puzzle.game, upcoming.number), _("Next puzzle"), urgent=True)
            return ResultPanel(headline, stars, (), note, (on,))
        if news and upcoming:
            headline = _("Stage {number} complete!").format(number=puzzle.stage)
            route = route._replace(label=_("Pitch your tent"))
        elif news:
            headline = _("All {count} solved!").format(count=LAST)
            route = route._replace(label=_("Raise the flag"))
        return ResultPanel(headline, stars, (), note, (route._replace(urgent=True),), glad=news)

    def command(self, action: Action) -> bool:
        if action is not Do.SHARE:
            return super().command(action)
        title = wording.facts("Summit Solitaire", _(self.game.title), self.name)
        address = f"{self.game.id}/puzzle/{self._puzzle.number}"
        self.stage.host.share("\n".join((title, _("Can you win it?"))), address)
        return True

    def enter(self) -> None:
        super().enter()
        self.stage.journal.choose(trail=self.game.id)

    def changed(self, reading: bool) -> None:
        """Follow the moves that another tab has made, so that neither overwrites the other's."""
        stored = self.stage.journal.preferences.puzzle_moves.get(self._puzzle.key, "")
        if stored != self._stored and not self.state.won:
            self._go(_resumed(self._puzzle, stored))
            self._begin_check()

    def conclude(self) -> None:
        super().conclude()
        if self.phase is Phase.SOLVED:
            self._mark = self.stage.journal.marks.puzzle(self._puzzle.key)
            self.stage.journal.marks.note_puzzle(self._puzzle.key, solved=True)

    def _introduction(self) -> str:
        taught = self._puzzle.number <= TAUGHT
        return sentences(_("Find the win."), sheets.advice(self._puzzle) if taught else "")

    def _advice(self) -> str:
        return sheets.advice(self._puzzle) if TAUGHT < self._puzzle.number <= SINGLE else ""

    def _store(self, attempt: Attempt) -> None:
        self._stored = "" if attempt.won else " ".join(attempt.played[self.start :])
        self.stage.journal.preferences.set_puzzle_moves(self._puzzle.key, self._stored)

    def _missed(self) -> None:
        self.stage.journal.marks.note_puzzle(self._puzzle.key, solved=False)


def _resumed(puzzle: Listed, stored: str) -> Attempt:
    attempt = Attempt.begin(GAMES[puzzle.game].original, puzzle.deal, "random")
    with suppress(Refused):  # Stored moves may be damaged.
        for move in (*puzzle.moves[0], *stored.split()):
            attempt = attempt.play(move)
    return attempt
