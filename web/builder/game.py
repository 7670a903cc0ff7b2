"""The game's Python and its assets, packed by pygbag."""

from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_STORED

from . import files, imports, tools
from .steps import BuildError, run

ENTRY = "game.host.browser"
ARCHIVE = "summit.apk"


def code() -> tuple[files.Files, set[str]]:
    """The modules that the page's entry point can reach, and what they import from elsewhere."""
    source = files.under("game", files.read(files.PROJECT / "game", "**/*.py"))
    try:
        reached = imports.reach(imports.graph(source), [ENTRY])
    except SyntaxError as error:
        raise BuildError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    shipped = {path: text for path, text in source.items() if imports.module_name(path) in reached}
    return shipped, {name for name in reached if name.partition(".")[0] != "game"}


def pack(contents: files.Files) -> bytes:
    """A zip of pygbag's archive, which has everything under assets/, with bytecode for source."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, Path(ARCHIVE).stem)
        # pygbag insists on a main.py, and fetches a page and an icon unless it is given them. The
        # site uses none of the three, because pygbag's page loads Python from pygbag's own server.
        blank = folder / "main.py"
        files.write(folder, {**contents, blank.name: b""})
        run(
            *(tools.python(), "-m", "pygbag", "--build", "--no_opt"),
            *("--template", blank, "--icon", blank, folder),
            cwd=folder,
            failure="pygbag could not pack the game.",
        )
        packed = files.unzipped(folder / "build/web" / ARCHIVE)
    # Compiled without the prefix, so that a traceback names files as the checkout does.
    source = {name: packed[f"assets/{name}"] for name in contents}
    archive = files.zipped(files.under("assets", files.as_bytecode(source)), ZIP_STORED)
    # Deflated whole rather than file by file, it is smaller and far quicker for the page to open.
    return files.zipped({ARCHIVE: archive})
