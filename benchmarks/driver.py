"""A real browser on a built site. The browser tests and the benchmarks both start from here."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Frame, Page, sync_playwright

from web.builder.site import build
from web.server import Handler, Server

SUB_PATH = "some/where/"  # as on GitHub Pages, so that an absolute address would show up
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")
HAS_SNAPSHOT = 'caches.match("./", { cacheName: "summit:snapshot" }).then(Boolean)'
FROM_SNAPSHOT = "Boolean(pyodide._api.config._loadSnapshot)"
OTHER_CHROMIUMS = (
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


class SubPathHandler(Handler):
    def translate_path(self, path: str) -> str:
        inside = path.startswith(f"/{SUB_PATH}")
        return super().translate_path(path.removeprefix(f"/{SUB_PATH}") if inside else "/missing")


@contextmanager
def serve(folder: Path, handler: type[Handler] = SubPathHandler, port: int = 0) -> Iterator[str]:
    """Serve a folder on localhost, and give its address."""
    with Server(folder, port, handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.url + SUB_PATH
        finally:
            server.shutdown()


@contextmanager
def browser_on(
    site: Path | None, handler: type[Handler] = SubPathHandler
) -> Iterator[tuple[Browser, str, Path]]:
    """Chromium, and the address and folder of a site. With no site given, one is built."""
    if site is None:
        build(site := Path("build/site"))
    with sync_playwright() as playwright, serve(site, handler) as url:
        yield playwright.chromium.launch(**chromium_options()), url, site


def chromium_options(*flags: str) -> dict[str, Any]:
    """For Playwright's `launch`: the machine's own Chromium, or the one that CHROMIUM names."""
    names = (os.environ.get("CHROMIUM", "chromium"), *OTHER_CHROMIUMS)
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise FileNotFoundError("Chromium was not found. Install it, or set CHROMIUM to its path.")
    return {"executable_path": path, "args": (*QUIET, *flags)}


def wait_until(page: Page, promise: str) -> None:
    """Playwright's own wait takes a promise as true at once, whatever it comes to."""
    page.evaluate(
        f"""async () => {{
            for (let tries = 0; !(await ({promise})); tries++) {{
                if (tries > 1200) throw new Error("It never came true");
                await new Promise((wake) => setTimeout(wake, 50));
            }}
        }}"""
    )


def wait_until_playable(page: Page | Frame) -> float:
    """The milliseconds from navigation to the first screen. Fails at once if the loader does."""
    page.wait_for_function(
        """performance.getEntriesByName("playable").length
        || document.querySelector("#loading-retry:not([hidden])")""",
        polling=50,
        timeout=90_000,
    )
    marks: list[float] = page.evaluate(
        'performance.getEntriesByName("playable").map((mark) => mark.startTime)'
    )
    if not marks:
        raise RuntimeError(f"The game did not start: {page.inner_text('#loading')}")
    return marks[0]


def from_snapshot(page: Page) -> bool:
    return bool(page.evaluate(FROM_SNAPSHOT))
