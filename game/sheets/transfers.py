"""What an import did, and moving into the installed app."""

from ..core.formats import written_number
from ..core.words import _, ngettext, sentences
from ..journal.journal import Journal
from ..journal.transfer import Added
from ..ui.actions import Confirm, Do
from ..ui.blocks import Button, Sheet, Text
from . import menus, wording


def imported(added: Added, journal: Journal) -> Sheet:
    """What an import added. The sheet says "Imported" only once everything is stored."""
    if journal.saving and not journal.store.saved:
        return menus.working()
    finished, waiting, updated = added.finished, added.unfinished, added.updated
    settings = added.settings
    counts = {
        ngettext(
            "Added {count} finished game.", "Added {count} finished games.", finished
        ): finished,
        ngettext(
            "Added {count} unfinished game.", "Added {count} unfinished games.", waiting
        ): waiting,
        ngettext(
            "Brought {count} game up to date.", "Brought {count} games up to date.", updated
        ): updated,
        ngettext("Took {count} setting.", "Took {count} settings.", settings): settings,
        _("Added its stars and puzzles."): added.marks,
    }
    blocks = [Text(text.format(count=written_number(n))) for text, n in counts.items() if n > 0]
    buttons: tuple[Button, ...] = (wording.ok(),)
    if count := added.deleted + added.reset:
        games = ngettext(
            "The file has {count} game that you deleted or reset here. Bring it back?",
            "The file has {count} games that you deleted or reset here. Bring them back?",
            count,
        )
        scores = ngettext(
            "The file has {count} high score that you reset here. Bring it back?",
            "The file has {count} high scores that you reset here. Bring them back?",
            count,
        )
        question = games if added.deleted else scores
        blocks.append(Text(question.format(count=written_number(count)), "lead"))
        buttons = (
            Button(_("Bring back"), Confirm(Do.RESTORE)),
            Button(_("No"), Do.DISMISS, "primary"),
        )
    blocks = blocks or [Text(_("The file has no game that is not here already."))]
    if added.damaged:
        fault = _("Part of the file is damaged or cut off. Any games in that part are left out.")
        blocks.append(Text(fault, "error"))
    if not journal.saving:
        blocks.append(Text(wording.unsaved(), "error"))
    title = _("Imported") if journal.saving else _("Your games are not saved")
    return Sheet("imported", title, tuple(blocks), buttons)


def not_imported(cause: str) -> Sheet:
    text = sentences(_("That file cannot be imported."), cause, _("Nothing was changed."))
    return Sheet("message", _("Not imported"), (Text(text),), (wording.ok(),))


def install_by_hand() -> Sheet:
    blocks = (
        Text(wording.erased_by_safari(), "lead"),
        Text(_("Export your games, to bring them along.")),
        Text(_("Tap the browser's Share button, then Add to Home Screen.")),
        Text(_("Open the app, and choose Import in Settings.")),
    )
    buttons = Button(_("Done"), Do.DISMISS), Button(_("Export"), Do.EXPORT, "primary")
    return Sheet("install", _("Install"), blocks, buttons)
