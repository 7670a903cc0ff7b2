"""Actions that open a sheet, or change what one shows."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ...core.words import _
from ...games.catalogue import RULESETS
from ...journal.recording import attempt_of
from ...sheets import history, language, menus, questions, scores, settings, today
from ...ui.actions import Browse, Choose, Do, Past, Reset, Rules
from ..stage import Stage
from . import dealing, turns


def browse(stage: Stage, view: Browse) -> None:
    journal, attempt = stage.journal, stage.attempt
    rules, day = RULESETS.get(view.rules, attempt.rules), view.day or date.today()
    stage.save_time()
    stage.open(
        {
            "history": partial(history.history, journal, view.page or 1),
            "scores": partial(scores.highs, journal, rules, view.kind or attempt.kind, attempt.id),
            "statistics": partial(scores.statistics, journal, rules),
            "calendar": partial(today.calendar, journal, day),
            "dailies": partial(today.dailies, journal, day),
        }[view.at]
    )


def past(stage: Stage, action: Past) -> None:
    stage.save_time()
    copy = stage.journal.line(action.attempt, action.writer)
    if not copy:  # another tab has deleted it
        browse(stage, Browse("history"))
    elif action.verb == "show":
        sheet = history.one_game(copy)
        stage.open(lambda: sheet)
    elif action.verb == "delete":
        stage.open(lambda: questions.delete(action, copy))
    elif action.verb == "review":
        turns.review(stage, attempt_of(copy))
    elif action.verb == "replay":
        dealing.begin(stage, attempt_of(copy).again())
    else:
        stage.load(attempt_of(copy))


def delete(stage: Stage, action: Past) -> None:
    if action.attempt == stage.attempt.id:
        stage.load(stage.attempt.again())
    stage.journal.delete(action.attempt)
    browse(stage, Browse("history"))


def reset(stage: Stage, action: Reset) -> None:
    stage.journal.reset_scores(RULESETS[action.rules])
    stage.journal.choose(name="", asked=False)
    stage.say(_("The high scores are reset."))


def choose(stage: Stage, action: Choose) -> None:
    value = action.value or not settings.is_on(action.setting, stage.settings, stage.viewport)
    stage.journal.choose(**{action.setting: value})
    if action.setting in ("timer", "speed"):
        stage.attended = True
    elif action.setting == "language":
        stage.language.reconsider()  # choosing it again is how to try a failed download again


def choose_rules(stage: Stage, action: Rules) -> None:
    stage.journal.choose_rules(RULESETS[action.rules])


def _menu(stage: Stage) -> None:
    stage.show_hub(
        lambda: menus.menu(stage.journal, stage.attempt, stage.installation, stage.viewport)
    )


def _settings(stage: Stage) -> None:
    in_browser = stage.host.in_browser
    stage.open(lambda: settings.settings(stage.journal, stage.game, stage.viewport, in_browser))


def _back(stage: Stage) -> None:
    if not stage.go_back():
        _menu(stage)


def _language(stage: Stage) -> None:
    spoken = stage.language
    stage.open(
        lambda: language.languages(
            spoken.names(), spoken.of_device(), stage.settings.language, spoken.unreachable
        )
    )


def _help(stage: Stage) -> None:
    stage.open(lambda: menus.rules(stage.mode.attempt.rules, stage.host.has_keyboard))


def _waste(stage: Stage) -> None:
    stage.open(lambda: menus.waste(stage.game.table.waste(stage.mode.state)))


ACTIONS: dict[Do, Callable[[Stage], object]] = {
    Do.MENU: _menu,
    Do.BACK: _back,
    Do.SETTINGS: _settings,
    Do.LANGUAGE: _language,
    Do.HELP: _help,
    Do.WASTE: _waste,
    Do.NAME: lambda stage: stage.open(lambda: settings.name(stage.settings.name)),
    Do.ABOUT: lambda stage: stage.open(lambda: menus.about(stage.host.in_browser)),
}
