"""What each button, menu item and link does.

A sheet closes when it is answered, unless the action changes something in it or shows another.
"""

from collections.abc import Callable, Mapping
from typing import assert_never

from ...core.cards import InputError
from ...core.names import read_name
from ...sheets import menus, questions
from ...ui.actions import (
    Action,
    Browse,
    Choose,
    Confirm,
    Do,
    Open,
    Past,
    Play,
    Reset,
    Rules,
    Seek,
    Start,
    Visit,
)
from ..stage import Stage
from . import browsing, dealing, outside, turns

SIMPLE: dict[Do, Callable[[Stage], object]] = (
    turns.ACTIONS | dealing.ACTIONS | browsing.ACTIONS | outside.ACTIONS
)


def perform(stage: Stage, action: Action, fields: Mapping[str, str] | None = None) -> None:
    fields = fields or {}
    if "name" in fields and not _keep_name(stage, fields["name"]):
        return
    if not isinstance(action, Choose | Rules):
        stage.answered()
    if turns.would_assist(stage, action) and not stage.settings.warned:
        stage.show(lambda: questions.assist(action))
    elif action is Do.GO:
        dealing.go_to_number(stage, fields.get("deal", ""))
    elif isinstance(action, Confirm):
        _confirmed(stage, action.action)
    elif not stage.mode.command(action):
        _carry_out(stage, action)


def _carry_out(stage: Stage, action: Action) -> None:
    match action:
        case Do() if action in SIMPLE:
            SIMPLE[action](stage)
        case Play(move):
            stage.mode.play(move)
        case Choose():
            browsing.choose(stage, action)
        case Rules():
            browsing.choose_rules(stage, action)
        case Start():
            dealing.start(stage, action)
        case Browse():
            browsing.browse(stage, action)
        case Past():
            browsing.past(stage, action)
        case Reset():
            stage.show(lambda: questions.reset(action))
        case Do() | Seek() | Visit() | Open() | Confirm():
            pass  # it belongs to a mode that does not have the table, or only closes its sheet
        case _:
            assert_never(action)


def _confirmed(stage: Stage, action: Action) -> None:
    match action:
        case Do.GIVE_UP:
            turns.give_up(stage)
        case Do.UPDATE:
            stage.host.update()
        case Do.QUIT:
            stage.running = False
        case Reset():
            stage.rework_journal(lambda: browsing.reset(stage, action))
        case Past("delete"):
            stage.rework_journal(lambda: browsing.delete(stage, action))
        case _:
            stage.journal.choose(warned=True)
            perform(stage, action)


def _keep_name(stage: Stage, typed: str) -> bool:
    """Every way out of a sheet that asks for a name saves it. Returns whether the way is clear."""
    try:
        name = read_name(typed)
    except InputError as error:
        if stage.sheet:
            sheet = menus.with_error(stage.sheet(), str(error))
            stage.show(lambda: sheet)
        return False
    stage.journal.choose(name=name, asked=True)
    if stage.attempt.finished:
        stage.journal.rename(stage.attempt.id, name)
    return True
