"""Drives the built site in Chromium, and reports each speed against a baseline from the same run.

python -m benchmarks.speed [--site FOLDER] [MEASURE ...]
"""

import argparse
import os
import platform
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from game.core.cards import numbered
from game.core.state import State
from game.games.catalogue import GAMES
from game.games.game import Game
from game.search.following import play
from web.builder import files
from web.builder.site import gzipped_size

from .driver import SubPathHandler, browser_on, chromium_options, wait_until_playable
from .history import export_of
from .taps import taps_for

PROBES = Path(__file__).with_name("probes.js")
BARE = Path(__file__).with_name("bare.html")
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "has_touch": True,
    "service_workers": "block",
}
STARTS, DEALS, TAPS, REST_SECONDS = 9, 10, 20, 30

Row = tuple[str, str]


class WithBarePage(SubPathHandler):
    """The site, and beside it a page that only starts the site's interpreter."""

    def translate_path(self, path: str) -> str:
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
    def profile(self, folder: Path, address: str) -> Iterator[Page]:
        """A page in a new browser process, whose data outlasts it."""
        launch = self.browser.browser_type.launch_persistent_context
        with launch(folder, **chromium_options(), **PHONE) as context:
            context.add_init_script(path=PROBES)
            page = context.new_page()
            page.goto(f"{self.url}#{address}", wait_until="commit")
            wait_until_playable(page)
            yield page

    @contextmanager
    def playing(self, address: str) -> Iterator[Page]:
        with self.blank() as page:
            page.goto(f"{self.url}#{address}", wait_until="commit")
            wait_until_playable(page)
            page.evaluate("probes.rest()")
            yield page


def size(rig: Rig) -> Iterator[Row]:
    yield "whole site, gzipped", f"{gzipped_size(files.read(rig.site)) / 1e6:.2f} MB"


def start(rig: Rig) -> Iterator[Row]:
    runtime = next(rig.site.glob("runtime-*")).name
    bare, first, again, painted, pictured = [], [], [], [], []
    for _ in range(STARTS):
        with rig.blank() as page:
            page.goto(f"{rig.url}bare.html?{runtime}", wait_until="commit")
            bare.append(wait_until_playable(page))
        with rig.blank() as page:
            page.goto(rig.url, wait_until="commit")
            first.append(wait_until_playable(page))
            painted.append(page.evaluate("probes.paintedShare()"))
            page.evaluate("location.hash = 'montana/617'")
            page.evaluate("probes.rest().then(() => probes.press(['shuffle'])).then(probes.rest)")
            page.reload(wait_until="commit")
            again.append(wait_until_playable(page))
            pictured.append(page.evaluate("probes.paintedShare()"))
    yield "start to playable, first visit", _ratio(median(first), median(bare), "bare interpreter")
    yield (
        "the same, back to a Montana game",
        _ratio(median(again), median(bare), "bare interpreter"),
    )
    yield "loading screen painted, at worst", f"{max(painted):.0%} of the way to the interpreter"
    yield "saved table painted, at worst", f"{max(pictured):.0%} of the way to the interpreter"


def frames(rig: Rig) -> Iterator[Row]:
    dealing, bare = [], []
    with rig.playing("montana/1") as page:
        for deal in range(2, 2 + DEALS):
            dealing += page.evaluate("probes.framesOf", f"montana/{deal}")
            bare += page.evaluate("probes.bareFrames", 50)
    ours, theirs = (quantiles(times, n=20)[-1] for times in (dealing, bare))
    yield "a frame of Montana's deal, p95", _ratio(ours, theirs, "bare fill and flip")
    yield "the same, median", _ratio(median(dealing), median(bare), "bare fill and flip")


def taps(rig: Rig) -> Iterator[Row]:
    with rig.playing("mountain/1") as page:
        for _ in range(TAPS):
            page.locator('[data-place="stock"]').tap()
            page.evaluate("probes.rest()")
        counts, times = zip(*page.evaluate("probes.responses"), strict=True)
    yield (
        "tap to first changed frame, at worst",
        f"frame {max(counts)} ({median(times):.0f} ms median)",
    )


def hints(rig: Rig) -> Iterator[Row]:
    slices = []
    with rig.playing("mountain/1") as page:
        for game in GAMES.values():
            waits = []
            for deal in range(1, 1 + DEALS):
                presses = _to_first_choice(game, deal)
                wait, times = page.evaluate("probes.askHint", [f"{game.id}/{deal}", presses])
                waits.append(wait)
                slices += times
            yield (
                f"first real hint in {game.title}",
                f"{median(waits):.0f} ms median, {max(waits):.0f} at worst",
            )
    p95 = quantiles(slices, n=20)[-1]
    yield "a search's share of a frame", f"{p95:.1f} ms at p95, {max(slices):.1f} at worst"


