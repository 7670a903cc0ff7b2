"""How large the site is, and how long it takes to open, against the bare interpreter."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect

from web.builder import files
from web.builder.site import gzipped_size

from .driver import wait_until_playable
from .rig import STARTS, Rig, Row, ratio

_BASELINE = "bare interpreter"


def size(rig: Rig) -> Iterator[Row]:
    yield "whole site, gzipped", f"{gzipped_size(files.read(rig.site)) / 1e6:.2f} MB"


def start(rig: Rig) -> Iterator[Row]:
    bare, first, linked, again = [], [], [], []
    for _ in range(STARTS):
        with rig.blank() as page:
            bare.append(rig.open(page, rig.bare))
        with rig.blank() as page:
            first.append(rig.open(page))
        with rig.blank() as page:
            linked.append(rig.open(page, "#montana/617"))
            _shuffle(page)
            page.reload(wait_until="commit")
            again.append(wait_until_playable(page))
    yield "first visit", ratio(median(first), median(bare), _BASELINE)
    yield "first visit, by a link to Montana", ratio(median(linked), median(bare), _BASELINE)
    yield "reload", ratio(median(again), median(bare), _BASELINE)


def reopen(rig: Rig) -> Iterator[Row]:
    """The offline copy in a new browser process. The bare page is served from that copy too."""
    with TemporaryDirectory() as folder:

        def opened(path: str, slowed: int) -> float:
            with rig.profile(Path(folder), service_workers="allow") as page:
                devtools = page.context.new_cdp_session(page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
                return rig.open(page, path)

        with rig.profile(Path(folder), service_workers="allow") as page:
            rig.open(page, "#montana/617")
            expect(page.locator("#captions")).to_contain_text("Ready offline", timeout=60_000)
            _shuffle(page)
            page.evaluate("probes.stored()")
        for name, slowed in (
            ("reopening the app", 1),
            ("the same, processor slowed four times", 4),
        ):
            pairs = [(opened("", slowed), opened(rig.bare, slowed)) for _ in range(STARTS)]
            ours, bare = map(median, zip(*pairs, strict=True))
            yield name, ratio(ours, bare, _BASELINE)


def _shuffle(page: Page) -> None:
    page.evaluate("probes.rest().then(() => probes.press(['shuffle'])).then(probes.rest)")
