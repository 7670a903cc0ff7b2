"""Choosing a file to import. SDL 2 has no file dialog, so this is a sheet of the host's own."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ...core.cards import InputError
from ...core.formats import written_day
from ...core.words import _
from ...ui.actions import Do, Open
from ...ui.blocks import Block, Button, Field, Heading, Item, Menu, Sheet, Text
from ...ui.events import Answer, FileChosen

_RECENT = 5


class Picker(NamedTuple):
    folder: Path
    limit: int

    def sheet(self, error: str = "") -> Sheet:
        blocks: list[Block] = []
        if items := _recent(self.folder):
            blocks += [Heading(_("In {folder}").format(folder=self.folder.name)), Menu(items)]
        blocks += [
            Field("path", _("Another file's path") if items else _("The file's path"), error=error),
            Text(_("You can also drop the file on this window."), "note"),
        ]
        buttons = Button(_("Cancel"), Do.DISMISS), Button(_("Open"), Do.SAVE, "primary")
        return Sheet("host:file", _("Choose a file"), tuple(blocks), buttons)

    def path(self, answer: Answer) -> Path:
        if isinstance(answer.action, Open):
            return Path(answer.action.path)
        # File managers put quotes round a path that they copy.
        typed = Path(answer.fields["path"].strip().strip("\"'"))
        if not typed.parts:
            raise InputError(_("Choose a file, or type its path."))
        return (
            Path.home().joinpath(*typed.parts[1:]) if typed.parts[0] == "~" else self.folder / typed
        )


def read(path: Path, limit: int) -> FileChosen:
    try:
        if not path.is_file():
            fault = _("There is no file called “{name}” there.")
            raise InputError(fault.format(name=path.name[:60]))
        return FileChosen(path.read_bytes() if path.stat().st_size <= limit else None)
    except OSError as error:
        fault = _("That file could not be read: {reason}.")
        raise InputError(fault.format(reason=error.strerror)) from error


def _recent(folder: Path) -> tuple[Item, ...]:
    dated = []
    for path in folder.glob("*.json"):
        with suppress(OSError):  # such as a link to a file that has gone
            dated.append((datetime.fromtimestamp(path.stat().st_mtime), path))
    return tuple(
        Item(path.name, Open(str(path)), "import", f"{written_day(when.date())} · {when:%H:%M}")
        for when, path in sorted(dated, reverse=True)[:_RECENT]
    )