def rest(rig: Rig) -> Iterator[Row]:
    session = rig.browser.new_browser_cdp_session()

    def cpu_seconds() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    def watch(page: Page) -> str:
        time.sleep(5)  # for the sound to end, and for the browser's compiler and collector
        asked, used = page.evaluate("probes.asked"), cpu_seconds()
        time.sleep(REST_SECONDS)
        share = (cpu_seconds() - used) / REST_SECONDS
        return f"{page.evaluate('probes.asked') - asked} frames, {share:.1%} of a core"

    with rig.playing("mountain/1") as page:
        page.locator('[data-place="stock"]').tap()
        yield "at rest after a sound, whole browser", watch(page)
        page.evaluate("probes.press(['menu'])")
        page.locator('[data-answer="choose:timer"]').click()
        page.keyboard.press("Escape")
        page.evaluate("probes.hide()")
        yield "hidden with the timer on", watch(page)


def memory(rig: Rig) -> Iterator[Row]:
    games = list(GAMES.values())
    with rig.playing("mountain/1") as page:
        for count in range(1, 1001):
            game = games[count % len(games)]
            page.evaluate("probes.playOut", [f"{game.id}/{count}", _quick_game(game, count)])
            if count in (100, 1000):
                yield f"WebAssembly memory after {count:,} games", _megabytes(page)
        for game in games:
            for deal in range(2001, 2004):
                page.evaluate("probes.askSolver", f"{game.id}/{deal}")
        yield "the same after nine verdicts", _megabytes(page)


def journal(rig: Rig) -> Iterator[Row]:
    """Each history has a browser profile of its own, and they take turns to be measured."""
    counts = (0, 10_000, 100_000)
    starts: dict[int, list[float]] = {count: [] for count in counts}
    saves: dict[int, list[float]] = {count: [] for count in counts}
    with TemporaryDirectory() as folder:
        for count in counts:
            with rig.profile(Path(folder, str(count)), "mountain/1") as page:
                if count:
                    file = Path(folder, "export.json")
                    file.write_bytes(export_of(count))
                    size, seconds = file.stat().st_size / 1e6, _import(page, file)
                    yield f"importing {count:,} games", f"{size:.1f} MB in {seconds:.1f} s"
        for _ in range(STARTS):
            for count in counts:
                with rig.profile(Path(folder, str(count)), "mountain/1") as page:
                    starts[count].append(wait_until_playable(page))
                    saves[count].append(page.evaluate("probes.savingCost()"))
    for count in counts[1:]:
        for name, times in (("start", starts), ("saving a move", saves)):
            figure = _ratio(median(times[count]), median(times[0]), "with none")
            yield f"{name} with {count:,} games", figure


def _import(page: Page, file: Path) -> float:
    page.evaluate("probes.press(['menu'])")
    page.locator('[data-answer="settings"]').press("Enter")
    with page.expect_file_chooser() as chooser:
        page.locator('[data-answer="import"]').click()
    began = time.monotonic()
    chooser.value.set_files(file)
    page.get_by_role("heading", name="Imported", exact=True).wait_for(timeout=600_000)
    seconds = time.monotonic() - began
    page.evaluate("probes.stored()")
    return seconds


def _taps(game: Game, number: int, choose: Callable[[State], str | None]) -> list[str]:
    """The taps that play a deal until `choose` has no move."""
    start = game.original.start(numbered(number))
    return list(taps_for(game, start, (move for move, _ in play(start, choose))))


def _to_first_choice(game: Game, number: int) -> list[str]:
    """The taps of the forced moves before a deal's first choice, which is the hardest to make."""
    return _taps(game, number, lambda state: state.legal[0] if len(state.legal) == 1 else None)


def _quick_game(game: Game, number: int) -> list[str]:
    """The taps of a whole game: simple play, but with every shuffle spent first."""
    guide, redeals = game.guide(), game.solver().redeals

    def choose(state: State) -> str | None:
        return next((m for m in redeals if m in state.legal), guide.simple(state))

    return _taps(game, number, choose)


def _megabytes(page: Page) -> str:
    return f"{page.evaluate('pyodide._module.HEAP8.length') / 1e6:.1f} MB"


def _ratio(ours: float, theirs: float, baseline: str) -> str:
    return f"{ours / theirs:.2f}× {baseline} ({ours:.4g} ms against {theirs:.4g})"


MEASURES: dict[str, Callable[[Rig], Iterator[Row]]] = {
    measure.__name__: measure
    for measure in (size, start, frames, taps, hints, rest, memory, journal)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--site", type=Path, help="a site that is already built")
    args = parser.parse_args()
    if unknown := set(args.measures) - MEASURES.keys():
        parser.error(f"there is no measure called {unknown.pop()}")
    with browser_on(args.site, WithBarePage) as (browser, url, site):
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}")
        for name in args.measures or MEASURES:
            for measure, figure in MEASURES[name](Rig(browser, url, site)):
                print(f"{measure:40}{figure}", flush=True)


if __name__ == "__main__":
    main()
