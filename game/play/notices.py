"""What the message line offers unasked, while the player's own game is on the table."""

from enum import Enum, auto
from functools import lru_cache
from typing import Any

from ..core.ruleset import Ruleset
from ..core.state import State
from ..core.words import _
from ..games import challenge
from ..games.catalogue import RULESETS
from ..sheets import challenges, climb, results, wording
from ..ui import screens
from ..ui.actions import Do
from ..ui.chrome import Banner
from ..ui.table import Table, Tool
from .mode import Mode
from .stage import Stage


class Notice(Enum):
    UNSAVED = auto()
    OUT_OF_REACH = auto()
    LOSS = auto()
    DAMAGE = auto()
    POSITION = auto()  # The game is stuck, or can be finished.
    RIVAL = auto()
    UPDATE = auto()
    INSTALL = auto()
    NAME = auto()
    LESSON = auto()
    STARS = auto()


def most_pressing(mode: Mode) -> tuple[Notice, Banner] | None:
    due = _of_storage(mode.stage) | _of_game(mode) | _of_installation(mode.stage)
    shown = (each for each in Notice if each in due and each not in mode.stage.dismissed)
    return next(((notice, due[notice]) for notice in shown), None)


def dismiss(mode: Mode, notice: Notice) -> None:
    """Close a notice. An offer is declined for good, and a warning only for this visit."""
    if notice is Notice.LESSON:
        decline_lesson(mode.stage, mode.attempt.rules)
    elif notice is Notice.INSTALL:
        mode.stage.journal.choose(install_offered=True)
    elif notice is Notice.NAME:
        mode.stage.journal.choose(asked=True)
    elif notice not in (Notice.POSITION, Notice.RIVAL):
        mode.stage.dismissed.add(notice)


def decline_lesson(stage: Stage, rules: Ruleset) -> None:
    if rules.key not in (offered := stage.settings.offered.split()):
        stage.journal.choose(offered=" ".join((*offered, rules.key)))


def close_button() -> Tool:
    return Tool(Do.CLOSE, _("Dismiss"), "close")


def finish_offer(mode: Mode) -> Banner | None:
    table = mode.game.table
    if mode.attempt.finished or not finishing_line(table, mode.state):
        return None
    return Banner(_(table.finishable), (Tool(Do.FINISH, _("Finish"), urgent=True),))


@lru_cache(maxsize=1)  # Cached, since every scene asks for the line.
def finishing_line(table: Table[Any], state: State) -> tuple[str, ...]:
    return table.finishing_line(state)


def _of_storage(stage: Stage) -> dict[Notice, Banner]:
    journal, notices = stage.journal, {}
    if not journal.saving:
        export = Tool(Do.EXPORT, _("Export"), urgent=True)
        notices[Notice.UNSAVED] = Banner(wording.unsaved(), (export, close_button()))
    if not journal.complete:
        notices[Notice.OUT_OF_REACH] = Banner(wording.out_of_reach(), (close_button(),))
    if journal.found_loss:
        notices[Notice.LOSS] = Banner(wording.cleared(), (close_button(),))
    if journal.store.found_damage:
        notices[Notice.DAMAGE] = Banner(wording.damaged(), (close_button(),))
    return notices


def _of_installation(stage: Stage) -> dict[Notice, Banner]:
    notices = {}
    if stage.installation.update:
        update = Tool(Do.UPDATE, _("Update"), urgent=True)
        notices[Notice.UPDATE] = Banner(_("A new version is ready."), (update, close_button()))
    at_risk = stage.installation.install == "ios" and not stage.settings.install_offered
    if at_risk and any(stage.journal.summary(each).total.played for each in RULESETS.values()):
        how = Tool(Do.INSTALL, _("Install"), urgent=True)
        notices[Notice.INSTALL] = Banner(wording.erased_by_safari(), (how, close_button()))
    return notices


def _of_game(mode: Mode) -> dict[Notice, Banner]:
    attempt, settings, notices = mode.attempt, mode.stage.settings, {}
    rival = challenge.faced_in(attempt)
    if attempt.finished:
        if rival:
            notices[Notice.RIVAL] = challenges.offer(attempt, rival)
        nameless = not (settings.name or settings.asked)
        if nameless and results.took_first_place(mode.stage.journal, attempt):
            sign = Tool(Do.CHAMPION, _("Add your name"))
            notices[Notice.NAME] = Banner(_("First place!"), (sign, close_button()))
        return notices
    if offer := finish_offer(mode):
        notices[Notice.POSITION] = offer
    elif impasse := mode.game.table.impasse(mode.state):
        notices[Notice.POSITION] = Banner(impasse)
    if attempt.rules.key not in settings.offered.split():
        text = _("New to {game}? Learn it in a minute.").format(game=wording.rules(attempt.rules))
        lesson = Tool(screens.Lesson(attempt.rules.key), _("Show me"), urgent=True)
        notices[Notice.LESSON] = Banner(text, (lesson, close_button()))
    elif rival and not attempt.exists:
        notices[Notice.RIVAL] = Banner(challenges.result_of(rival, rival.attempt))
    elif attempt.daily and not attempt.exists:
        notices[Notice.STARS] = Banner(climb.briefing(attempt), (close_button(),))
    return notices
