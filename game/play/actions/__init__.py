"""What each button, menu item and link does."""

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
    Puzzle,
    Reset,
    Rules,
    SecondTry,
    Seek,
    ShareDay,
    Start,
    Trail,
    Visit,
)
from ..stage import Stage
from . import browsing, dealing, outside, puzzles, turns

SIMPLE: dict[Do, Callable[[Stage], object]] = {
    **turns.ACTIONS,
    **dealing.ACTIONS,
    **browsing.ACTIONS,
    **outside.ACTIONS,
    Do.TRY_AGAIN: lambda stage: puzzles.try_again(stage, stage.mode.attempt),
    Do.BACK: Stage.back,
    Do.SAVE: Stage.back,
    Do.DISMISS: Stage.dismiss,
    Do.GIVE_UP: lambda stage: stage.open(
        lambda: questions.give_up(stage.attempt, stage.journal.saving)
    ),
}


def perform(stage: Stage, action: Action, fields: Mapping[str, str] | None = None) -> None:
    fields = fields or {}
    if "name" in fields and not _keep_name(stage, fields["name"]):
        return
    if action is Do.GO:
        dealing.go_to_number(stage, fields.get("deal", ""))
    elif isinstance(action, Confirm):
        stage.back()
        _confirmed(stage, action.action)
    elif not stage.mode.command(action):
        _carry_out(stage, action)


def _carry_out(stage: Stage, action: Action) -> None:
    match action:
        case Do() if action in SIMPLE:
            if action in turns.ACTIONS:
                stage.close()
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
        case ShareDay(day):
            outside.share_day(stage, day)
        case Reset():
            stage.open(lambda: questions.reset(action, stage.journal))
        case Puzzle() | Trail() | SecondTry():
            puzzles.perform(stage, action)
        case Do() | Seek() | Visit() | Open() | Confirm():
            pass  # it belongs to a mode that does not have the table
        case _:
            assert_never(action)


def _confirmed(stage: Stage, action: Action) -> None:
    match action:
        case Do.GIVE_UP:
            turns.give_up(stage)
        case Do() if action in outside.CONFIRMED:
            outside.CONFIRMED[action](stage)
        case Reset():
            stage.run_with_notice(lambda: browsing.reset(stage, action))
        case Past("delete"):
            stage.run_with_notice(lambda: browsing.delete(stage, action))
        case _:
            stage.journal.choose(warned=True)
            perform(stage, action)


def _keep_name(stage: Stage, typed: str) -> bool:
    """Every way out of a sheet that asks for a name saves it. Returns whether the way is clear."""
    try:
        stage.journal.choose(name=read_name(typed), asked=True)
    except InputError as error:
        if stage.sheet:
            sheet = menus.with_error(stage.sheet(), str(error))
            stage.replace(lambda: sheet)
        return False
    if stage.sheet and stage.sheet().name == "champion":
        stage.journal.rename(stage.attempt.id, stage.settings.name)
        stage.catch_up(local=False)
    return True
