"""Actions within a game: undo, redo, and every kind of help.

The Demo and the review are imported when first used, to keep search code out of start-up.
"""

from collections.abc import Callable

from ..playing import Playing
from ..stage import Stage
from ..teaching import Teaching
from .base import Actions, Request

ACTIONS = Actions()


def _can_undo(stage: Stage) -> bool:
    return stage.session.can_undo and stage.mode.plays_attempt


def _can_help(stage: Stage) -> bool:
    return not stage.session.finished and stage.mode.plays_attempt


# The actions that make a game assisted, and when each would.
ASSISTS: dict[str, Callable[[Stage], bool]] = {
    "undo": _can_undo,
    "hint": _can_help,
    "verdict": _can_help,
    "demo": _can_help,
    "play_on": lambda stage: stage.mode.state.status == "playing",
}


def _playing(stage: Stage) -> Playing:
    """Give the table back to the player, if the Demo has it."""
    if not isinstance(stage.mode, Playing):
        stage.mode.command("stop", "")
    assert isinstance(stage.mode, Playing)
    return stage.mode


def _hand_over(stage: Stage, line: tuple[str, ...]) -> None:
    from ..demo import Demo

    stage.mode = Demo(stage, line)


@ACTIONS.add
def undo(stage: Stage, _: Request) -> None:
    if _can_undo(stage):
        _playing(stage).seek(stage.session.cursor - 1)


@ACTIONS.add
def redo(stage: Stage, _: Request) -> None:
    if stage.session.can_redo and stage.mode.plays_attempt:
        _playing(stage).seek(stage.session.cursor + 1)


@ACTIONS.add
def hint(stage: Stage, _: Request) -> None:
    if _can_help(stage):
        _playing(stage).hint()


@ACTIONS.add
def verdict(stage: Stage, _: Request) -> None:
    if _can_help(stage):
        _playing(stage).verdict()


@ACTIONS.add
def demo(stage: Stage, _: Request) -> None:
    if _can_help(stage):
        _hand_over(stage, ())


@ACTIONS.add
def show(stage: Stage, _: Request) -> None:
    _hand_over(stage, _playing(stage).winning_line)


@ACTIONS.add
def lesson(stage: Stage, _: Request) -> None:
    stage.mode = Teaching(stage)


@ACTIONS.add
def review(stage: Stage, _: Request) -> None:
    from ..reviewing import Reviewing

    stage.mode = Reviewing(stage)
