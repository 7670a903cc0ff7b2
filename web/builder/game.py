"""The game, packed by pygbag as `pygbag --build .` packs it, but with our page as the template.

pygbag is given main.py and the part of the game that the site's page can reach. pyodide-build then
turns the archive's source into bytecode. That has to come second, as pygbag passes over .pyc files.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_STORED

from . import files, icons, imports, tools
from .steps import BuildError, run

NAME = "summit"  # pygbag names its archive after the folder
TEMPLATE = files.PROJECT / "web/shell/index.html"
ENTRIES = ("main", "game.host.page_start")  # what the page's scripts import
OTHER_PAGES_HOST = "game.host.canvas"  # main.py imports it only on pygbag's stock page


class Packed(NamedTuple):
    archive: bytes
    page: bytes  # with pygbag's fields filled in, and the builder's own still open


def code() -> tuple[files.Files, set[str]]:
    """The modules that the site's page can reach, and what they import from elsewhere."""
    source = files.under("game", files.read(files.PROJECT / "game", "**/*.py"))
    source |= files.read(files.PROJECT, "main.py")
    try:
        graph = imports.graph(source)
    except SyntaxError as error:
        raise BuildError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    reached = imports.reach(graph, ENTRIES, lambda name: not name.startswith(OTHER_PAGES_HOST))
    shipped = {path: text for path, text in source.items() if imports.module_name(path) in reached}
    return shipped, {name for name in reached if name.partition(".")[0] not in ("game", "main")}


def pack(contents: files.Files) -> Packed:
    with TemporaryDirectory() as scratch:
        folder, icon = Path(scratch, NAME), Path(scratch, "icon.png")
        files.write(folder, contents)
        icon.write_bytes(icons.png(32, rounded=True))  # Without an icon, pygbag downloads one.
        run(
            *(tools.python(), "-m", "pygbag", "--build", "--no_opt", "--title", "Summit Solitaire"),
            *("--template", TEMPLATE, "--icon", icon, folder),
            cwd=folder,
            failure="pygbag could not pack the game.",
        )
        page = (folder / "build/web/index.html").read_text("utf-8").encode()
        packed = files.unzipped(folder / f"build/web/{NAME}.apk")
    # Compiled without pygbag's prefix, so that a traceback names files as the checkout does.
    source = {name.removeprefix("assets/"): content for name, content in packed.items()}
    archive = files.zipped(files.under("assets", files.as_bytecode(source)), ZIP_STORED)
    # Deflated whole rather than file by file, the archive is smaller and far quicker to open.
    return Packed(files.zipped_tightly({f"{NAME}.apk": archive}), page)
