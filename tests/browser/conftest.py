"""The built site in Chromium. Any error, or any request to another origin, fails the test."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.driver import chromium_options, serve, wait_until_playable

from ..programs import lacking
from .hosting import Hosting

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Optimising the interpreter is a third of a start's processor time, which a test never wins back.
UNOPTIMISED = "--js-flags=--liftoff-only"

expect.set_options(timeout=30_000)  # a ceiling for a busy machine; nothing waits it out


class Problems:
    """What went wrong in the browser during one test."""

    def __init__(self):
        self.seen = []
        self.allowed = []

    def allow(self, pattern):
        """Let through the problems that this regular expression is found in."""
        self.allowed.append(pattern)

    def watch(self, context, url):
        def on_console(message):
            if message.type == "error" or "Warning: " in message.text:  # the second is Python's
                self.seen.append(f"{message.text} ({message.location['url']})")

        def on_request(request):
            if request.url.startswith("http") and urlsplit(request.url)[:2] != urlsplit(url)[:2]:
                self.seen.append(f"request to another origin: {request.url}")

        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda event: self.seen.append(f"uncaught: {event.error}"))

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self.allowed)]


@pytest.fixture
def problems():
    found = Problems()
    yield found
    assert not found.unexpected(), "\n".join(found.unexpected())


@pytest.fixture(scope="package")
def playwright():
    try:
        chromium_options()
    except FileNotFoundError:
        lacking("Chromium")
    # Not for the session: its event loop would stop later tests from calling asyncio.run.
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def chromium(playwright):
    browser = playwright.chromium.launch(**chromium_options(UNOPTIMISED))
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def site_url(site):
    with serve(site) as url:
        yield url


@pytest.fixture
def hosting(site):
    """Ask for this before `visit`, so that the page is closed before its server is."""
    with Hosting(site) as started:
        yield started


@pytest.fixture
def profile(playwright, tmp_path, problems):
    """`with profile(url) as context` runs a browser whose data outlasts it."""

    def launch(url):
        options = chromium_options(UNOPTIMISED)
        context = playwright.chromium.launch_persistent_context(tmp_path, **options)
        problems.watch(context, url)
        return context

    return launch


@pytest.fixture
def visit(chromium, site_url, problems):
    """`visit("mountain/617")` gives a playable page in a clean profile.

    `init_script` runs before the page's own, `beside=page` opens a second tab of that page's
    profile, and other keywords go to Playwright's `new_context`. Service workers are off unless
    `service_workers="allow"`, so that "Ready offline" does not turn up in the middle of a test.
    """
    contexts = []

    def open_page(address="", *, url=site_url, init_script="", beside=None, wait=True, **options):
        if beside:
            context = beside.context
        else:
            context = chromium.new_context(**{"service_workers": "block", **options})
            contexts.append(context)
            problems.watch(context, url)
        page = context.new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(f"{url}#{address}" if address else url, wait_until="commit")
        if wait:
            wait_until_playable(page)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def axe():
    """`axe(page)` lists what axe-core finds wrong with the page as it stands."""

    def violations(page):
        page.evaluate(AXE.read_text("utf-8"))
        found = page.evaluate("axe.run().then((report) => report.violations)")
        return [f"{rule['id']}: {node['html']}" for rule in found for node in rule["nodes"]]

    return violations
