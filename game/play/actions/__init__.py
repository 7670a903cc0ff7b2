"""What each button, menu item and key does. An action reaches only the mode that has the table."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from ...core.cards import InputError
from ...core.names import read_name
from ...sheets import questions
from ...ui import actions
from ...ui.actions import Action, Do
from ...ui.screens import Screen
from ..mode import Mode
from ..playing import Playing
from ..stage import Stage
from . import browsing, dealing, outside, turns

_ANYWHERE: dict[Do, Callable[[Stage], object]] = {
    **browsing.ANYWHERE,
    **dealing.ANYWHERE,
    **outside.ANYWHERE,
    Do.BACK: Stage.back,
    Do.SAVE: Stage.back,
    Do.DISMISS: Stage.dismiss,
}
_AT_A_TABLE: dict[Do, Callable[[Mode], object]] = {
    **browsing.AT_A_TABLE,
    **dealing.AT_A_TABLE,
    **outside.AT_A_TABLE,
    **turns.AT_A_TABLE,
}


def perform(
    stage: Stage, mode: Mode | None, action: Action, fields: Mapping[str, str] | None = None
) -> None:
    fields = fields or {}
    try:
        _keep_name(stage, mode, fields)
        if action is Do.GO:
            dealing.go_to_number(stage, mode, fields.get("deal", ""))
    except InputError as error:
        stage.mark_field(str(error))
        return
    if isinstance(action, actions.Confirm):
        stage.back()
        _confirmed(stage, mode, action.action)
    elif not (mode and mode.command(action)):
        _carry_out(stage, mode, action)


def go_back(stage: Stage, mode: Mode | None, levels: int, fields: Mapping[str, str]) -> None:
    """Follow the browser's Back. It has already happened, so a refused name cannot stop it."""
    with suppress(InputError):
        _keep_name(stage, mode, fields)
    stage.back(levels)


def _carry_out(stage: Stage, mode: Mode | None, action: Action) -> None:
    match action:
        case Do() if action in turns.IN_PLAY and isinstance(mode, Playing):
            stage.dismiss()  # These actions show on the table, so close any sheet.
            turns.IN_PLAY[action](mode)
        case Do() if action in _AT_A_TABLE and mode:
            _AT_A_TABLE[action](mode)
        case Do() if action in _ANYWHERE:
            _ANYWHERE[action](stage)
        case actions.Play(move) if mode:
            mode.play(move)
        case actions.Choose():
            browsing.choose(stage, action)
        case actions.Rules():
            browsing.choose_rules(stage, action)
        case actions.Start():
            dealing.start(stage, action)
        case actions.Delete():
            stage.show(lambda: questions.delete(action))
        case actions.ShareDay(day):
            outside.share_day(stage, day)
        case actions.Reset():
            stage.show(lambda: questions.reset(action, stage.journal))
        case _ if isinstance(action, Screen):
            stage.open(action)


def _confirmed(stage: Stage, mode: Mode | None, action: Action) -> None:
    match action:
        case Do() if action in turns.CONFIRMED and isinstance(mode, Playing):
            stage.dismiss()
            turns.CONFIRMED[action](mode)
        case Do() if action in outside.CONFIRMED:
            outside.CONFIRMED[action](stage)
        case actions.Reset():
            stage.run_with_notice(lambda: browsing.reset(stage, action))
        case actions.Delete():
            stage.run_with_notice(lambda: browsing.delete(stage, action))
        case _:  # The player has been told what help costs.
            stage.journal.choose(warned=True)
            perform(stage, mode, action)


def _keep_name(stage: Stage, mode: Mode | None, fields: Mapping[str, str]) -> None:
    """Every way out of a sheet that asks for a name saves it. Raises InputError.

    A name is for later scores. A signature is also for the result that is on the table.
    """
    for field in fields.keys() & {"name", "signature"}:
        stage.journal.choose(name=read_name(fields[field]), asked=True)
        if field == "signature" and mode and stage.settings.name:
            stage.journal.rename(mode.attempt.id, stage.settings.name)
