"""Actions within a game: undo, redo, giving up, and every kind of help.

The Demo and the review are imported when first used, to keep search code out of start-up.
"""

from collections.abc import Callable

from ...core.attempt import Attempt
from ...core.words import _
from ...games import challenge
from ...sheets import questions, results
from ...ui.actions import Action, Do
from .. import finishing
from ..stage import Stage
from ..teaching import Teaching
from ..watching import Watching


def may_help(stage: Stage, action: Action, attempt: Attempt) -> bool:
    """Whether help may be given now. Before the first, the player is asked, and `action` waits."""
    if attempt.helped() == attempt or stage.settings.warned:
        return True
    stage.open(lambda: questions.assist(action, attempt))
    return False


def to_study(stage: Stage, action: Action, attempt: Attempt) -> Attempt | None:
    """Studying an unfinished game is help, and is stored so. None while the player is asked."""
    if attempt.first:
        return attempt
    if not may_help(stage, action, attempt):
        return None
    helped = stage.journal.save(attempt.helped())
    stage.catch_up()
    return helped


def review(stage: Stage, attempt: Attempt, action: Action = Do.REVIEW) -> None:
    from ..reviewing import Reviewing

    if studied := to_study(stage, action, attempt):
        reviewing = Reviewing(stage, studied)
        stage.hand_over(reviewing, returning=action is not Do.REVIEW)
        reviewing.show_summary()


def give_up(stage: Stage) -> None:
    stage.close()
    if stage.attempt.in_progress:
        stage.hand_back().give_up()


def _undo(stage: Stage) -> None:
    attempt = stage.attempt
    if not (attempt.can_undo and stage.mode.plays_attempt):
        stage.say(_("There is nothing to undo."))
    elif attempt.undo_is_free or may_help(stage, Do.UNDO, attempt):
        stage.hand_back().step(back=True)


def _redo(stage: Stage) -> None:
    if stage.attempt.can_redo and stage.mode.plays_attempt:
        stage.hand_back().step(back=False)
    else:
        stage.say(_("There is nothing to redo."))


def _hint(stage: Stage) -> None:
    attempt, offer = stage.attempt, finishing.offer(stage)
    if not stage.mode.plays_attempt:
        stage.say(_("There are no hints here."))
    elif attempt.finished:
        stage.say(_("The game has ended, so there is no move to hint at."))
    elif offer and not attempt.state.after(stage.game.table.finishing_line(attempt.state)).won:
        stage.hand_back().tell(offer.text, *offer.tools)
    elif may_help(stage, Do.HINT, attempt):
        stage.hand_back().hint()


def _verdict(stage: Stage) -> None:
    if not stage.attempt.finished and may_help(stage, Do.VERDICT, stage.attempt):
        stage.hand_back().verdict()


def _demo(stage: Stage, line: tuple[str, ...] = ()) -> None:
    from ..demo import Demo

    if not stage.attempt.finished and may_help(stage, Do.DEMO, stage.attempt):
        stage.hand_back()
        stage.hand_over(Demo(stage, line))


def _lesson(stage: Stage) -> None:
    stage.hand_back().decline_lesson()
    stage.hand_over(Teaching(stage))


def _watch_rival(stage: Stage) -> None:
    if stage.attempt.first and (rival := challenge.faced_in(stage.attempt)):
        stage.hand_over(Watching(stage, rival))


# Each of these closes the sheets, since what it does is on the table.
ACTIONS: dict[Do, Callable[[Stage], object]] = {
    Do.UNDO: _undo,
    Do.REDO: _redo,
    Do.HINT: _hint,
    Do.VERDICT: _verdict,
    Do.DEMO: _demo,
    Do.SHOW: lambda stage: _demo(stage, stage.hand_back().winning_line),
    Do.FINISH: finishing.finish,
    Do.LESSON: _lesson,
    Do.REVIEW: lambda stage: review(stage, stage.attempt),
    Do.RIVAL: _watch_rival,
    Do.CHAMPION: lambda stage: stage.open(results.champion_name),
}
