"""What every measure in the browser is taken with."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from web.builder import tools

from .driver import SubPathHandler, chromium_options, wait_until_playable

PROBES = Path(__file__).with_name("probes.js")
BARE = Path(__file__).with_name("bare.html")
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "has_touch": True,
    "service_workers": "block",
}
STARTS = 7
STOCK = "stock-pyodide"

Row = tuple[str, str]


class WithBarePage(SubPathHandler):
    """The site; and beside it Pyodide as it is published, and a page that only starts either."""

    def translate_path(self, path: str) -> str:
        if f"/{STOCK}/" in path:
            return str(tools.pyodide() / path.rpartition("/")[2])
        return str(BARE) if "/bare.html?" in path else super().translate_path(path)


class Rig(NamedTuple):
    browser: Browser
    url: str
    site: Path

    @contextmanager
    def blank(self) -> Iterator[Page]:
        """A page in a clean profile, the size of a phone."""
        with self.browser.new_context(**PHONE) as context:
            context.add_init_script(path=PROBES)
            yield context.new_page()

    @contextmanager
    def profile(self, folder: Path, **options: Any) -> Iterator[Page]:
        """A page in a new browser process, whose data outlasts it."""
        launch = self.browser.browser_type.launch_persistent_context
        with launch(folder, **chromium_options(), **PHONE | options) as context:
            context.add_init_script(path=PROBES)
            yield context.new_page()

    def open(self, page: Page, path: str = "") -> float:
        """Go to a page of the site, and give the milliseconds until it is playable."""
        page.goto(self.url + path, wait_until="commit")
        return wait_until_playable(page)

    @property
    def bare(self) -> str:
        return f"bare.html?{next(self.site.glob('runtime-*')).name}"

    @contextmanager
    def playing(self, address: str) -> Iterator[Page]:
        with self.blank() as page:
            self.open(page, f"#{address}")
            page.evaluate("probes.rest()")
            yield page


def ratio(ours: float, theirs: float, baseline: str) -> str:
    return f"{ours / theirs:.2f}× {baseline} ({ours:.4g} ms against {theirs:.4g})"
