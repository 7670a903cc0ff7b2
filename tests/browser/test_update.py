"""From one build to the next."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.driver import wait_until_playable
from web.builder.cache import cached
from web.builder.files import PROJECT
from web.builder.site import default_route

from ..known import loss, win
from ..releases import RELEASE_2, RELEASE_3, check_out
from .hosting import DEAL, cut_off, draw, offline_status, send, wait_for_status, wait_until, waste
from .player import Player

OFFER = '[data-action="update"]'
# Resolves once the browser has looked for a new worker, and has installed it or given it up.
LOOK_FOR_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((settled) => installing.addEventListener("statechange", settled));
    return installing.state;
}"""


@pytest.fixture(scope="module")
def next_site(copy_project):
    """A later build, in which both the Python and the JavaScript can be told apart."""
    project = copy_project()
    for name, line in {"game/__init__.py": "NEXT = 1", "web/page/page.js": "self.NEXT = 1"}.items():
        with (project / name).open("a") as file:
            print(line, file=file)
    subprocess.run([sys.executable, "main.py", "build"], cwd=project, check=True)
    return project / "build/site"


def site_of(commit):
    """The site of an earlier release, as its own builder makes it."""

    def build(folder):
        check_out(commit, folder)
        subprocess.run([sys.executable, "main.py", "build"], cwd=folder, check=True)

    return cached("release", (commit, default_route()), build) / "build/site"


@pytest.fixture
def page(hosting, visit):
    page = visit(DEAL, url=hosting.url, service_workers="allow")
    wait_for_status(page, "offline")
    return page


def running(page):
    marks = page.evaluate("[self.NEXT, pyodide.pyimport('game').NEXT]")
    return {(None, None): "old", (1, 1): "new"}.get(tuple(marks), "a mixture")


def reload(page):
    page.reload()
    wait_until_playable(page)


def accept_update(page):
    with page.expect_event("domcontentloaded"):
        page.locator(OFFER).click()
    wait_until_playable(page)


def test_an_update_waits_for_the_player_and_keeps_the_game(hosting, page, next_site):
    card = draw(page)
    page.evaluate("caches.open('summit:/another/copy/:game-1')")
    old_caches = set(page.evaluate("caches.keys()"))
    hosting.folder, hosting.requests = next_site, []
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(OFFER)).to_be_attached()
    reload(page)
    assert running(page) == "old"

    hosting.close()
    accept_update(page)
    assert running(page) == "new"
    expect(waste(page)).to_have_attribute("data-card", card)
    assert not [path for path in hosting.requests if path.startswith("runtime-")]

    wait_for_status(page, "offline")
    expect(page.locator(OFFER)).to_have_count(0)
    caches = set(page.evaluate("caches.keys()"))
    old_caches |= caches & {"summit:snapshot"}
    [gone], [come] = old_caches - caches, caches - old_caches
    assert gone.startswith("summit:/some/where/:game-")
    assert come.startswith("summit:/some/where/:game-")


@pytest.mark.parametrize("mishap", ["cut off", "wrong content", "half deployed"])
def test_an_update_that_does_not_arrive_whole_changes_nothing(
    hosting, page, site, next_site, mishap
):
    card = draw(page)
    old_page = (site / "index.html").read_bytes()
    hosting.folder = next_site
    hosting.faults = {
        "cut off": {"summit.apk.zip": cut_off},
        "wrong content": {"summit.apk.zip": lambda handler, content: send(handler, content[::-1])},
        "half deployed": {"index.html": lambda handler, _: send(handler, old_page)},
    }[mishap]
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    reload(page)
    assert running(page) == "old"
    expect(waste(page)).to_have_attribute("data-card", card)
    wait_for_status(page, "offline")
    assert not offline_status(page)["update"]

    hosting.faults = {}
    wait_until(page, "navigator.serviceWorker.ready.then((r) => r.update()).then((r) => r.waiting)")
    accept_update(page)
    assert running(page) == "new"


