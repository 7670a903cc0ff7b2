"""What each screen shows: a mode for one that has the table, and a sheet for any other."""

from typing import assert_never

from ..games import challenge, puzzles
from ..games.catalogue import GAMES, RULESETS
from ..journal.records import attempt_of, practice_of
from ..sheets import climb, history, home, progress, settings
from ..sheets.puzzles import trail
from ..ui import screens
from ..ui.actions import Do
from ..ui.blocks import Sheet
from .attempting import Attempting
from .deal_choice import unplayed
from .mode import Mode
from .practising import Practising
from .reviewing import Reviewing
from .stack import Dialog
from .stage import Stage
from .teaching import Teaching
from .watching import Watching


def mode_for(stage: Stage, screen: screens.TableScreen) -> Mode | None:
    """The mode for a screen, or None if what it names is deleted, out of reach or missing.

    The two modes that need a solver are imported when first used, to keep it out of start-up.
    """
    if isinstance(screen, screens.Lesson):
        return Teaching(stage, screen)
    if isinstance(screen, screens.Puzzle):
        from .on_trail import OnTrail

        listed = puzzles.trail(screen.game)[screen.number - 1 : screen.number]
        return OnTrail(stage, listed[0]) if listed else None
    if isinstance(screen, screens.Game) and not screen.id:
        return Attempting(stage, screen, unplayed(screen))
    if not (record := stage.journal.record(screen.id)) or not record.deal:
        return None
    game = attempt_of(record)
    match screen:
        case screens.Game() if not game.lacks_moves:
            return Attempting(stage, screen, game)
        case screens.Practice() if practice := practice_of(record):
            return Practising(stage, record, practice)
        case screens.Review() if game.finished and not game.lacks_moves:
            return Reviewing(stage, game)
        case screens.RivalGame() if rival := challenge.faced_in(game):
            return Watching(stage, screen, rival)
        case screens.SecondTry() if game.finished and not game.lacks_moves:
            from .retrying import Retrying

            return Retrying(stage, record)
    return None


def sheet_for(stage: Stage, mode: Mode | None) -> Sheet | None:
    """The sheet to show, or None if a table is at the top of the stack."""
    if isinstance(top := stage.stack[-1], screens.TableScreen):
        return None
    over_sheet = len(stage.stack) > 1 and not isinstance(stage.stack[-2], screens.TableScreen)
    return _made(stage, mode, top)._replace(
        back=Do.BACK if over_sheet else None,
        toast=stage.toast.text if stage.toast else "",
        returned=stage.returned,
        over_home=not mode,
    )


def _made(stage: Stage, mode: Mode | None, top: screens.SheetScreen | Dialog) -> Sheet:
    journal = stage.journal
    match top:
        case Dialog(make):
            return make()
        case screens.Home():
            return home.home(journal)
        case screens.Day(day):
            return climb.one_day(journal, day)
        case screens.Progress():
            last = screens.Game.of(mode.attempt) if mode else journal.preferences.last_game()
            rules = RULESETS[last.rules if last else next(iter(GAMES))]
            return progress.progress(journal, top, rules, last.id if last else "")
        case screens.PastGame(game):
            return history.one_game(journal.record(game))
        case screens.Trail():
            return trail(journal, top)
        case screens.Settings():
            in_browser = stage.host.in_browser
            return settings.settings(journal, stage.viewport, stage.installation, in_browser)
        case _:
            assert_never(top)
