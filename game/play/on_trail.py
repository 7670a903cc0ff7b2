"""A puzzle from a game's trail is on the table."""

from contextlib import suppress
from typing import Any

from ..core.attempt import Attempt
from ..core.state import Refused
from ..core.words import _, pgettext, sentences
from ..games.catalogue import GAMES
from ..games.puzzles import Listed
from ..journal.journal import PuzzleMark
from ..search.puzzles import Idea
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
        attempt = Attempt.begin(GAMES[puzzle.game].original, puzzle.deal, "random")
        with suppress(Refused):  # Stored moves may be damaged.
            for move in (
                *start,
                *stage.journal.preferences.puzzle_moves.get(puzzle.key, "").split(),
            ):
                attempt = attempt.play(move)
        super().__init__(stage, screens.Puzzle(puzzle.game, puzzle.number), attempt, len(start))
        self._puzzle, self._first_try = puzzle, False
        self.begin(line)

    @property
    def name(self) -> str:
        return sheets.name(self._puzzle)

    def tools(self) -> list[Tool]:
        return [
            Tool(Do.GAMES, pgettext("screen", "Home"), "games"),
            Tool(screens.Trail(self.game.id), _("Puzzles"), "puzzle"),
            Tool(Do.HELP, _("Rules"), "help"),
            Tool(Do.SHARE, _("Share"), "share"),
            *self.aids(),
        ]

    def result_panel(self) -> ResultPanel | None:
        if self.phase is not Phase.SOLVED:
            return None
        journal, puzzle = self.stage.journal, self._puzzle
        if upcoming := sheets.next_unsolved(journal, puzzle.game, puzzle.number):
            on = Tool(screens.Puzzle(puzzle.game, upcoming.number), _("Next puzzle"), urgent=True)
            text = _("Stage complete! Next: {title}").format(title=_(self._idea(upcoming).title))
            note = text if sheets.is_stage_solved(journal, puzzle) else ""
        else:
            on = Tool(screens.Trail(puzzle.game), _("Puzzles"), urgent=True)
            note = _("That is the whole trail. Well done!")
        stars = (True,) if self._first_try else ()
        return ResultPanel(sheets.solved(self._first_try), stars, (), note, (on,), glad=bool(note))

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

    def conclude(self) -> None:
        super().conclude()
        if self.phase is Phase.SOLVED:
            journal, key = self.stage.journal, self._puzzle.key
            before = journal.puzzle(key)
            journal.note_puzzle(key, solved=True)
            self._first_try = before < journal.puzzle(key) == PuzzleMark.FIRST_TRY

    def _idea(self, puzzle: Listed) -> Idea[Any]:
        return next(idea for idea in self._tagger.ideas if idea.name == puzzle.idea)

    def _introduction(self) -> str:
        return sentences(_("Find the win."), _(self._idea(self._puzzle).advice))

    def _store(self, attempt: Attempt) -> None:
        moves = () if attempt.won else attempt.played[self.start :]
        self.stage.journal.preferences.set_puzzle_moves(self._puzzle.key, " ".join(moves))

    def _missed(self) -> None:
        self.stage.journal.note_puzzle(self._puzzle.key, solved=False)
