"""Once visited, the game needs no network; and it does not need a service worker either."""

from playwright.sync_api import expect

from benchmarks.driver import wait_until_playable

from .hosting import DEAL, draw, missing, offline_status, send, wait_for_status, wait_until, waste


def test_the_game_resumes_in_a_new_browser_with_the_server_stopped(profile, hosting, problems):
    with profile(hosting.url) as context:
        page = context.new_page()
        page.goto(hosting.url)
        wait_until_playable(page)
        page.goto(f"{hosting.url}#{DEAL}")
        expect(page.get_by_text("Ready offline").first).to_be_attached()
        card = draw(page)
    hosting.close()

    with profile(hosting.url) as context:
        page = context.new_page()
        page.goto(f"{hosting.url}?from=home-screen")
        wait_until_playable(page)
        expect(waste(page)).to_have_attribute("data-card", card)
        assert draw(page) != card
        problems.allow("favicon.ico")  # the browser's own guess at an icon for a text file
        page.goto(f"{hosting.url}licences.txt")
        expect(page.locator("body")).to_contain_text("Mozilla Public License")


def test_ready_offline_waits_for_the_last_file_even_after_the_caches_are_cleared(hosting, visit):
    hosting.faults["licences.txt"] = missing
    page = visit(url=hosting.url, service_workers="allow")
    wait_until(page, "caches.keys().then((names) => names.length)")
    wait_until(page, "navigator.serviceWorker.getRegistration().then((found) => !found)")
    assert not offline_status(page)["offline"]
    expect(page.get_by_text("Ready offline")).to_have_count(0)

    hosting.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_status(page, "offline")

    hosting.faults["licences.txt"] = missing
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_status(page, "offline", False)


def test_the_offline_copy_downloads_no_large_file_again_unless_it_came_damaged(
    profile, hosting, problems
):
    """The host sends no validator, so any request that reaches it brings a whole file."""

    def damaged_once(handler, content):
        del hosting.faults["page.css"]
        send(handler, content + b" ", "text/css")

    problems.allow("integrity")
    hosting.faults["page.css"] = damaged_once
    with profile(hosting.url) as context:
        page = context.new_page()
        page.goto(hosting.url)
        wait_until_playable(page)
        wait_for_status(page, "offline")
    large = [path for path in hosting.requests if path.endswith((".wasm", ".zip", ".asm.js"))]
    assert len(large) == len(set(large)) == 5


def test_the_game_plays_without_service_workers(visit):
    script = "delete Navigator.prototype.serviceWorker"
    page = visit(DEAL, init_script=script, service_workers="allow")
    assert draw(page)
    assert not offline_status(page)["offline"]


def test_the_game_plays_in_another_sites_frame(hosting, visit, problems):
    problems.allow("request to another origin: " + hosting.url)
    portal = (
        f'<link rel="icon" href="data:,"><iframe src="{hosting.url}#{DEAL}" width=800 height=600>'
    )
    hosting.faults["licences.txt"] = lambda handler, _: send(handler, portal.encode(), "text/html")
    url = hosting.url.replace("localhost", "127.0.0.1") + "licences.txt"
    page = visit(url=url, wait=False, service_workers="allow")
    frame = page.wait_for_selector("iframe").content_frame()
    wait_until_playable(frame)
    assert draw(frame)
    assert "sw.js" not in hosting.requests
