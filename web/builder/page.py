"""The page's scripts and styles, joined into four files: two dozen requests slow the start."""

import json
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from . import files, tools
from .cache import cached
from .steps import run

# The loader is its own bundle, so that it can still offer an update when the rest cannot start.
ENTRIES = ("loader.js", "page.js", "snapshot-worker.js", "page.css")
OLDEST_BROWSERS = "chrome112,firefox113,safari16.4"


def libraries() -> dict[str, Path]:
    """The folder of each package that web/package.json pins."""
    pinned = json.loads((files.PROJECT / "web/package.json").read_bytes())["dependencies"]
    folders = {}
    for name, version in pinned.items():
        install = partial(tools.npm_install, package=f"{name}@{version}")
        folders[name] = cached("library", (name, version), install) / "node_modules" / name
    return folders


def bundles() -> files.Files:
    with TemporaryDirectory() as scratch:
        run(
            *(tools.esbuild(), *ENTRIES, "--bundle", "--format=esm", "--minify"),
            *(f"--target={OLDEST_BROWSERS}", f"--outdir={scratch}"),
            # Name each library by its path, so that no node_modules above the sources is used.
            *(f"--alias:{name}={folder}" for name, folder in libraries().items()),
            cwd=files.PROJECT / "web/page",
            failure="esbuild could not bundle the page's scripts and styles.",
        )
        return files.read(Path(scratch))
