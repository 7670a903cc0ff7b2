"""A second try is on the table: a finished game, from the position where it turned."""

from ..core.attempt import Attempt
from ..core.words import _, sentences
from ..games import puzzles
from ..journal.records import Record, attempt_of, practice_of
from ..search.hindsight import Turn
from ..sheets import results, review
from ..ui import screens
from ..ui.actions import Do
from ..ui.result import ResultPanel
from ..ui.table import Tool
from .puzzling import Phase, Puzzling
from .stage import Stage


class Retrying(Puzzling):
    def __init__(self, stage: Stage, record: Record) -> None:
        self.own_game = game = attempt_of(record)
        start = min(record.turning_point or 0, game.cursor)
        left = practice_of(record, second_try=True)
        attempt = left if left and not left.won else game.for_practice(start)
        super().__init__(stage, screens.SecondTry(record.id), attempt, start)
        self.think(puzzles.turning_point(game), self._found)

    @property
    def name(self) -> str:
        return _("Second try")

    @property
    def marked(self) -> str:
        at_start = self.phase is Phase.PLAYING and self.attempt.cursor == self.start
        return self._earlier if at_start and not self.suggested else ""

    def tools(self) -> list[Tool]:
        playing = self.phase is not Phase.SEARCHING and not self.state.won
        watch = Tool(Do.WATCH, _("Watch it won"), "play", playing)
        return [Tool(Do.STOP, _("Close"), "close"), watch, *self.aids()]

    def result_panel(self) -> ResultPanel | None:
        if self.phase is Phase.SOLVED:
            return results.practice_panel(self.stage.journal, self.own_game, self.attempt)
        again = Tool(Do.TRY_AGAIN, _("Try again"), urgent=True)
        return ResultPanel(_("That is one way to win"), tools=(again,)) if self.state.won else None

    @property
    def _earlier(self) -> str:
        """The move that the game made at the turn, unless it ended or shuffled there."""
        move = next(iter(self.own_game.played[self.start :]), "")
        return "" if move in self._solver.redeals else move

    def _found(self, turn: Turn) -> None:
        game = self.own_game
        if not turn.line:
            self.stage.remove(self.screen)
            self.stage.say(review.turn_sentence(game, turn))
            return
        if (
            turn.index != self.start
            or self.attempt.played[: turn.index] != game.played[: turn.index]
        ):
            self.attempt = self._own = game.for_practice(turn.index)
        self.start = turn.index
        self.begin(turn.line)
        if self.marked:
            self.stage.host.announce(review.played(game, turn.index))

    def _introduction(self) -> str:
        if self.phase is Phase.SEARCHING:
            return review.looking()
        marked = _("Last time's move is marked.") if self._earlier else ""
        return sentences(_("Find the win."), marked)

    def _store(self, attempt: Attempt) -> None:
        self.stage.journal.save_practice(attempt._replace(moves=attempt.played), second_try=True)
