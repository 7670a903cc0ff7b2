"""A second try is on the table: a finished game, from the position where it turned."""

from contextlib import suppress

from ..core.attempt import Attempt
from ..core.state import Refused
from ..core.words import _, pgettext, sentences
from ..games.account import Account, account_of_game
from ..journal.records import Record, attempt_of, practice_of
from ..search.hindsight import Turn
from ..sheets import account as words
from ..sheets import results, wording
from ..ui import screens
from ..ui.actions import Do
from ..ui.blocks import Figure
from ..ui.result import ResultPanel
from ..ui.table import Tool
from .puzzling import Phase, Puzzling
from .stage import Stage


class Retrying(Puzzling):
    def __init__(self, stage: Stage, record: Record) -> None:
        self.own_game = game = attempt_of(record)
        self._account = Account(Turn("unknown"))
        start = min(record.turning_point or 0, game.cursor)
        attempt = practice_of(record, second_try=True) or game.for_practice(start)
        super().__init__(stage, screens.SecondTry(record.id), attempt, start)
        self.think(account_of_game(game), self._found)

    @property
    def name(self) -> str:
        goal = self._account.goal
        home = Figure(pgettext("cards in order", "Home"), f"{self.state.score}/{goal}")
        return wording.facts(_("Second try"), home.spoken if goal else "")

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
        return ResultPanel(_("That is one way"), tools=(again,)) if self.state.won else None

    @property
    def _earlier(self) -> str:
        """The move that lost the game, if one is known and it was not a shuffle."""
        move = self.own_game.moves[self.start] if self._account.turn.kind == "slipped" else ""
        return "" if move in self._solver.redeals else move

    def _found(self, account: Account) -> None:
        game, index = self.own_game, account.turn.index
        if not account.start:
            self.stage.journal.note_turning_point(game.id, None)
            self.stage.remove(self.screen)
            self.stage.say(_("No missed win was found."))
            return
        states = *game.states[:index], account.start
        fresh = game.for_practice(index)._replace(states=states, moves=game.moves[:index])
        self._account, self.start = account, index
        self.attempt = self._own = _resumed(fresh, self.attempt.played)
        self.begin(account.turn.line)
        if self.marked:
            self.stage.host.announce(words.played(game, index))

    def _introduction(self) -> str:
        if self.phase is Phase.SEARCHING:
            return _("Looking back over the game…")
        marked = _("Last time's move is marked.") if self._earlier else ""
        return sentences(words.task(self._account), marked, words.idea(self._account))

    def _store(self, attempt: Attempt) -> None:
        self.stage.journal.save_practice(attempt._replace(moves=attempt.played), second_try=True)


def _resumed(fresh: Attempt, left: tuple[str, ...]) -> Attempt:
    """A second try with its stored moves replayed, unless they solved it or no longer fit."""
    attempt = fresh
    if left[: fresh.cursor] == fresh.played:
        with suppress(Refused):
            for move in left[fresh.cursor :]:
                attempt = attempt.play(move)
    return fresh if attempt.won else attempt
