"""Actions that reach beyond the game: files, sharing, installing and quitting."""

from collections.abc import Callable
from datetime import date

from ...core.cards import InputError
from ...games.catalogue import RULESETS
from ...journal import transfer
from ...journal.recording import attempt_of
from ...sheets import menus, questions, results, settings
from ...ui.actions import Do
from ..links import link_to
from ..stage import Stage
from .dealing import show_today


def take_in(stage: Stage, data: bytes | None) -> None:
    """Import the file that the player chose. None stands for one that is too large to read."""
    stage.rework_journal(lambda: _import(stage, data), bulky=len(data or b"") > 10**6)


def _import(stage: Stage, data: bytes | None) -> None:
    stage.save_time()
    try:
        if data is None:
            raise transfer.too_large()
        added = transfer.take_in(stage.journal, data)
    except InputError as error:
        refusal = settings.not_imported(str(error))
        stage.show(lambda: refusal)
        return
    stage.catch_up()
    if added.unfinished:
        _seat_the_carried(stage)
    stage.show(lambda: settings.imported(added, stage.journal.saving))


def _seat_the_carried(stage: Stage) -> None:
    """A game from the file takes a table only if nothing is being played on it."""
    journal, ours = stage.journal, stage.attempt
    for rules in RULESETS.values():
        seat, waiting = journal.seat_of(rules), next(journal.unfinished(rules.key), None)
        line = journal.line_at(seat) if seat else None
        if waiting and not (line and not line.closed):
            journal.seat(attempt_of(waiting))
    carried = next(journal.unfinished(ours.rules.key), None)
    if carried and not ours.in_progress:
        stage.sit(attempt_of(carried))
    stage.take_seat()


def _export(stage: Stage) -> None:
    stage.save_time()
    stage.host.save_file(f"summit-solitaire-{date.today()}.json", transfer.export(stage.journal))


def _share(stage: Stage) -> None:
    attempt = stage.attempt
    day = date.fromisoformat(attempt.day) if attempt.day else None
    text = results.share_text(stage.journal, attempt, stage.pars)
    stage.host.share(text, link_to(attempt.rules, attempt.deal, day))


def _install(stage: Stage) -> None:
    if stage.installation.install == "prompt":
        stage.host.install()
    else:
        stage.show(menus.install_by_hand)


def _update(stage: Stage) -> None:
    stage.save_time()
    if stage.journal.saving:
        stage.host.update()
    else:
        stage.show(lambda: questions.unsaved(Do.UPDATE))


def _quit(stage: Stage) -> None:
    stage.save_time()
    if stage.host.in_browser:
        show_today(stage)
    elif stage.journal.saving:
        stage.running = False
    else:
        stage.show(lambda: questions.unsaved(Do.QUIT))


ACTIONS: dict[Do, Callable[[Stage], object]] = {
    Do.IMPORT: lambda stage: stage.host.choose_file(transfer.MAX_BYTES),
    Do.EXPORT: _export,
    Do.SHARE: _share,
    Do.INSTALL: _install,
    Do.UPDATE: _update,
    Do.QUIT: _quit,
}
