"""The player has the table."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

from ..core.result import Result
from ..core.settings import TIMER_SECONDS
from ..core.state import DRAW
from ..core.words import _, sentences
from ..games import deals
from ..search.pausing import Verdict
from ..sheets import results, wording
from ..ui.actions import Action, Do
from ..ui.chrome import Banner
from ..ui.scene import Cue
from ..ui.table import Tool
from .mode import Mode
from .thinking import Thinking

if TYPE_CHECKING:
    from ..search.guide import Advice
    from .stage import Stage

# Seconds from the last move to the result.
AFTER_WIN, AFTER_HIGH_SCORE, AFTER_LOSS = 2.0, 1.6, 0.9


class Notice(Enum):
    """What the message line can offer unasked."""

    UNSAVED = auto()
    DAMAGE = auto()
    UPDATE = auto()
    LESSON = auto()
    POSITION = auto()  # the game is over, or stuck


class Playing(Mode):
    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.winning_line: tuple[str, ...] = ()
        self._reply: Banner | None = None  # to a request for a hint or a verdict
        self._request: Callable[[], None] | None = None  # makes that request again

    def tools(self) -> list[Tool]:
        attempt = self.attempt
        return [
            Tool(Do.MENU, _("Menu"), "menu"),
            Tool(Do.GAMES, _("Today"), "today"),
            Tool(Do.NEW, _("New"), "new"),
            Tool(Do.HINT, _("Hint"), "hint", not attempt.finished),
            Tool(Do.UNDO, _("Undo"), "undo", attempt.can_undo),
            Tool(Do.REDO, _("Redo"), "redo", attempt.can_redo),
            *self.stage.game.table.tools(self.state),
        ]

    def banner(self) -> Banner | None:
        return self._reply or next(iter(self._notices().values()), None)

    def _notices(self) -> dict[Notice, Banner]:
        """Everything that could be on the message line, the most pressing first."""
        stage, attempt, game = self.stage, self.attempt, self.stage.game
        notices = {}
        export = Tool(Do.EXPORT, _("Export"), urgent=True)
        if not stage.journal.saving:
            notices[Notice.UNSAVED] = Banner(wording.unsaved(), (export, _close()))
        if stage.journal.pages.found_damage:
            notices[Notice.DAMAGE] = Banner(wording.damaged(), (_close(),))
        if attempt.finished:
            tools = Tool(Do.RESULT, _("Result")), Tool(Do.NEXT_GAME, _("Next game"), urgent=True)
            notices[Notice.POSITION] = Banner(results.headline(attempt), tools)
        elif impasse := game.table.impasse(self.state):
            # Before a shuffle, there is a stretch of play to look back on.
            reviewable = attempt.cursor and game.table.redeals(self.state.legal[0])
            review = (Tool(Do.REVIEW, _("Review")),) if reviewable else ()
            notices[Notice.POSITION] = Banner(impasse, review)
        if stage.installation.update:
            update = Tool(Do.UPDATE, _("Update"), urgent=True)
            notices[Notice.UPDATE] = Banner(_("A new version is ready."), (update, _close()))
        if not attempt.moves and attempt.rules.key not in stage.settings.offered.split():
            offer = _("New to {game}? Learn it in a minute.")
            tools = Tool(Do.LESSON, _("Show me"), urgent=True), _close()
            notices[Notice.LESSON] = Banner(offer.format(game=wording.rules(attempt.rules)), tools)
        return {notice: b for notice, b in notices.items() if notice not in stage.dismissed}

    def play(self, move: str) -> None:
        stage, before = self.stage, self.state
        stage.commit(self.attempt.play(move))
        stage.attended = True
        self.decline_lesson()
        self._forget()
        stage.show_move(before, move, self.state)
        if self.attempt.finished:
            self.conclude()

    def touched(self) -> bool:
        self.stage.attended = True
        if self.attempt.finished and self.alarm is not None:
            self.ring()  # no need to sit through the celebration
            return True
        return False

    def command(self, action: Action) -> bool:
        if action is Do.CLOSE and not self._reply:
            notice = next(iter(self._notices()), None)
            if notice is Notice.LESSON:
                self.decline_lesson()
            elif notice and notice is not Notice.POSITION:
                self.stage.dismissed.add(notice)
        elif action in (Do.CLOSE, Do.STOP):
            if self._reply:
                self._forget()
        else:
            return False
        return True

    def wait(self, reading: bool) -> None:
        """The Timer starts its count afresh whenever the player has been busy with something."""
        stage, settings = self.stage, self.stage.settings
        if self.attempt.finished:
            return
        on = settings.timer and "timer" in stage.game.options and DRAW in self.state.legal
        if not on or reading or self._reply or not stage.attended or self.attempt.won:
            self.alarm = None
        elif self.alarm is None:
            self.alarm = stage.clock.now + TIMER_SECONDS[settings.speed]

    def ring(self) -> None:
        self.alarm = None
        if self.attempt.finished:
            self.show_result()
        else:
            self.play(DRAW)

    def reword(self) -> None:
        if self._request:
            self._request()  # which comes to the same answer
        elif self.suggested:  # by a review, which has gone and cannot give its reason again
            self.suggest(self.suggested, "")

    def decline_lesson(self) -> None:
        offered, key = self.stage.settings.offered.split(), self.attempt.rules.key
        if key not in offered:
            self.stage.journal.choose(offered=" ".join((*offered, key)))

    def step(self, back: bool) -> None:
        """Undo or redo."""
        stage, before = self.stage, self.attempt
        self._forget()
        stage.commit(before.undo() if back else before.redo())
        stage.toast = None
        stage.signal("undo", 5)
        if before.given_up:
            stage.say(_("The game is taken up again."))
            return
        index = min(before.cursor, self.attempt.cursor)
        move, table = before.moves[index], stage.game.table
        if table.redeals(move):
            stage.cues.append(Cue("gather"))
        told = _("Undone: {move}") if back else _("Redone: {move}")
        stage.host.announce(told.format(move=table.describe(before.states[index], move)))
        if self.attempt.finished:
            self.conclude()

    def give_up(self) -> None:
        self._forget()
        self.stage.commit(self.attempt._replace(given_up=True))
        self.show_result()

    def conclude(self) -> None:
        """Mark the end of a game, whose result is already stored."""
        stage, attempt = self.stage, self.attempt
        won, best = attempt.won, results.is_new_high(stage.journal, attempt)
        if won or best:
            stage.cues.append(Cue("celebrate" if won else "sparkle"))
        stage.signal("win" if won or best else "over", 40)
        stage.host.announce(results.headline(attempt))
        pause = AFTER_WIN if won else AFTER_HIGH_SCORE if best else AFTER_LOSS
        self.alarm = stage.clock.now + pause
        self._find_par()

    def show_result(self) -> None:
        stage = self.stage
        self.alarm = None
        self._find_par()
        stage.show_hub(lambda: results.result(stage.journal, stage.attempt, stage.pars))

    def hint(self) -> None:
        self._ask(self.hint, _("Thinking…"))
        self.thinking = Thinking(self.stage.follower.advise(self.state), self._advised)

    def verdict(self) -> None:
        self._ask(self.verdict, _("The solver sees every card, and is thinking…"))
        if line := self._rest_of_listed_line():
            self._judged(Verdict("winnable", line))
        else:
            self.thinking = Thinking(self.stage.game.solver().solve(self.state), self._judged)

    def suggest(self, move: str, reason: str) -> None:
        self.suggested = move
        what = self.stage.game.table.describe(self.state, move)
        self._tell(sentences(what, reason))

    def _find_par(self) -> None:
        """Have the guide play a deal that is not listed."""
        if self.stage.pars or self.thinking:
            return
        from ..search.plan_cache import play_out

        stage, attempt, aim = self.stage, self.attempt, self.stage.aim

        def found(result: Result) -> None:
            self.thinking = None
            stage.unlisted_pars[attempt.rules, attempt.deal] = {aim: result}

        self.thinking = Thinking(play_out(stage.game.guide(), attempt.states[0], aim), found)

    def _ask(self, request: Callable[[], None], text: str) -> None:
        self._forget()
        self._request = request
        self.stage.commit(self.attempt.helped())
        self._tell(text)

    def _tell(self, text: str, *tools: Tool) -> None:
        self.stage.toast, self._reply = None, Banner(text, (*tools, _close()))

    def _advised(self, advice: "Advice | None") -> None:
        self.thinking = None
        if advice:
            self.suggest(advice.move, advice.reason)
        else:
            self._forget()

    def _judged(self, verdict: Verdict) -> None:
        self.thinking, self.winning_line = None, verdict.line
        may_shuffle = any(move in self.state.legal for move in self.stage.game.solver().redeals)
        text = wording.verdict(verdict.verdict, may_shuffle)
        if verdict.line:
            self._tell(text, Tool(Do.SHOW, _("Show me"), urgent=True))
        else:
            self._tell(text)

    def _rest_of_listed_line(self) -> tuple[str, ...]:
        """The solver never shuffles, so a listed line is its answer only once they are past."""
        attempt = self.attempt
        line = deals.line(attempt.rules, attempt.deal) or ()
        played, rest = line[: attempt.cursor], line[attempt.cursor :]
        follows = played == attempt.moves[: attempt.cursor]
        return rest if follows and set(rest).isdisjoint(self.stage.game.solver().redeals) else ()

    def _forget(self) -> None:
        self.thinking, self._reply, self.suggested, self.winning_line = None, None, "", ()
        self.alarm = self._request = None


def _close() -> Tool:
    return Tool(Do.CLOSE, _("Dismiss"), "close")
