"""The player has the table."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING

from ..core.settings import TIMER_SECONDS
from ..core.state import DRAW
from ..core.words import _, language, pgettext, sentences
from ..games import challenge, deals, par, puzzles
from ..search.pausing import Verdict
from ..sheets import results, wording
from ..ui.actions import Action, Do
from ..ui.chrome import Banner
from ..ui.result import ResultPanel
from ..ui.scene import Cue
from ..ui.table import Tool
from . import finishing
from .mode import Mode
from .thinking import Thinking

if TYPE_CHECKING:
    from ..search.guide import Advice
    from ..search.hindsight import Turn
    from .stage import Stage

_TRYING_OUT = 3  # moves, after which a newcomer is no longer offered the lesson


class Notice(Enum):
    """What the message line can offer unasked."""

    UNSAVED = auto()
    OUT_OF_REACH = auto()
    LOSS = auto()
    DAMAGE = auto()
    INSTALL = auto()
    UPDATE = auto()
    NAME = auto()
    LESSON = auto()
    RIVAL = auto()
    POSITION = auto()  # the game is stuck, or can be finished


class Playing(Mode):
    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.winning_line: tuple[str, ...] = ()
        self._reply: Banner | None = None  # to a request for a hint or a verdict
        self._request: Callable[[], None] | None = None  # makes that request again
        self._turn: tuple[object, str] = None, ""  # where a lost line of moves turned, in words
        self._panel: tuple[object, ResultPanel] | None = None  # with what it was made from

    def tools(self) -> list[Tool]:
        attempt = self.attempt
        return [
            Tool(Do.MENU, _("Menu"), "menu"),
            Tool(Do.GAMES, pgettext("screen", "Home"), "games"),
            Tool(Do.NEW, _("New"), "new"),
            Tool(Do.HINT, _("Hint"), "hint", not attempt.finished),
            Tool(Do.UNDO, _("Undo"), "undo", attempt.can_undo),
            Tool(Do.REDO, _("Redo"), "redo", attempt.can_redo),
            *self.stage.game.table.tools(self.state),
        ]

    def result_panel(self) -> ResultPanel | None:
        journal, attempt = self.stage.journal, self.attempt
        if not (attempt.finished and attempt.first):
            return None
        turn = self._turn[1] if self._turn[0] == attempt.state else ""
        key = attempt, turn, journal.store.checksum, journal.complete, language(), date.today()
        if not self._panel or self._panel[0] != key:
            self._panel = key, results.panel(journal, attempt, turn)
        return self._panel[1]

    @property
    def countdown(self) -> float | None:
        return self.alarm

    def banner(self) -> Banner | None:
        return self._reply or next(iter(self._notices().values()), None)

    def _notices(self) -> dict[Notice, Banner]:
        """Everything that could be on the message line, the most pressing first."""
        stage, attempt, game = self.stage, self.attempt, self.stage.game
        notices = {}
        export = Tool(Do.EXPORT, _("Export"), urgent=True)
        if not stage.journal.saving:
            notices[Notice.UNSAVED] = Banner(wording.unsaved(), (export, _close()))
        if not stage.journal.complete:
            notices[Notice.OUT_OF_REACH] = Banner(wording.out_of_reach(), (_close(),))
        if stage.journal.found_loss:
            notices[Notice.LOSS] = Banner(wording.cleared(), (_close(),))
        if stage.journal.store.found_damage:
            notices[Notice.DAMAGE] = Banner(wording.damaged(), (_close(),))
        if offer := finishing.offer(stage):
            notices[Notice.POSITION] = offer
        elif not attempt.finished and (impasse := game.table.impasse(self.state)):
            # Before a shuffle, there is a stretch of play to look back on.
            reviewable = attempt.cursor and game.table.redeals(self.state.legal[0])
            review = (Tool(Do.TRY_AGAIN, _("Try again")),) if reviewable else ()
            notices[Notice.POSITION] = Banner(impasse, review)
        if stage.installation.update:
            update = Tool(Do.UPDATE, _("Update"), urgent=True)
            notices[Notice.UPDATE] = Banner(_("A new version is ready."), (update, _close()))
        at_risk = stage.installation.install == "ios" and not stage.settings.install_offered
        if at_risk and stage.journal.games_counted:
            how = Tool(Do.INSTALL, _("Install"), urgent=True)
            notices[Notice.INSTALL] = Banner(wording.erased_by_safari(), (how, _close()))
        nameless = not (stage.settings.name or stage.settings.asked)
        if (
            nameless
            and attempt.finished
            and (why := results.reason_to_sign(stage.journal, attempt))
        ):
            sign = Tool(Do.CHAMPION, _("Add your name"))
            notices[Notice.NAME] = Banner(why, (sign, _close()))
        if not attempt.finished and attempt.rules.key not in stage.settings.offered.split():
            text = _("New to {game}? Learn it in a minute.")
            tools = Tool(Do.LESSON, _("Show me"), urgent=True), _close()
            notices[Notice.LESSON] = Banner(text.format(game=wording.rules(attempt.rules)), tools)
        if not attempt.exists and (rival := challenge.faced_in(attempt)):
            notices[Notice.RIVAL] = Banner(results.result_of(rival))
        return {notice: b for notice, b in notices.items() if notice not in stage.dismissed}

    def play(self, move: str) -> None:
        stage, before = self.stage, self.state
        after = self.attempt.play(move)
        is_new_game = self.attempt.won and not after.id
        stage.commit(after)
        stage.attended = True
        if self.attempt.cursor > _TRYING_OUT:
            self.decline_lesson()
        self._forget()
        stage.show_move(before, move, self.state)
        if is_new_game:
            stage.say(_("Your win stands. This is a new game, with help."))
        if self.attempt.finished:
            self.conclude()

    def touched(self) -> bool:
        self.stage.attended = True
        return False

    def command(self, action: Action) -> bool:
        if action is Do.CLOSE and not self._reply:
            notice = next(iter(self._notices()), None)
            if notice is Notice.LESSON:
                self.decline_lesson()
            elif notice is Notice.INSTALL:
                self.stage.journal.choose(install_offered=True)
            elif notice is Notice.NAME:
                self.stage.journal.choose(asked=True)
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
        self._look_for_the_turn()
        on = (
            settings.timer
            and not self.attempt.finished
            and "timer" in stage.game.options
            and DRAW in self.state.legal
        )
        if not on or reading or self._reply or not stage.attended or self.attempt.won:
            self.alarm = None
        elif self.alarm is None:
            self.alarm = stage.clock.now + TIMER_SECONDS[settings.speed]

    def ring(self) -> None:
        self.alarm = None
        self.play(DRAW)

    def reword(self) -> None:
        self._turn = None, ""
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
        self.conclude()

    def conclude(self) -> None:
        """Mark the end of a game, whose result is already stored."""
        if results.guide_standing(self.attempt) >= par.LEVEL and not self.stage.settings.met_guide:
            self.stage.journal.choose(met_guide=self.attempt.id)
        panel = self.result_panel()
        self.stage.signal("win" if panel and panel.glad else "over", 40)

    def hint(self) -> None:
        self._ask(self.hint, _("Thinking…"))
        self.thinking = Thinking(self.stage.follower.advise(self.state), self._advised)

    def verdict(self) -> None:
        self._ask(self.verdict, _("Thinking…"))
        if line := self._rest_of_listed_line():
            self._judged(Verdict("winnable", line))
        else:
            self.thinking = Thinking(self.stage.game.solver().solve(self.state), self._judged)

    def suggest(self, move: str, reason: str) -> None:
        self.suggested = move
        what = self.stage.game.table.describe(self.state, move)
        self.tell(sentences(what, reason))

    def _look_for_the_turn(self) -> None:
        """Once for each loss that is on the table."""
        attempt = self.attempt
        if attempt.status != "over" or self.thinking or self._turn[0] == attempt.state:
            return
        from ..sheets.review import turn_sentence

        def found(turn: "Turn") -> None:
            self.thinking, self._turn = None, (attempt.state, turn_sentence(attempt, turn))
            self.stage.commit(
                self.attempt._replace(turning_point=turn.index if turn.line else None)
            )

        self.thinking = Thinking(puzzles.turning_point(attempt), found)

    def _ask(self, request: Callable[[], None], text: str) -> None:
        self._forget()
        self._request = request
        self.stage.commit(self.attempt.helped())
        self.tell(text)

    def tell(self, text: str, *tools: Tool) -> None:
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
            self.tell(text, Tool(Do.SHOW, _("Show me"), urgent=True))
        else:
            self.tell(text)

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
