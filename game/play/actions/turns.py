"""Actions within a game or its practice: undo, redo, giving up, and every kind of help."""

from collections.abc import Callable

from ...core.words import _
from ...journal.records import practice_of
from ...sheets import questions
from ...ui import screens
from ...ui.actions import Do
from .. import notices, practising
from ..attempting import Attempting
from ..mode import Mode
from ..playing import Playing


def _may_help(mode: Playing, action: Do) -> bool:
    """Whether help may be given now. The first time, ask the player to confirm `action`."""
    if mode.attempt.assisted or mode.stage.settings.warned:
        return True
    mode.stage.show(lambda: questions.assist(action, mode.attempt))
    return False


def _undo(mode: Playing) -> None:
    attempt = mode.attempt
    if not attempt.can_undo:
        mode.stage.say(_("There is nothing to undo."))
    elif isinstance(mode, Attempting) and attempt.finished:
        _practise(mode)
    elif attempt.undo_is_free or _may_help(mode, Do.UNDO):
        mode.take_over()
        mode.step(attempt.undo())


def _practise(mode: Attempting) -> None:
    """Undo from a result: begin practice, or resume a practice that has moves of its own."""
    stage, game = mode.stage, mode.attempt
    record = stage.journal.record(game.id)
    left = practice_of(record) if record else None
    if left and left.in_progress and left.played != game.played[: left.cursor]:
        stage.open(screens.Practice(game.id))
        stage.say(_("Your practice, as you left it."))
    else:
        cursor = game.cursor if game.given_up else game.cursor - 1
        practising.begin(stage, game.for_practice(cursor))


def _redo(mode: Playing) -> None:
    if mode.attempt.can_redo:
        mode.take_over()
        mode.step(mode.attempt.redo())
    else:
        mode.stage.say(_("There is nothing to redo."))


def _hint(mode: Playing) -> None:
    offer, table = notices.finish_offer(mode), mode.game.table
    if mode.attempt.finished:
        mode.stage.say(_("The game has ended, so there is no move to hint at."))
    elif offer and not mode.state.after(notices.finishing_line(table, mode.state)).won:
        mode.take_over()
        mode.tell(offer.text, *offer.tools)
    elif _may_help(mode, Do.HINT):
        mode.hint()


def _verdict(mode: Playing) -> None:
    if not mode.attempt.finished and _may_help(mode, Do.VERDICT):
        mode.verdict()


def _demo(mode: Playing, action: Do) -> None:
    """Ask before starting the Demo, if that would cost the game its statistics or its stars."""
    attempt = mode.attempt
    if attempt.demo or (attempt.first and not attempt.daily):  # There is nothing left to lose.
        CONFIRMED[action](mode)
    else:
        mode.stage.show(lambda: questions.demo(action, attempt))


def _finish(mode: Playing) -> None:
    if notices.finish_offer(mode) and not mode.busy:
        mode.finish()


def _ask_to_give_up(mode: Mode) -> None:
    mode.stage.show(lambda: questions.give_up(mode.attempt, mode.stage.journal.saving))


def _give_up(mode: Playing) -> None:
    if isinstance(mode, Attempting) and mode.attempt.in_progress:
        mode.give_up()


# Actions for a game or its practice. Each closes any sheet first.
IN_PLAY: dict[Do, Callable[[Playing], object]] = {
    Do.UNDO: _undo,
    Do.REDO: _redo,
    Do.HINT: _hint,
    Do.VERDICT: _verdict,
    Do.DEMO: lambda mode: _demo(mode, Do.DEMO),
    Do.SHOW: lambda mode: _demo(mode, Do.SHOW),
    Do.FINISH: _finish,
    Do.TRY_AGAIN: lambda mode: mode.stage.open(screens.SecondTry(mode.attempt.id)),
}
# What the same actions do on any other table, such as a lesson's.
AT_A_TABLE: dict[Do, Callable[[Mode], object]] = {
    Do.UNDO: lambda mode: mode.stage.say(_("There is nothing to undo.")),
    Do.REDO: lambda mode: mode.stage.say(_("There is nothing to redo.")),
    Do.HINT: lambda mode: mode.stage.say(_("There are no hints here.")),
    Do.GIVE_UP: _ask_to_give_up,
}
CONFIRMED: dict[Do, Callable[[Playing], object]] = {
    Do.DEMO: lambda mode: mode.demonstrate(),
    Do.SHOW: lambda mode: mode.demonstrate(mode.winning_line),
    Do.GIVE_UP: _give_up,
}
