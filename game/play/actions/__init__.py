"""What each button, menu item and link does. An action is "name" or "name:argument"."""

from ...core.cards import InputError
from ...core.names import read_name
from ...sheets import menus
from ...ui.blocks import DISMISS
from ..playing import show_result
from ..stage import Stage
from . import dealing, outside, sheets, turns
from .base import Request

ACTIONS = turns.ACTIONS | dealing.ACTIONS | sheets.ACTIONS | outside.ACTIONS


def perform(stage: Stage, action: str, fields: dict[str, str] | None = None) -> None:
    """The open sheet closes, unless the action shows one again."""
    name, _, argument = action.partition(":")
    stage.sheet = None
    if fields and "name" in fields and not _keep_name(stage, fields["name"], name):
        return
    if name == "accept":
        stage.keeper.choose(warned=True)
        name, argument = argument, ""
    if name in turns.ASSISTS and turns.ASSISTS[name](stage) and not stage.settings.warned:
        stage.sheet = lambda: menus.assist_warning(name)
    elif not stage.mode.command(name, argument) and name in ACTIONS:
        ACTIONS[name](stage, Request(argument, fields or {}))


def _keep_name(stage: Stage, typed: str, action: str) -> bool:
    """Every way out of the result sheet saves the name. Returns whether the way is clear."""
    try:
        name = read_name(typed)
    except InputError as error:
        if action != DISMISS:
            show_result(stage, str(error))
        return action == DISMISS
    stage.shelf.name_high(stage.session, name)
    stage.keeper.choose(name=name)
    return True
