"""Actions that open a dialog, or change what a sheet shows."""

from collections.abc import Callable

from ...core.words import _
from ...games.catalogue import RULESETS
from ...sheets import language, menus, results, settings
from ...ui import screens
from ...ui.actions import Choose, Delete, Do, Reset, Rules
from ...ui.blocks import Sheet
from ..mode import Mode
from ..playing import Playing
from ..stage import Stage


def delete(stage: Stage, action: Delete) -> None:
    stage.journal.delete(action.id)
    stage.remove(screens.PastGame(action.id))


def reset(stage: Stage, action: Reset) -> None:
    stage.journal.reset_scores(RULESETS[action.rules])
    stage.say(_("The high scores are reset."))


def choose(stage: Stage, action: Choose) -> None:
    value = action.value or not settings.is_on(action.setting, stage.settings, stage.viewport)
    stage.journal.choose(**{action.setting: value})
    if action.setting in ("timer", "speed"):
        stage.attended = True
    elif action.setting == "language":
        stage.language.reconsider()  # Choosing a language again retries a failed download.


def choose_rules(stage: Stage, action: Rules) -> None:
    stage.journal.preferences.choose_rules(RULESETS[action.rules])


def _menu(mode: Mode) -> None:
    stage = mode.stage

    def menu() -> Sheet:
        options = settings.options(mode.game, stage.settings, stage.viewport)
        own = []
        if isinstance(mode, Playing):
            own = menus.this_game(stage.journal, mode.own_game, mode.attempt)
        return menus.menu(mode.attempt.rules, [*own, *options], stage.installation)

    stage.show(menu)


def _language(stage: Stage) -> None:
    spoken = stage.language
    stage.show(
        lambda: language.languages(
            spoken.names(), spoken.of_device(), stage.settings.language, spoken.unreachable
        )
    )


def _help(mode: Mode) -> None:
    mode.stage.show(lambda: menus.rules(mode.attempt.rules, mode.stage.host.has_keyboard))


ANYWHERE: dict[Do, Callable[[Stage], object]] = {
    Do.LANGUAGE: _language,
    Do.NAME: lambda stage: stage.show(lambda: settings.name(stage.settings.name)),
    Do.CHAMPION: lambda stage: stage.show(lambda: results.signature(_("Save"), Do.SAVE)),
    Do.ABOUT: lambda stage: stage.show(lambda: menus.about(stage.host.in_browser)),
}
AT_A_TABLE: dict[Do, Callable[[Mode], object]] = {
    Do.MENU: _menu,
    Do.HELP: _help,
    Do.WASTE: lambda mode: mode.stage.show(lambda: menus.waste(mode.game.table.waste(mode.state))),
}
