"""Exporting a file to the player's downloads folder."""

from itertools import chain, count
from pathlib import Path

from ...core.words import _
from ...ui.events import Note


def save(folder: Path, name: str, text: str) -> Note:
    try:
        path = _create(folder / name, text.encode("utf-8", "backslashreplace"))
    except OSError as error:
        fault = _("Could not save in {folder}: {reason}.")
        return Note(fault.format(folder=_abbreviated(folder), reason=error.strerror))
    return Note(_("Saved as {path}").format(path=_abbreviated(path)))


def _create(wanted: Path, data: bytes) -> Path:
    """Write a new file, as "name (2).json" and so on if the name is taken."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    numbered = (wanted.with_stem(f"{wanted.stem} ({number})") for number in count(2))
    path = next(path for path in chain([wanted], numbered) if not path.exists())
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink()  # half an export would pass for a backup
        raise
    return path


def _abbreviated(path: Path) -> str:
    return str("~" / path.relative_to(Path.home()) if path.is_relative_to(Path.home()) else path)
