"""The project's tasks. `nox` alone runs the checks and the tests; `nox --list` shows them all."""

import os
import shutil
from pathlib import Path

import nox

nox.options.default_venv_backend = "venv"
nox.options.reuse_venv = "yes"
nox.options.error_on_external_run = True

# The programs that the tests drive, and the Debian package of each.
DEBIAN = {
    "chromium": "chromium",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "git": "git",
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
    """Take the README's pictures again."""
    _install_dev(session)
    _install_from_debian(session)
    session.run("python", "-m", "tools.screenshots")


@nox.session
def checks(session: nox.Session) -> None:
    """Lint, and check formatting, types, the layers of imports and the workflows."""
    _install_dev(session)
    _install_from_conda(session, "actionlint")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports")
    session.run("npm", "run", "--silent", "check", external=True)
    session.run("actionlint", *Path(".github/workflows").glob("*.yml"), external=True)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests, those in real browsers included. Arguments after -- go to pytest."""
    _install_dev(session)
    _install_from_debian(session)
    _install_from_conda(session, "geckodriver")
    session.run("pytest", "--numprocesses", "auto", "--maxprocesses", "4", *session.posargs)


def _install_dev(session: nox.Session) -> None:
    session.install("--quiet", "--editable", ".[dev]")
    session.run_install("npm", "install", "--no-audit", "--no-fund", external=True, silent=True)


def _install_from_debian(session: nox.Session) -> None:
    missing = {program: DEBIAN[program] for program in DEBIAN if not shutil.which(program)}
    if not missing:
        return
    if not shutil.which("apt-get"):
        session.warn(f"Some tests will fail without these programs: {', '.join(missing)}")
        return
    sudo = ["sudo"] if os.geteuid() else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes"]
    session.run_install(*apt, "update", external=True, silent=True)
    session.run_install(*apt, "install", *missing.values(), external=True, silent=True)


def _install_from_conda(session: nox.Session, program: str) -> None:
    if shutil.which(program):
        return
    folder = (session.cache_dir / program).resolve()
    if not (folder / "bin" / program).exists():
        session.run_install(
            *("micromamba", "create", "--yes", "--quiet", "--prefix", folder),
            *("--override-channels", "--channel", "conda-forge", program),
            external=True,
        )
    os.environ["PATH"] += f"{os.pathsep}{folder / 'bin'}"
