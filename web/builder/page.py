"""The page's scripts and styles, joined into three files: two dozen requests slow the start."""

from pathlib import Path
from tempfile import TemporaryDirectory

from . import files, tools
from .steps import run

# The loader stands apart, so that it can still offer an update when the rest cannot start.
ENTRIES = ("loader.js", "page.js", "page.css")


def bundles() -> files.Files:
    with TemporaryDirectory() as scratch:
        run(
            *(tools.esbuild(), *ENTRIES, "--bundle", "--format=esm", f"--outdir={scratch}"),
            cwd=files.PROJECT / "web/page",
            failure="esbuild could not bundle the page's scripts and styles.",
        )
        return files.read(Path(scratch))
