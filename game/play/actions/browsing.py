"""Actions that open a sheet, or change what one shows."""

from collections.abc import Callable

from ...core.words import _
from ...games.catalogue import RULESETS
from ...journal.records import attempt_of
from ...sheets import climb, history, language, menus, progress, questions, settings
from ...ui.actions import Browse, Choose, Do, Past, Reset, Rules
from ...ui.blocks import Sheet
from ..stage import Stage
from . import dealing, turns


def browse(stage: Stage, view: Browse) -> None:
    stage.save_time()
    if view.at == "day" and (day := view.day):
        stage.open(lambda: climb.one_day(stage.journal, day))
        return
    # Another tab, month or page of Progress is no level down.
    show = stage.replace if stage.sheet and progress.is_one(stage.sheet()) else stage.open
    show(lambda: progress.progress(stage.journal, view, stage.attempt))


def past(stage: Stage, action: Past) -> None:
    stage.save_time()
    if not (record := stage.journal.record(action.attempt)):  # another tab has deleted it
        stage.back()
    elif action.verb == "show":
        sheet = history.one_game(record)
        stage.open(lambda: sheet)
    elif action.verb == "delete":
        stage.open(lambda: questions.delete(action))
    elif action.verb == "review":
        if record.first or stage.settings.warned:
            stage.back()  # so that the review ends on the game's row
        turns.review(stage, attempt_of(record), action)
    elif action.verb == "replay":
        dealing.begin(stage, attempt_of(record).again())
    else:
        stage.load(attempt_of(record))


def delete(stage: Stage, action: Past) -> None:
    stage.journal.delete(action.attempt)
    stage.catch_up()
    stage.back()


def reset(stage: Stage, action: Reset) -> None:
    stage.journal.reset_scores(RULESETS[action.rules])
    stage.catch_up()
    stage.say(_("The high scores are reset."))


def choose(stage: Stage, action: Choose) -> None:
    value = action.value or not settings.is_on(action.setting, stage.settings, stage.viewport)
    stage.journal.choose(**{action.setting: value})
    if action.setting in ("timer", "speed"):
        stage.attended = True
    elif action.setting == "language":
        stage.language.reconsider()  # choosing it again is how to try a failed download again


def choose_rules(stage: Stage, action: Rules) -> None:
    stage.journal.preferences.choose_rules(RULESETS[action.rules])


def _menu(stage: Stage) -> None:
    def menu() -> Sheet:
        options = settings.options(stage.game, stage.settings, stage.viewport)
        return menus.menu(stage.mode.attempt, stage.mode.plays_attempt, options, stage.installation)

    stage.open(menu)


def _settings(stage: Stage) -> None:
    journal, in_browser = stage.journal, stage.host.in_browser
    stage.open(lambda: settings.settings(journal, stage.viewport, stage.installation, in_browser))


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
    Do.PROGRESS: lambda stage: browse(stage, Browse("calendar")),
    Do.SETTINGS: _settings,
    Do.LANGUAGE: _language,
    Do.HELP: _help,
    Do.WASTE: _waste,
    Do.NAME: lambda stage: stage.open(lambda: settings.name(stage.settings.name)),
    Do.ABOUT: lambda stage: stage.open(lambda: menus.about(stage.host.in_browser)),
}