def test_a_second_tab_plays_on_in_its_version_and_is_offered_the_new(
    hosting, page, visit, next_site
):
    hosting.folder = next_site
    other = visit(DEAL, url=hosting.url, beside=page)
    accept_update(other)
    wait_for_status(other, "offline")
    assert (running(page), running(other)) == ("old", "new")
    assert page.evaluate("fetch(`${loadingScreen.plan.app}/summit.apk.zip`).then((r) => r.ok)")
    page.bring_to_front()
    accept_update(page)
    assert running(page) == "new"


def test_retry_reaches_the_version_that_mends_one_that_cannot_start(
    hosting, page, next_site, problems
):
    problems.allow("broken")
    page.evaluate(
        """async () => {
            const name = (await caches.keys()).find((name) => name.includes(":game-"));
            const cache = await caches.open(name);
            const headers = { "Content-Type": "text/javascript" };
            const broken = new Response("throw new Error('broken')", { headers });
            await cache.put(`${loadingScreen.plan.app}/page/page.js`, broken);
        }"""
    )
    hosting.folder = next_site
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not start")
    wait_for_status(page, "update")
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    wait_until_playable(page)
    assert running(page) == "new"


def exported(player):
    """The rules, deal and moves of each game that has any."""
    with player.page.expect_download() as download:
        player.choose("settings", "export")
    games = json.loads(download.value.path().read_bytes())["attempts"]
    played = {f"{g['rules']}/{g['deal']} {g['moves']} " for g in games if g.get("moves")}
    # Release 2 also exported what each device had of a game, as far as it had come there.
    return {game for game in played if not any(g.startswith(game) for g in played - {game})}


def test_everything_comes_through_an_update_from_release_2_in_mid_game(hosting, visit, site):
    hosting.folder = site_of(RELEASE_2)
    number, line = win("pyramid")
    player = Player(visit(f"pyramid/{number}", url=hosting.url, service_workers="allow"))
    page = player.page
    player.play(line)
    player.dialog.get_by_role("textbox").fill("Zoë")
    player.answer("dismiss")
    with page.expect_file_chooser() as chooser:  # older games, which are only in its database
        player.choose("settings", "import")
    chooser.value.set_files(PROJECT / "tests/journal/version-2/export.json")
    expect(player.dialog).to_contain_text("Imported")
    player.answer("dismiss")
    player.open("pyramid/618")
    card = draw(page)
    before = exported(player)
    assert len(before) >= 8

    wait_for_status(page, "offline")
    hosting.folder = site
    page.reload()
    accept_update(page)
    assert page.evaluate("loadingScreen.plan.app") == next(site.glob("app-*")).name
    expect(waste(page)).to_have_attribute("data-card", card)
    assert exported(player) == before
    player.answer("dismiss")
    player.choose("progress:scores")
    expect(player.dialog.get_by_role("row").nth(1)).to_contain_text("Zoë")
    player.answer("dismiss")
    assert draw(page) != card


def test_a_tab_of_release_3_plays_on_in_a_loss_beside_this_release(hosting, visit, site, problems):
    problems.allow("404.*/assets/")  # the old site is gone, and no service worker has kept it
    hosting.folder = site_of(RELEASE_3)
    old = Player(visit("pyramid/617", url=hosting.url))
    old.play("d")
    hosting.folder = site
    new = Player(visit("pyramid/617", url=hosting.url, beside=old.page))
    new.play((line := loss("pyramid", 617))[1:])
    expect(old.table).to_have_attribute("data-status", "over")
    old.page.bring_to_front()
    old.press("undo")
    old.accept_help()
    expect(old.table).to_have_attribute("data-status", "playing")

    new.page.bring_to_front()
    new.reload()
    with new.page.expect_download() as download:
        new.choose("settings", "export")
    [game] = json.loads(download.value.path().read_bytes())["attempts"]
    assert (game["moves"].split(), game["practice"]["cursor"]) == (line, len(line) - 1)
    expect(old.table).to_have_attribute("data-status", "playing")
    for player in (old, new):
        expect(player.captions).not_to_contain_text("damaged")
