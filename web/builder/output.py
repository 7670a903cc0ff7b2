"""Writing the site into a folder that may hold other things, such as a `.git` and a `CNAME`.

A build replaces and removes only what an earlier build wrote, which it learns from the list of
files in that build's sw.js. Any other file is left alone, and one that is in the way stops the
build before anything has changed.
"""

import json
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from . import files, shell
from .steps import BuildError

ADVICE = "Choose another --out."


def check(out: Path) -> None:
    """Refuse a folder that holds anything but an earlier build, hidden files and a CNAME."""
    if not out.exists() or _earlier_build(out):
        return
    if out.is_file() or any(path.name != "CNAME" for path in out.glob("[!.]*")):
        raise BuildError(f"{out} is neither empty nor an earlier build. {ADVICE}")


def write(out: Path, site: files.Files) -> None:
    earlier = _earlier_build(out)
    for name in sorted(site.keys() - earlier):
        path = out / name
        if path.exists() and not (path.is_file() and path.read_bytes() == site[name]):
            raise BuildError(f"{path} is in the way, and no build wrote it. Move it. {ADVICE}")
    out.mkdir(parents=True, exist_ok=True)
    # Write every file before moving any in, so that a full disk leaves the earlier site whole.
    with TemporaryDirectory(dir=out, prefix=".") as scratch:
        files.write(Path(scratch), site)
        for name in sorted(site, key=lambda name: name in shell.ENTRIES):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).replace(out / name)
    for name in earlier - site.keys():
        _remove(out, Path(name))


def _earlier_build(out: Path) -> set[str]:
    try:
        first_line = (out / "sw.js").read_text("utf-8").partition("\n")[0]
        release = json.loads(first_line.removeprefix(shell.DECLARATION).removesuffix(";"))
        names = {*shell.ENTRIES, *release["files"], *release.get("online", ())}
    except (OSError, ValueError, LookupError, TypeError):
        return set()  # there is no worker, or it is another site's
    return {name for name in names if (out / name).resolve().is_relative_to(out.resolve())}


def _remove(out: Path, name: Path) -> None:
    """Remove a file, and the folders that this leaves empty."""
    (out / name).unlink(missing_ok=True)
    with suppress(OSError):
        for folder in name.parents[:-1]:
            (out / folder).rmdir()
