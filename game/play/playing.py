"""The player has the table."""

from typing import TYPE_CHECKING

from ..core.session import Session
from ..core.settings import TIMER_SECONDS
from ..core.state import DRAW
from ..games import deals
from ..games.game import Game
from ..search.pausing import Verdict
from ..sheets import results
from ..ui.actions import Do
from ..ui.chrome import Banner
from ..ui.scene import Cue
from ..ui.table import Tool
from .stage import Mode, Stage
from .thinking import Thinking

if TYPE_CHECKING:
    from ..search.guide import Advice

CLOSE = Tool(Do.CLOSE, "Dismiss", "close")
RESULT_AFTER = {"celebrate": 2.0, "sparkle": 1.6, "": 0.9}  # seconds


class Playing(Mode):
    def __init__(self, stage: Stage, offer_lesson: bool = False) -> None:
        super().__init__(stage)
        self.winning_line: tuple[str, ...] = ()
        self._reply: Banner | None = None  # to a request for a hint or a verdict
        self._offer_lesson = offer_lesson
        self.wind_timer()

    def tools(self) -> list[Tool]:
        session = self.stage.session
        return [
            Tool(Do.MENU, "Menu", "menu"),
            Tool(Do.GAMES, "Games", "games"),
            Tool(Do.NEW, "New", "new"),
            Tool(Do.HINT, "Hint", "hint", not session.finished),
            Tool(Do.UNDO, "Undo", "undo", session.can_undo),
            Tool(Do.REDO, "Redo", "redo", session.can_redo),
            *self.stage.game.table.tools(self.state),
        ]

    def banner(self) -> Banner | None:
        offers = (banner for banner in self._offers() if banner.text not in self.stage.dismissed)
        return self._reply or next(offers, None)

    def _offers(self) -> list[Banner]:
        """Everything that could be on the message line, the most pressing first."""
        stage, game = self.stage, self.stage.game
        offers = [Banner(notice, (CLOSE,)) for notice in stage.keeper.notices]
        if stage.session.finished:
            tools = Tool(Do.RESULT, "Result"), Tool(Do.AGAIN, "New game", urgent=True)
            offers.append(Banner(results.headline(game, stage.session), tools))
        elif impasse := game.table.impasse(self.state):
            offers.append(Banner(impasse))
        if stage.installation.update:
            tools = Tool(Do.UPDATE, "Update", urgent=True), CLOSE
            offers.append(Banner("A new version is ready. Your game is kept.", tools))
        if self._offer_lesson and not stage.session.moves:
            tools = Tool(Do.LESSON, "Show me", urgent=True), CLOSE
            offers.append(Banner(f"New to {game.title}? Learn it in a minute.", tools))
        return offers

    def play(self, move: str) -> None:
        before = self.state
        self.stage.commit(self.stage.session.play(move))
        self._forget()
        self.wind_timer()
        self.stage.show_move(before, move, self.state)
        if self.stage.session.finished:
            self.conclude()

    def touched(self) -> bool:
        if self.stage.session.finished and self.alarm is not None:
            self.ring()  # no need to sit through the celebration
            return True
        return False

    def command(self, action: str, argument: str) -> bool:
        if action == "close" and not self._reply and (banner := self.banner()):
            self.stage.dismissed.add(banner.text)
        elif action in ("close", "stop"):
            if self._reply:
                self.wind_timer()
            self._forget()
        else:
            return False
        return True

    def ring(self) -> None:
        self.alarm = None
        if self.stage.session.finished:
            show_result(self.stage)
        else:
            self.play(DRAW)

    def wind_timer(self) -> None:
        settings = self.stage.settings
        timed = settings.timer and "timer" in self.stage.game.options and DRAW in self.state.legal
        self.alarm = self.stage.clock.now + TIMER_SECONDS[settings.speed] if timed else None

    def seek(self, cursor: int) -> None:
        """Undo or redo."""
        stage, before = self.stage, self.stage.session
        self._forget()
        stage.commit(before.seek(cursor))
        self.wind_timer()
        index, undone = min(cursor, before.cursor), cursor < before.cursor
        move, table = before.moves[index], stage.game.table
        stage.toast = None
        stage.cues += [Cue("gather")] * table.redeals(move)
        stage.signal("undo", 5)
        what = table.describe(before.states[index], move)
        stage.host.announce(f"{'Undone' if undone else 'Redone'}: {what}.")
        if stage.session.finished:
            self.conclude()

    def conclude(self) -> None:
        """Mark the end of a game, whose result is already stored."""
        stage = self.stage
        won, best = self.state.won, results.is_best(stage.shelf, stage.session)
        flourish = "celebrate" if won else "sparkle" if best else ""
        if won or best:
            stage.cues.append(Cue("celebrate" if won else "sparkle"))
        stage.signal("win" if flourish else "over", 40)
        headline = results.headline(stage.game, stage.session)
        stage.host.announce(f"{headline} Score {self.state.score}.{' New high score!' * best}")
        self.alarm = stage.clock.now + RESULT_AFTER[flourish]

    def hint(self) -> None:
        self._ask("Thinking…")
        self.thinking = Thinking(
            self.stage.game.guide().advise(self.state, self.stage.aim), self._advised
        )

    def verdict(self) -> None:
        self._ask("The solver sees every card, and is thinking…")
        if line := self._rest_of_shipped_line():
            self._judged(Verdict("winnable", line))
        else:
            self.thinking = Thinking(self.stage.game.solver().solve(self.state), self._judged)

    def suggest(self, move: str, why: str) -> None:
        self.suggested = move
        self._tell(f"{self.stage.game.table.describe(self.state, move)}: {why}.")

    def _ask(self, text: str) -> None:
        self._forget()
        self.alarm = None  # the Timer waits until the player is done with the answer
        self.stage.commit(self.stage.session._replace(assisted=True))
        self._tell(text)

    def _tell(self, text: str, *tools: Tool) -> None:
        self.stage.toast, self._reply = None, Banner(text, (*tools, CLOSE))

    def _advised(self, advised: "Advice | None") -> None:
        self.thinking = None
        if advised:
            self.suggest(advised.move, advised.reason)
        else:
            self._forget()

    def _judged(self, verdict: Verdict) -> None:
        self.thinking, self.winning_line = None, verdict.line
        how = self.stage.proviso
        if verdict.verdict == "winnable":
            show = Tool(Do.SHOW, "Show me", urgent=True)
            self._tell(f"Solver, seeing every card: this can be won{how}.", show)
        elif verdict.verdict == "lost":
            self._tell(f"Solver, seeing every card: this cannot be won{how}.")
        else:
            self._tell(f"Solver, seeing every card: could not tell if this can be won{how}.")

    def _rest_of_shipped_line(self) -> tuple[str, ...]:
        session = self.stage.session
        line = deals.line(self.stage.game.original, session.deal) or ()
        played = session.moves[: session.cursor]
        return line[len(played) :] if line[: len(played)] == played else ()

    def _forget(self) -> None:
        self.thinking, self._reply, self.suggested, self.winning_line = None, None, "", ()


def show_result(stage: Stage, error: str = "") -> None:
    stage.sheet = lambda: results.result(stage.shelf, stage.session, error)


def sit_down(stage: Stage, game: Game, session: Session) -> None:
    """Put an attempt on the table, in place of whatever was there."""
    stage.take_up(game, session)
    offered = stage.settings.offered.split()
    new_to_it = game.id not in offered
    if new_to_it:
        stage.keeper.choose(offered=" ".join((*offered, game.id)))
    stage.mode = Playing(stage, new_to_it)
    stage.cues.append(Cue("jump" if session.moves else "deal"))
    stage.host.announce(f"{game.title}, deal {session.deal}.")


def resume(stage: Stage, game: Game) -> None:
    shelf = stage.keeper.shelf(game)
    shelf.current.refresh()
    sit_down(stage, game, shelf.current.value or shelf.fresh_deal(stage.settings.kind))
