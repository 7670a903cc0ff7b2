"""The pinned sources: pygame-ce's from PyPI, and its libraries' from Debian."""

import hashlib
import shutil
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import tools
from ..cache import cached
from ..steps import RETRY, BuildError, run, say

VERSION = "2.5.9"
SHA256 = "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0"

DEBIAN_RELEASE = "trixie"
DEBIAN_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
LIBRARIES = {
    "libsdl2_2.32.4+dfsg.orig.tar.gz": (
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277"
    ),
    "libsdl2-image_2.8.8+dfsg.orig.tar.gz": (
        "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759"
    ),
    "libsdl2-ttf_2.24.0+dfsg.orig.tar.gz": (
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8"
    ),
    "freetype_2.13.3+dfsg.orig.tar.xz": (
        "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de"
    ),
}


def verify(file: Path, sha256: str) -> None:
    found = hashlib.sha256(file.read_bytes()).hexdigest() if file.exists() else "no such file"
    if found != sha256:
        raise BuildError(
            f"{file.name} is not the file that was pinned (SHA-256: {found}). Run the command "
            "again; if it still differs, use the other --pygame route."
        )


def pygame() -> Path:
    """The folder of pygame-ce's source archive."""

    def download(folder: Path) -> None:
        say(f"Fetching the source of pygame-ce {VERSION}")
        # Not `pip download --no-binary`, which configures a native build to read the metadata.
        run(
            *(tools.python(), "-m", "unearth", "--no-binary", "--download", folder),
            f"pygame-ce=={VERSION}",
            failure=f"Could not download the source of pygame-ce. {RETRY}",
        )
        verify(folder / name, SHA256)

    name = f"pygame_ce-{VERSION}.tar.gz"
    return cached("pygame-source", SHA256, download) / name


def unpack(archive: Path, folder: Path) -> None:
    """Unpack the archive's one top folder, whose name carries a version, as `folder`."""
    with TemporaryDirectory(dir=folder.parent) as scratch, tarfile.open(archive) as tar:
        tar.extractall(scratch, filter="data")
        [top] = Path(scratch).iterdir()
        shutil.move(top, folder)


def fetch_libraries(work: Path) -> None:
    """Unpack SDL and FreeType in `work`, each in a folder named after its Debian package."""
    say("Fetching the sources of SDL and FreeType")
    downloads = work / "apt"
    (downloads / "lists/partial").mkdir(parents=True)
    # A source list of our own, on the machine's own mirror, leaves the system's apt state alone.
    (downloads / "sources.list").write_text(
        f"deb-src [signed-by={DEBIAN_KEYRING}] {_debian_mirror()} {DEBIAN_RELEASE} main\n", "utf-8"
    )
    apt = [
        *("apt-get", "-qq", "-o", f"Dir::Etc::sourcelist={downloads}/sources.list"),
        *("-o", "Dir::Etc::sourceparts=/dev/null", "-o", f"Dir::State::lists={downloads}/lists"),
        *("-o", f"Dir::Cache={downloads}"),
    ]
    packages = {archive: archive.partition("_")[0] for archive in LIBRARIES}
    failure = f"Could not download Debian's sources of SDL and FreeType. {RETRY}"
    run(*apt, "update", failure=failure)
    run(*apt, "source", "--download-only", *packages.values(), cwd=downloads, failure=failure)
    for archive, sha256 in LIBRARIES.items():
        verify(downloads / archive, sha256)
        unpack(downloads / archive, work / packages[archive])


def _debian_mirror() -> str:
    failure = "apt knows no Debian mirror. Add one, or build with --pygame published."
    mirrors = run(
        *("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"),
        failure=failure,
    )
    for mirror in mirrors.split():
        if mirror.endswith(("/debian/", "/debian.list/")):  # the latter on Debian's cloud images
            return mirror
    raise BuildError(failure)
