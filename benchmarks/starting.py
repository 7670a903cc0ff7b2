"""How large the site is, and how long it takes to open, against an interpreter by itself.

The pages that are compared take turns, so that a busy minute slows them all. Each start is timed
by the clock, and by the processor time of the page's main thread, which other work hardly moves.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page

from web.builder import files
from web.builder.site import gzipped_size

from .driver import HAS_SNAPSHOT, from_snapshot, wait_until
from .rig import STARTS, STOCK, Rig, Row

BARE, _STOCK = "the bare interpreter", "stock Pyodide"
_STAMP_MARKS = """console.timeStamp("begun");
const mark = performance.mark.bind(performance);
performance.mark = (name) => (console.timeStamp(name), mark(name));"""


class Start(NamedTuple):
    clock: float
    processor: float


def size(rig: Rig) -> Iterator[Row]:
    yield "the site, gzipped", f"{gzipped_size(files.read(rig.site)) / 1e6:.2f} MB"


def start(rig: Rig) -> Iterator[Row]:
    def first_visit(path: str) -> Start:
        with rig.blank() as page:
            return timed(rig, page, path)

    paths = {"Home": "", "a table": "#montana/617", BARE: rig.bare, _STOCK: f"bare.html?{STOCK}"}
    took = in_turns({name: partial(first_visit, path) for name, path in paths.items()})
    for screen, baseline in (("Home", BARE), ("Home", _STOCK), ("a table", BARE)):
        yield f"first visit, {screen}", against(took, screen, baseline)


def reopen(rig: Rig) -> Iterator[Row]:
    """The offline copy in a new browser process. The bare page is served from that copy too."""
    with TemporaryDirectory() as folder:
        home, table = Path(folder, "home"), Path(folder, "table")
        for profile, path in ((home, ""), (table, "#montana/617")):
            with rig.profile(profile, service_workers="allow") as page:
                rig.open(page, path)
                if path:
                    page.evaluate("probes.rest().then(() => probes.press(['shuffle']))")
                wait_until(page, HAS_SNAPSHOT)

        def reopening(profile: Path, path: str, slowed: int, snapshot: bool = True) -> Start:
            with rig.profile(profile, service_workers="allow") as page:
                if not snapshot:
                    page.add_init_script("caches.match = async () => undefined")
                took = timed(rig, page, path, slowed)
                if not path:
                    on_home = page.locator("dialog[open]").count() == 1
                    assert (on_home, from_snapshot(page)) == (profile == home, snapshot)
                return took

        screens = {"Home": home, "a table": table}
        for slowed, title in ((1, "reopening"), (4, "the same slowed four times")):
            ways = {BARE: partial(reopening, table, rig.bare, slowed)}
            for screen, profile in screens.items():
                ways[screen] = partial(reopening, profile, "", slowed)
                ways[f"{screen} with no snapshot"] = partial(ways[screen], snapshot=False)
            took = in_turns(ways)
            for screen in screens:
                for baseline in (BARE, f"{screen} with no snapshot"):
                    yield f"{title}, {screen}", against(took, screen, baseline)


def timed(rig: Rig, page: Page, path: str, slowed: int = 1) -> Start:
    seconds: dict[str, float] = {}
    devtools = page.context.new_cdp_session(page)
    devtools.on(
        "Performance.metrics",
        lambda stamp: seconds.update(
            (stamp["title"], each["value"])
            for each in stamp["metrics"]
            if each["name"] == "ThreadTime"
        ),
    )
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    page.add_init_script(_STAMP_MARKS)
    clock = rig.open(page, path)
    return Start(clock, 1000 * (seconds["playable"] - seconds["begun"]))


def in_turns(ways: Mapping[str, Callable[[], Start]]) -> dict[str, Start]:
    rounds = [{name: way() for name, way in ways.items()} for _ in range(STARTS)]
    return {
        name: Start(*map(median, zip(*(each[name] for each in rounds), strict=True)))
        for name in ways
    }


def against(took: Mapping[str, Start], name: str, baseline: str) -> str:
    ours, theirs = took[name], took[baseline]
    return (
        f"{ours.clock / theirs.clock:.2f}× {baseline} ({ours.clock:.0f} ms against "
        f"{theirs.clock:.0f}); {ours.processor / theirs.processor:.2f}× in processor time"
    )
