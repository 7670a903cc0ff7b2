"""The browser's own Back button, which skips entries that `history.back()` would stop at.

An extension presses it: `chrome.tabs.goBack` is the same command as the button.
"""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.driver import chromium_options, wait_until_playable

from .conftest import UNOPTIMISED
from .player import PHONE, Player

HOME = "Summit Solitaire"
MANIFEST = {"name": "Back", "version": "1", "manifest_version": 3}


class Visitor(Player):
    """Unlike Playwright's own calls, none of these counts as a press on the page."""

    def __init__(self, context, url):
        self.extension = next(iter(context.service_workers), None)
        self.extension = self.extension or context.wait_for_event("serviceworker")
        page = context.new_page()
        page.goto(f"{url}licences.txt")
        page.mouse.click(9, 9)
        self.skipped, self.devtools = [], context.new_cdp_session(page)
        self.devtools.on("Audits.issueAdded", lambda event: self.skipped.append(json.dumps(event)))
        self.devtools.send("Audits.enable")
        super().__init__(page)

    def go_to(self, url):
        self.page.goto(url, wait_until="commit")
        self.until("performance.getEntriesByName('playable').length")

    def until(self, condition):
        for _ in range(600):
            if self.devtools.send("Runtime.evaluate", {"expression": condition})["result"].get(
                "value"
            ):
                return
            self.page.wait_for_timeout(50)
        pytest.fail(condition)

    def back_to(self, *titles):
        """None stands for a table."""
        for title in titles:
            self.extension.evaluate("chrome.tabs.goBack()")
            shown = "document.querySelector('dialog[open] h2')?.textContent ?? null"
            self.until(f"({shown}) === {json.dumps(title)} && !!history.state")

    def back_leaves(self):
        self.extension.evaluate("chrome.tabs.goBack()")
        self.page.wait_for_url("**/licences.txt")
        assert not [issue for issue in self.skipped if "Skippable" in issue]


@pytest.fixture
def visitor(playwright, tmp_path, site_url, problems):
    (folder := tmp_path / "extension").mkdir()
    (folder / "worker.js").write_text("")
    manifest = MANIFEST | {"background": {"service_worker": "worker.js"}}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    options = chromium_options(UNOPTIMISED, f"--load-extension={folder}")
    context = playwright.chromium.launch_persistent_context(
        tmp_path / "profile", ignore_default_args=["--disable-extensions"], **options, **PHONE
    )
    problems.watch(context, site_url)
    problems.allow("favicon.ico")
    yield Visitor(context, site_url)
    context.close()


def test_from_a_link_back_goes_home_after_a_press_and_from_home_it_leaves(visitor, site_url):
    visitor.go_to(f"{site_url}#mountain/617")
    visitor.press("stock")
    visitor.back_to(HOME)
    visitor.answer("start:pyramid")
    visitor.look()
    visitor.press("stock", "games")
    visitor.until("history.state.depth === 0")
    visitor.back_leaves()


def test_it_goes_down_one_level_at_a_time_however_deep_and_after_a_reload(visitor, site_url):
    visitor.go_to(f"{site_url}#pyramid/617")
    visitor.press("stock")
    visitor.choose("give_up", "confirm:give_up")
    visitor.look()
    visitor.press("games")
    visitor.answer("progress", "progress:history")
    visitor.look()
    visitor.dialog.get_by_role("button", name="#617").click()
    visitor.look()
    visitor.answer("review")
    expect(visitor.captions).to_contain_text("Step through")
    visitor.page.reload(wait_until="commit")
    wait_until_playable(visitor.page)
    visitor.back_to("Pyramid", "Progress", HOME)
    visitor.back_leaves()


def test_a_link_that_is_followed_from_deep_in_the_app_lies_on_home(visitor, site_url):
    visitor.go_to(site_url)
    visitor.answer("settings", "language")
    visitor.open("montana/1")
    visitor.until("history.state.depth === 1 && !location.hash")
    visitor.look()
    visitor.press("menu")
    visitor.back_to(None, HOME)
    visitor.back_leaves()
