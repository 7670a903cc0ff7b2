"""Slow steps are done once, in a folder outside the checkout that all builds share."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock


def root() -> Path:
    chosen = os.environ.get("SUMMIT_CACHE") or platformdirs.user_cache_dir("summit-solitaire")
    return Path(chosen).resolve()


def cached(name: str, recipe: object, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It is made again only when the repr of `recipe` changes."""
    folder = root() / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]}"
    # A marker file shows completion. A rename would not do: a Python environment cannot be moved.
    mark = folder / ".complete"
    root().mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not mark.exists():
            shutil.rmtree(folder, ignore_errors=True)  # left by a build that was killed
            folder.mkdir()
            try:
                make(folder)
            except BaseException:
                shutil.rmtree(folder)
                raise
            mark.touch()
    return folder
