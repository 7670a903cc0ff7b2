"""Actions within a game: undo, redo, giving up, and every kind of help.

The Demo and the review are imported when first used, to keep search code out of start-up.
"""

from collections.abc import Callable

from ...core.attempt import Attempt
from ...core.words import _
from ...sheets import questions
from ...ui.actions import Action, Do, Past
from ..stage import Stage
from ..teaching import Teaching


def would_assist(stage: Stage, action: Action) -> bool:
    """Whether an action is about to turn a game that has had no help into one that has."""
    attempt = stage.mode.attempt if action is Do.PLAY_ON else stage.attempt
    if isinstance(action, Past) and action.verb == "review":
        copy = stage.journal.line(action.attempt, action.writer)
        return bool(copy and not copy.closed and not copy.assisted)
    if attempt.assisted:
        return False
    match action:
        case Do.UNDO:
            return stage.mode.plays_attempt and attempt.can_undo and not attempt.undo_is_free
        case Do.HINT:
            return stage.mode.plays_attempt and not attempt.finished
        case Do.VERDICT | Do.DEMO | Do.REVIEW:
            return not attempt.finished
    return action is Do.PLAY_ON and stage.mode.state.status == "playing"


def review(stage: Stage, attempt: Attempt) -> None:
    """Of a game that is still being played, a review is help: its findings cannot be unseen."""
    from ..reviewing import Reviewing

    if not attempt.finished:
        attempt = stage.journal.save(attempt.helped())
        stage.catch_up()
    reviewing = Reviewing(stage, attempt)
    stage.hand_over(reviewing)
    reviewing.show_summary()


def give_up(stage: Stage) -> None:
    if stage.attempt.in_progress:
        stage.hand_back().give_up()


def _undo(stage: Stage) -> None:
    if stage.attempt.can_undo and stage.mode.plays_attempt:
        stage.hand_back().step(back=True)
    else:
        stage.say(_("There is nothing to undo."))


def _redo(stage: Stage) -> None:
    if stage.attempt.can_redo and stage.mode.plays_attempt:
        stage.hand_back().step(back=False)
    else:
        stage.say(_("There is nothing to redo."))


def _hint(stage: Stage) -> None:
    if not stage.mode.plays_attempt:
        stage.say(_("There are no hints in a lesson or a review."))
    elif stage.attempt.finished:
        stage.say(_("The game has ended, so there is no move to hint at."))
    else:
        stage.hand_back().hint()


def _verdict(stage: Stage) -> None:
    if not stage.attempt.finished:
        stage.hand_back().verdict()


def _demo(stage: Stage, line: tuple[str, ...] = ()) -> None:
    from ..demo import Demo

    if not stage.attempt.finished:
        stage.hand_back()
        stage.hand_over(Demo(stage, line))


def _lesson(stage: Stage) -> None:
    stage.hand_back().decline_lesson()
    stage.hand_over(Teaching(stage))


def _result(stage: Stage) -> None:
    if stage.attempt.finished:
        stage.hand_back().show_result()


ACTIONS: dict[Do, Callable[[Stage], object]] = {
    Do.UNDO: _undo,
    Do.REDO: _redo,
    Do.HINT: _hint,
    Do.VERDICT: _verdict,
    Do.DEMO: _demo,
    Do.SHOW: lambda stage: _demo(stage, stage.hand_back().winning_line),
    Do.LESSON: _lesson,
    Do.REVIEW: lambda stage: review(stage, stage.attempt),
    Do.RESULT: _result,
    Do.GIVE_UP: lambda stage: stage.show(
        lambda: questions.give_up(stage.attempt, stage.journal.saving)
    ),
}
