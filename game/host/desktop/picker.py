"""Choosing a file to import. SDL 2 has no file dialog, so this is a sheet of the host's own."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ...core.cards import InputError
from ...ui.blocks import DISMISS, Block, Button, Field, Heading, Item, Menu, Sheet, Text
from ...ui.events import Answer, FileChosen

_TYPED = "typed"  # every other action but DISMISS is a whole path
_RECENT = 5


class Picker(NamedTuple):
    folder: Path
    limit: int

    def sheet(self, error: str = "") -> Sheet:
        blocks: list[Block] = []
        if items := _recent(self.folder):
            blocks += [Heading(f"In {self.folder.name}"), Menu(items)]
        blocks += [
            Field("path", "Another file's path" if items else "The file's path", error=error),
            Text("You can also drop the file on this window.", "note"),
        ]
        buttons = Button("Cancel", DISMISS), Button("Open", _TYPED, "primary")
        return Sheet("host:file", "Choose a file", tuple(blocks), buttons)

    def path(self, answer: Answer) -> Path:
        if answer.action != _TYPED:
            return Path(answer.action)
        # File managers put quotes round a path that they copy.
        typed = Path(answer.fields["path"].strip().strip("\"'"))
        if not typed.parts:
            raise InputError("Choose a file, or type its path.")
        return (
            Path.home().joinpath(*typed.parts[1:]) if typed.parts[0] == "~" else self.folder / typed
        )


def read(path: Path, limit: int) -> FileChosen:
    """At most one byte more than the limit, which is enough to tell that a file is too large."""
    try:
        if not path.is_file():
            raise InputError(f"There is no file called “{path.name[:60]}” there.")
        with path.open("rb") as file:
            return FileChosen(file.read(limit + 1))
    except OSError as error:
        raise InputError(f"That file could not be read: {error.strerror}.") from error


def _recent(folder: Path) -> tuple[Item, ...]:
    dated = []
    for path in folder.glob("*.json"):
        with suppress(OSError):  # such as a link to a file that has gone
            dated.append((datetime.fromtimestamp(path.stat().st_mtime), path))
    return tuple(
        Item(path.name, str(path), "import", f"{when.day} {when:%b %Y, %H:%M}")
        for when, path in sorted(dated, reverse=True)[:_RECENT]
    )
