"""Running other programs: progress while they work, and one clear message if they fail."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

REMEDIES = {
    "node": "Install Node.js 20 or later.",
    "npm": "Install Node.js 20 or later, with npm.",
}
RETRY = "Check the network and run the command again."


class BuildError(Exception):
    """The site cannot be built. The message says why, and what to do about it."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def need(program: str) -> str:
    """The path of a program that the user has to supply."""
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"{program} was not found. {REMEDIES[program]}")
    return path


def run(
    *command: str | Path,
    failure: str,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> str:
    """A command's output. If it fails, the error is `failure` and the command's last words."""
    result = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, "PYTHONUTF8": "1", **(env or {})},  # Windows would use its code page
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if result.returncode:
        last_words = (result.stderr.strip() or result.stdout.strip()).splitlines()[-8:]
        raise BuildError("\n    ".join([failure, *last_words]))
    return result.stdout
