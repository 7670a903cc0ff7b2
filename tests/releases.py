"""Earlier releases, from the git history."""

import subprocess
import tarfile
from io import BytesIO
from pathlib import Path

from .programs import lacking, need

PROJECT = Path(__file__).parents[1]
RELEASE_2 = "9d843c182e560101a61f6077bfd4c6b6c51bdd5a"
RELEASE_3 = "75af8637073e3bd6e11c42b4ea0a62dfcced5546"


def check_out(commit, folder, *paths):
    # In a container, the checkout may belong to another user.
    git = [need("git"), "-c", f"safe.directory={PROJECT}", "archive", commit, *paths]
    archived = subprocess.run(git, cwd=PROJECT, capture_output=True, check=False)
    if archived.returncode:
        lacking("The git history (git fetch --unshallow)")
    with tarfile.open(fileobj=BytesIO(archived.stdout)) as source:
        source.extractall(folder, filter="data")
