"""Actions that reach beyond the game: files, sharing, installing and quitting."""

from collections.abc import Callable
from datetime import date

from ...core.cards import InputError
from ...games import challenge
from ...games.catalogue import RULESETS
from ...journal import transfer
from ...journal.records import attempt_of
from ...sheets import climb, questions, results, transfers
from ...ui.actions import Do
from ..deal_choice import resumed
from ..links import link_to
from ..stage import Stage
from .dealing import show_home


def take_in(stage: Stage, data: bytes | None) -> None:
    """Import the file that the player chose. None stands for one that is too large to read."""
    stage.run_with_notice(lambda: _import(stage, data), bulky=len(data or b"") > 300_000)


def share_day(stage: Stage, day: date) -> None:
    stage.host.share(climb.share_text(stage.journal, day), "")


def close_window(stage: Stage) -> None:
    _unless_unsaved(stage, Do.QUIT)


def _import(stage: Stage, data: bytes | None) -> None:
    stage.save_time()
    try:
        if data is None:
            raise transfer.too_large()
        added = transfer.take_in(stage.journal, data)
    except InputError as error:
        refusal = transfers.not_imported(str(error))
        stage.open(lambda: refusal)
        return
    stage.catch_up()
    stage.removed = added.removed
    if added.unfinished:
        _resume_imported(stage)
    stage.open(lambda: transfers.imported(added, stage.journal.saving))


def _resume_imported(stage: Stage) -> None:
    """A game from the file takes a table only if nothing is being played on it."""
    journal, ours = stage.journal, stage.attempt
    for key in RULESETS:
        there = resumed(journal, journal.preferences.resume_point(key))
        waiting = next(journal.unfinished(key), None)
        if waiting and not (there and there.in_progress):
            journal.set_resume_point(attempt_of(waiting))
    carried = next(journal.unfinished(ours.rules.key), None)
    if carried and not ours.in_progress:
        stage.load(attempt_of(carried))
    stage.set_resume_point()


def _restore(stage: Stage) -> None:
    stage.dismiss()
    stage.run_with_notice(lambda: transfer.restore(stage.journal, stage.removed))


def _export(stage: Stage, even_partial: bool) -> None:
    """The database may go at any moment, so it is asked about after it has been read."""

    def work() -> None:
        stage.save_time()
        stage.catch_up()
        text = transfer.export(stage.journal)
        if even_partial or stage.journal.complete:
            stage.host.save_file(f"summit-solitaire-{date.today()}.json", text)
        else:
            stage.open(lambda: questions.partial_transfer(Do.EXPORT))

    stage.run_with_notice(work)


def _choose_file(stage: Stage, even_partial: bool) -> None:
    stage.catch_up()
    if even_partial or stage.journal.complete:
        stage.host.choose_file(transfer.MAX_BYTES)
    else:
        stage.open(lambda: questions.partial_transfer(Do.IMPORT))


def _share(stage: Stage) -> None:
    attempt = results.shared(stage.attempt)
    word = challenge.write(stage.settings.name, attempt) if attempt.finished else ""
    stage.close()
    stage.host.share(results.share_text(stage.journal, attempt), link_to(attempt, word))


def _install(stage: Stage) -> None:
    stage.journal.choose(install_offered=True)
    if stage.installation.install == "prompt":
        stage.host.install()
    else:
        stage.open(transfers.install_by_hand)


def _unless_unsaved(stage: Stage, action: Do) -> None:
    stage.save_time()
    if stage.journal.saving:
        CONFIRMED[action](stage)
    else:
        stage.open(lambda: questions.unsaved(action))


def _stop(stage: Stage) -> None:
    stage.running = False


# What is done at once if all is well with storage, and otherwise once the player has agreed.
CONFIRMED: dict[Do, Callable[[Stage], object]] = {
    Do.IMPORT: lambda stage: _choose_file(stage, even_partial=True),
    Do.EXPORT: lambda stage: _export(stage, even_partial=True),
    Do.RESTORE: _restore,
    Do.UPDATE: lambda stage: stage.host.update(),
    Do.QUIT: _stop,
}
ACTIONS: dict[Do, Callable[[Stage], object]] = {
    Do.IMPORT: lambda stage: _choose_file(stage, even_partial=False),
    Do.EXPORT: lambda stage: _export(stage, even_partial=False),
    Do.SHARE: _share,
    Do.INSTALL: _install,
    Do.UPDATE: lambda stage: _unless_unsaved(stage, Do.UPDATE),
    Do.QUIT: lambda stage: show_home(stage) if stage.host.in_browser else close_window(stage),
}
