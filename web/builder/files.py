"""Sets of files held in memory, and archives of them that are the same bytes on every build."""

import hashlib
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from . import tools
from .steps import run

PROJECT = Path(__file__).parents[2]  # the checkout, or the installed package
BYTECODE_SETTINGS = {
    "PYTHONOPTIMIZE": "2",  # no docstrings
    "PYTHONNODEBUGRANGES": "1",  # tracebacks keep their lines, but not their columns
    "PYTHONHASHSEED": "0",
    "SOURCE_DATE_EPOCH": "0",  # stamp with the source's hash instead of its time
}

Files = dict[str, bytes]  # by relative path, with forward slashes


def read(folder: Path, pattern: str = "**/*") -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.glob(pattern)
        if path.is_file() and not path.name.startswith(".") and path.suffix != ".pyc"
    }


def write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def only(files: Files, *folders: str) -> Files:
    return {name: content for name, content in files.items() if name.startswith(folders)}


def fingerprint(files: Files) -> str:
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]


def zipped(files: Files, method: int = ZIP_DEFLATED) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)  # dated 1980
            entry.create_system = 3  # Unix, on Windows too
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], method, compresslevel=9)
    return buffer.getvalue()


def zipped_tightly(files: Files) -> bytes:
    """The smallest zip file that is quick to make, for what players download."""
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, "files.zip")
        archive.write_bytes(zipped(files, ZIP_STORED))
        script = Path(__file__).with_name("recompress.py")
        run(tools.python(), "-I", script, archive, failure="Could not compress an archive.")
        return archive.read_bytes()


def unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def as_bytecode(files: Files) -> Files:
    """Each .py turned into a .pyc by pyodide-build, so that the browser compiles no Python."""
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, "source.zip")
        archive.write_bytes(zipped(files, ZIP_STORED))
        run(
            *(tools.python(), "-m", "pyodide_cli", "py-compile", "--silent"),
            *("--compression-level", "0", archive),
            env=BYTECODE_SETTINGS,
            failure="pyodide-build could not compile the bytecode.",
        )
        return unzipped(archive)
