"""The project's tasks. `nox` alone runs the checks and the tests; `nox --list` shows them all."""

import os
import shutil
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import nox

# nox does not put the checkout on the path. This module needs only the standard library.
sys.path.insert(0, str(Path(__file__).parent))
from web.builder import machine

nox.options.default_venv_backend = "venv"
nox.options.reuse_venv = "yes"
nox.options.error_on_external_run = True

PARALLEL = ("--numprocesses", "auto", "--maxprocesses", "4", "--dist", "worksteal")
# The programs that the tests drive, and the Debian package of each.
DEBIAN = {
    "chromium": "chromium",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "git": "git",
}
# Fonts for the scripts that Barlow lacks, by a file of each.
FONTS = {
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc": "fonts-noto-cjk",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf": "fonts-dejavu-core",
}


@nox.session(default=False)
def serve(session: nox.Session) -> None:
    """Build the site and serve it on localhost."""
    session.install("--quiet", "--editable", ".[web]")
    session.run("summit", "serve", *session.posargs)


@nox.session(default=False)
def build(session: nox.Session) -> None:
    """Build the site in build/site/."""
    session.install("--quiet", "--editable", ".[web]")
    session.run("summit", "build", *session.posargs)


@nox.session(default=False)
def benchmark(session: nox.Session) -> None:
    """Measure the built site in Chromium: `-- speed` (the default) or `-- solvers`."""
    _install_dev(session)
    _install_from_debian(session)
    name, *options = session.posargs or ["speed"]
    session.run("python", "-m", f"benchmarks.{name}", *options)


@nox.session(default=False)
def screenshots(session: nox.Session) -> None:
    """Take the README's and the site's pictures again."""
    _install_dev(session)
    _install_from_debian(session)
    session.run("python", "-m", "tools.screenshots")


@nox.session(default=False)
def languages(session: nox.Session) -> None:
    """Update the translations from the source, and list what they lack. `-- pl` adds Polish."""
    session.install("--quiet", "--editable", ".[web]")
    session.run("python", "-m", "tools.languages", *session.posargs)


@nox.session
def checks(session: nox.Session) -> None:
    """Lint, and check formatting, types, the layers of imports and the workflows."""
    _install_dev(session)
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports")
    session.run("npm", "run", "--silent", "check", external=True)
    if _install_from_conda(session, "actionlint"):
        session.run("actionlint", *Path(".github/workflows").glob("*.yml"), external=True)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests, those in real browsers included. Arguments after -- go to pytest."""
    _install_dev(session)
    _install_from_debian(session)
    _install_from_conda(session, "geckodriver")
    session.run("pytest", *PARALLEL, "-rfEs", *session.posargs)


def _install_dev(session: nox.Session) -> None:
    session.install("--quiet", "--editable", ".[dev]")
    session.run_install("npm", "install", "--no-audit", "--no-fund", external=True, silent=True)


def _install_from_debian(session: nox.Session) -> None:
    unpacked = (session.cache_dir / "nginx").resolve()
    os.environ["PATH"] += f"{os.pathsep}{unpacked / 'usr/sbin'}"
    missing = [program for program in (*DEBIAN, "nginx") if not shutil.which(program)]
    on_debian = machine.this().distribution == "debian"  # Ubuntu's apt lacks these browsers
    fonts = [package for file, package in FONTS.items() if on_debian and not Path(file).exists()]
    if not missing and not fonts:
        return
    if not on_debian or (os.geteuid() and not shutil.which("sudo")):
        _do_without(session, ", ".join(missing + fonts))
        return
    run = partial(session.run_install, external=True, silent=True)
    sudo = ["sudo"] if os.geteuid() else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes"]
    run(*apt, "update")
    run(*apt, "install", *fonts, *(DEBIAN[program] for program in missing if program in DEBIAN))
    if "nginx" in missing:  # only unpacked, since installing it would start a server on port 80
        with TemporaryDirectory() as scratch, session.chdir(scratch):
            run("apt-get", "download", "nginx", "nginx-common")
            for package in Path(scratch).iterdir():
                run("dpkg", "--extract", package, unpacked)


def _install_from_conda(session: nox.Session, program: str) -> bool:
    """Whether the program is now on the PATH."""
    if shutil.which(program):
        return True
    if not shutil.which("micromamba"):
        _do_without(session, program)
        return False
    folder = (session.cache_dir / program).resolve()
    path = os.pathsep.join(str(folder / place) for place in ("bin", "Library/bin"))
    if not shutil.which(program, path=path):
        session.run_install(
            *("micromamba", "create", "--yes", "--quiet", "--prefix", folder),
            *("--override-channels", "--channel", "conda-forge", program),
            external=True,
        )
    os.environ["PATH"] += os.pathsep + path
    return True


def _do_without(session: nox.Session, programs: str) -> None:
    if os.environ.get("CI"):
        session.error(f"CI skips nothing, and these cannot be installed here: {programs}")
    session.warn(f"Whatever needs these programs is skipped: {programs}")
