"""Opening a trail, a puzzle or a second try. Their mode is imported when it is first used."""

from contextlib import suppress

from ...core.attempt import Attempt
from ...core.cards import InputError
from ...core.words import _
from ...games import puzzles
from ...journal.records import attempt_of
from ...sheets import menus
from ...sheets import puzzles as sheets
from ...ui.actions import Action, Do, Puzzle, SecondTry, Trail
from ..links import read_link
from ..stage import Stage
from .turns import to_study

_SECOND_TRY = "second try of "  # before the game's id, as a resume point


def perform(stage: Stage, action: Puzzle | Trail | SecondTry) -> None:
    match action:
        case Puzzle(game, number):
            open_puzzle(stage, game, number)
        case Trail(game):
            shown = game or stage.game.id
            stage.open(lambda: sheets.trail(stage.journal, shown))
        case SecondTry(attempt):
            if record := stage.journal.record(attempt):
                try_again(stage, attempt_of(record), action)


def try_again(stage: Stage, attempt: Attempt, action: Action = Do.TRY_AGAIN) -> None:
    from ..puzzling import Retrying

    if attempt.won or not attempt.exists or not (studied := to_study(stage, action, attempt)):
        return
    if action is Do.TRY_AGAIN:
        stage.close()  # a review that was open ends here
    mode = Retrying(stage, studied)
    mode.resume_point = _SECOND_TRY + studied.id
    stage.hand_over(mode, returning=True)


def resume(stage: Stage, point: str) -> bool:
    """Go back into the puzzle that a tab had open, if it had one."""
    if point.startswith(_SECOND_TRY):
        perform(stage, SecondTry(point.removeprefix(_SECOND_TRY)))
    with suppress(InputError):
        address = read_link(point)
        if address.game and address.puzzle is not None:
            open_puzzle(stage, address.game.id, address.puzzle)
    return bool(stage.mode.resume_point)


def open_puzzle(stage: Stage, game: str, number: int) -> None:
    from ..puzzling import OnTrail

    trail = puzzles.trail(game)
    if 1 <= number <= len(trail):
        stage.journal.choose(trail=game)
        stage.hand_over(OnTrail(stage, trail[number - 1]), returning=True)
    else:
        text = _("The puzzles run from 1 to {last}.").format(last=len(trail))
        stage.open(lambda: menus.message(_("That link does not work"), text))
