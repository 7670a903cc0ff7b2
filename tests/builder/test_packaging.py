"""The program as a user installs it, in a new environment and away from the checkout."""

import os
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

from web.builder import files

from ..programs import need


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def as_wheel(project):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", project / "dist", project)
    [wheel] = project.glob("dist/*.whl")
    tops = {name.partition("/")[0] for name in files.unzipped(wheel)}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"summit_solitaire"}
    return wheel.as_uri()


def as_git_url(project):
    git = (
        need("git"),
        "-C",
        project,
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.invalid",
    )
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *step)
    return f"git+file://localhost{project}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_the_installed_program_plays_builds_and_serves(
    package, copy_project, site, display, tmp_path
):
    venv.create(tmp_path / "env")
    python, summit = tmp_path / "env/bin/python", tmp_path / "env/bin/summit"
    requirement = f"summit-solitaire[web] @ {package(copy_project())}"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", requirement)

    desktop = {"DISPLAY": display, "HOME": str(tmp_path), "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([summit], cwd=tmp_path, env=desktop, stderr=subprocess.PIPE) as game:
        try:
            search = ("search", "--sync", "--onlyvisible", "--class", "summit")
            assert run(need("xdotool"), *search, env=os.environ | desktop, timeout=90)
        finally:
            game.terminate()  # which SDL turns into a request to quit
        assert b"Traceback" not in game.communicate(timeout=90)[1]
        assert game.returncode == 0
    assert list(tmp_path.glob(".local/share/summit-solitaire/*.json"))

    run(summit, "build", cwd=tmp_path)
    assert (tmp_path / "build/site/sw.js").read_text() == (site / "sw.js").read_text()

    command = [summit, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(line.split()[2] for line in server.stdout if line.startswith("Play at"))
            with urlopen(url) as reply:
                assert reply.read() == (site / "index.html").read_bytes()
        finally:
            server.terminate()
