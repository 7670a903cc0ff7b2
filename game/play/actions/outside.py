"""Actions that reach beyond the game: files, sharing, installing and quitting."""

from collections.abc import Callable
from datetime import date

from ...core.cards import InputError
from ...core.words import _
from ...games import challenge
from ...games.catalogue import GAMES, RULESETS
from ...journal import transfer
from ...journal.records import attempt_of
from ...sheets import climb, home, questions, results, transfers
from ...ui import screens
from ...ui.actions import Do
from ..links import link_to
from ..mode import Mode
from ..playing import Playing
from ..stack import HOME
from ..stage import Stage


def take_in(stage: Stage, data: bytes | None) -> None:
    """Import the file that the player chose. `data` is None if it was too large to read."""
    stage.run_with_notice(lambda: _import(stage, data), bulky=len(data or b"") > 300_000)


def share_day(stage: Stage, day: date) -> None:
    stage.host.share(climb.share_text(stage.journal, day), "")


def close_window(stage: Stage, mode: Mode | None) -> None:
    if mode:
        mode.save_time()
    _unless_unsaved(stage, Do.QUIT)


def _import(stage: Stage, data: bytes | None) -> None:
    try:
        if data is None:
            raise transfer.too_large()
        added = transfer.take_in(stage.journal, data)
    except InputError as error:
        refusal = transfers.not_imported(str(error))
        stage.show(lambda: refusal)
        return
    stage.removed = added.removed
    if added.unfinished:
        _resume_imported(stage)
    stage.show(lambda: transfers.imported(added, stage.journal))


def _resume_imported(stage: Stage) -> None:
    """Put an imported unfinished game on each table that has no game in progress."""
    journal = stage.journal
    for game in GAMES.values():
        left = home.left_on_table(journal, game)
        waiting = (each for each in journal.unfinished() if RULESETS[each.rules].game == game.id)
        if not (left and left.id) and (record := next(waiting, None)):
            journal.set_resume_point(None, screen := screens.Game.of(attempt_of(record)))
            shown = stage.table
            is_its_table = isinstance(shown, screens.Game) and RULESETS[shown.rules].game == game.id
            if shown and is_its_table and not home.resumed(journal, shown):
                stage.exchange(shown, screen)


def _restore(stage: Stage) -> None:
    stage.dismiss()
    stage.run_with_notice(lambda: transfer.restore(stage.journal, stage.removed))


def _export(stage: Stage, even_partial: bool) -> None:
    """Export the journal. The database may go at any moment, so check it after reading it."""

    def work() -> None:
        stage.journal.refresh()
        text = transfer.export(stage.journal)
        if even_partial or stage.journal.complete:
            stage.host.save_file(f"summit-solitaire-{date.today()}.json", text)
        else:
            stage.show(lambda: questions.partial_transfer(Do.EXPORT))

    stage.run_with_notice(work)


def _choose_file(stage: Stage, even_partial: bool) -> None:
    stage.journal.refresh()
    if even_partial or stage.journal.complete:
        stage.host.choose_file(transfer.MAX_BYTES)
    else:
        stage.show(lambda: questions.partial_transfer(Do.IMPORT))


def _share(mode: Mode) -> None:
    """Share the game itself, never its practice. Sharing a first result asks for a name."""
    stage = mode.stage
    if not isinstance(mode, Playing):
        return
    game = mode.own_game.again() if mode.own_game.lacks_moves else mode.own_game
    if game.finished and not (stage.settings.name or stage.settings.asked):
        stage.show(lambda: results.signature(_("Share"), Do.SHARE))
        return
    stage.dismiss()
    words = challenge.for_link(stage.settings.name, game) if game.finished else ()
    stage.host.share(results.share_text(game), link_to(game, *words))


def _install(stage: Stage) -> None:
    stage.journal.choose(install_offered=True)
    if stage.installation.install == "prompt":
        stage.host.install()
    else:
        stage.show(transfers.install_by_hand)


def _unless_unsaved(stage: Stage, action: Do) -> None:
    if stage.journal.saving:
        CONFIRMED[action](stage)
    else:
        stage.show(lambda: questions.unsaved(action))


def _stop(stage: Stage) -> None:
    stage.running = False


# What each action does once the player has confirmed it, or at once if there is nothing to ask.
CONFIRMED: dict[Do, Callable[[Stage], object]] = {
    Do.IMPORT: lambda stage: _choose_file(stage, even_partial=True),
    Do.EXPORT: lambda stage: _export(stage, even_partial=True),
    Do.RESTORE: _restore,
    Do.UPDATE: lambda stage: stage.host.update(),
    Do.QUIT: _stop,
}
ANYWHERE: dict[Do, Callable[[Stage], object]] = {
    Do.IMPORT: lambda stage: _choose_file(stage, even_partial=False),
    Do.EXPORT: lambda stage: _export(stage, even_partial=False),
    Do.INSTALL: _install,
    Do.UPDATE: lambda stage: _unless_unsaved(stage, Do.UPDATE),
    Do.QUIT: lambda stage: stage.go(HOME) if stage.host.in_browser else close_window(stage, None),
}
AT_A_TABLE: dict[Do, Callable[[Mode], object]] = {Do.SHARE: _share}
