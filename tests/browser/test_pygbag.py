"""What `pygbag --build .` makes of a checkout, and the game from that archive without our page."""

import shutil
import subprocess
from importlib.resources import files as package_files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.driver import serve
from game.core.cards import numbered
from web.builder import files, fonts, tools
from web.builder.site import ROUTES, default_route

from .hosting import DEAL, draw, waste
from .player import PHONE, Player

BARE_PAGE = Path(__file__).with_name("bare_pygbag.html")
NO_DATABASE = "delete window.indexedDB"  # so that the site keeps everything where the canvas does
STORED = "JSON.stringify({ ...localStorage, 'summit:picture': '' })"
TOOLS_LEAVE = (".venv/lib/a.py", ".nox/tests/b.py", "node_modules/c/c.js", ".ruff_cache/1/d")


def pytest_generate_tests(metafunc):
    if "runtime" in metafunc.fixturenames:
        online = metafunc.config.getoption("--stock-pygbag")
        metafunc.parametrize("runtime", ["bare", "stock"] if online else ["bare"])


def packed(folder, *options):
    """Copies the checkout to a folder named summit, runs pygbag there, and gives its output."""
    unwanted = shutil.ignore_patterns(".git", ".venv", ".nox", "node_modules", "build", "*_cache")
    checkout = shutil.copytree(files.PROJECT, folder / "summit", ignore=unwanted)
    files.write(checkout, dict.fromkeys(TOOLS_LEAVE, b""))
    sources = files.read(checkout)
    command = [tools.python(), "-m", "pygbag", "--build", *options, "."]
    subprocess.run(command, cwd=checkout, check=True, timeout=300)
    after = {name: text for name, text in files.read(checkout).items() if name[:6] != "build/"}
    assert after == sources, "pygbag's optimiser changed the checkout"
    return checkout / "build/web"


@pytest.fixture(scope="module")
def bare(tmp_path_factory, site):
    icon = site / "icons/icon-192.png"
    web = packed(tmp_path_factory.mktemp("pygbag"), "--template", BARE_PAGE, "--icon", icon)
    typeface = files.read(Path(package_files(fonts.PACKAGE)), "files/Barlow-*")
    pygame = files.read(ROUTES[default_route()]() / "packages")
    packages = pygame | files.under(fonts.PACKAGE, typeface)
    (web / "packages.zip").write_bytes(files.zipped(packages, method=0))
    shutil.copytree(tools.pyodide(), web / "pyodide")
    return web


@pytest.fixture
def stock(tmp_path, problems):
    problems.allow("^(?!Traceback)")  # it is noisy, and all of it is from another origin
    return packed(tmp_path, "--ume_block", "0")


def test_pygbag_packs_the_game_and_nothing_else(bare):
    names = [name.removeprefix("assets/") for name in files.unzipped(bare / "summit.apk")]
    assert {name.partition("/")[0] for name in names} == {"LICENSE", "assets", "game", "main.py"}
    assert "assets/sounds/win.wave" in names


def test_the_sites_archive_is_part_of_that_packing_as_bytecode(bare, site, tmp_path):
    files.write(tmp_path, files.unzipped(next(site.glob("app-*/summit.apk.zip"))))
    ours = {name.replace(".pyc", ".py") for name in files.unzipped(tmp_path / "summit.apk")}
    assert "assets/main.py" in ours
    assert ours <= files.unzipped(bare / "summit.apk").keys()
    assert b"cookiecutter" not in (site / "index.html").read_bytes()


def test_a_game_goes_on_from_the_site_to_the_plain_canvas_and_back(runtime, request, site, visit):
    web = request.getfixturevalue(runtime)
    shutil.copytree(site, web / "site")
    with serve(web) as local:
        url = local.replace("localhost", "127.0.0.1")  # on localhost, pygbag expects its own server
        page = visit(DEAL, url=f"{url}site/", init_script=NO_DATABASE, **PHONE)
        draw(page)
        stock_pile = Player(page).centre("stock")

        page.goto(url)
        page.wait_for_function("document.title.includes('Pyramid')", timeout=120_000)
        page.wait_for_function("Math.abs(canvas.clientWidth - innerWidth) < 2")
        before = page.evaluate(STORED)
        page.touchscreen.tap(*stock_pile)
        page.wait_for_function(f"(before) => {STORED} !== before", arg=before)

        page.goto(f"{url}site/")
        expect(waste(page)).to_have_attribute("data-card", str(numbered(617).cards[29]))
