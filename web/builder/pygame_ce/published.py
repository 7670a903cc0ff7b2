"""Take Pyodide's own wheel of pygame-ce, which needs no compiler."""

import json
import shutil
import ssl
import urllib.request
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import certifi
from tqdm import tqdm

from .. import tools
from ..cache import cached
from ..steps import RETRY, BuildError
from . import sources

RELEASE = f"https://cdn.jsdelivr.net/pyodide/v{tools.PYODIDE}/full/"
TIMEOUT = 60  # seconds without a byte


def get() -> Path:
    lock = json.loads((tools.pyodide() / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["pygame-ce"]
    return from_wheel(RELEASE + entry["file_name"], entry["sha256"])


def from_wheel(url: str, sha256: str) -> Path:
    def make(folder: Path) -> None:
        with TemporaryDirectory(dir=folder) as scratch:
            wheel = Path(scratch, url.rpartition("/")[2])
            _download(url, wheel)
            sources.verify(wheel, sha256)
            with ZipFile(wheel) as archive:
                archive.extractall(folder / "packages")
            # The wheel has its libraries linked in, but their licences are only in the source.
            source = Path(scratch, "source")
            sources.unpack(sources.pygame(), source)
            (folder / "licences").mkdir()
            shutil.copyfile(source / "docs/LGPL.txt", folder / "licences/pygame-ce")
            for text in source.glob("docs/licenses/LICENSE.*.txt"):
                shutil.copyfile(text, folder / "licences" / text.stem.removeprefix("LICENSE."))

    return cached("pygame-published", sha256, make)


def _download(url: str, file: Path) -> None:
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())  # python.org's macOS build has no certificates.
    try:
        with (
            urllib.request.urlopen(url, timeout=TIMEOUT, context=trust) as reply,
            file.open("wb") as out,
        ):
            with tqdm.wrapattr(out, "write", reply.length, desc="Fetching pygame-ce") as counted:
                shutil.copyfileobj(reply, counted)
            if reply.length:  # Bytes are missing. Reading in pieces raises no error for that.
                raise HTTPException("the connection was cut off")
    except (OSError, HTTPException) as error:
        raise BuildError(f"Could not download {url}: {error}. {RETRY}") from None
