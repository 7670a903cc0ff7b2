"""Drives the built site in Chromium, and reports each speed against a baseline from the same run.

python -m benchmarks.speed [--site FOLDER] [MEASURE ...]

With no measure named, it takes the site's size, its starts and its frames, in about four minutes.
"""

import argparse
import os
import platform
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from game.core.cards import numbered
from game.core.ruleset import Ruleset
from game.core.state import State
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.games.game import Game
from game.search.plan_cache import play

from .driver import browser_on
from .journal import journal, sheets
from .network import throttled, traffic
from .rig import Rig, Row, WithBarePage, ratio
from .starting import reopen, size, start
from .taps import taps_for

DEALS, TAPS, WINS, REST_SECONDS = 10, 20, 50, 30
USUAL = ("size", "start", "reopen", "frames")
_BARE_FRAME = "a bare fill and flip"


def frames(rig: Rig) -> Iterator[Row]:
    dealing, bare, celebrating, bare_later = [], [], [], []
    with rig.playing("montana/1") as page:
        for deal in range(2, 2 + DEALS):
            dealing += page.evaluate("probes.framesOf", f"montana/{deal}")
            bare += page.evaluate("probes.bareFrames", 30)
        for game in GAMES.values():
            _win(page, game, 0)
            page.wait_for_timeout(2500)  # for the cards to fly to it
            celebrating += page.evaluate("probes.framesDuring", 3000)
            page.evaluate("probes.framesOf", "montana/1")
            bare_later += page.evaluate("probes.bareFrames", 100)
    for name, ours, theirs in (("a deal", dealing, bare), ("a win", celebrating, bare_later)):
        yield f"a frame of {name}, median", ratio(median(ours), median(theirs), _BARE_FRAME)
        yield f"a frame of {name}, p95", ratio(_p95(ours), _p95(theirs), _BARE_FRAME)


def taps(rig: Rig) -> Iterator[Row]:
    with rig.playing("mountain/1") as page:
        for _ in range(TAPS):
            page.locator('[data-place="stock"]').tap()
            page.evaluate("probes.rest()")
        yield "tap to first changed frame, at worst", _responses(page)


def hints(rig: Rig) -> Iterator[Row]:
    with rig.playing("mountain/1") as page:
        for rules in RULESETS.values():
            waits = []
            for deal in range(1, 1 + DEALS):
                presses = _to_first_choice(rules, deal)
                waits.append(page.evaluate("probes.askHint", [f"{rules.key}/{deal}", presses]))
            yield f"first real hint, {rules.key}", _waits(waits)


def search(rig: Rig) -> Iterator[Row]:
    shares = []
    with rig.playing("montana/1") as page:
        for deal in range(3001, 3001 + DEALS):
            if share := page.evaluate("probes.searchShare", f"montana/{deal}"):
                shares.append(share)
                page.locator('[data-action="shuffle"]').tap()
                page.evaluate("probes.rest()")
        yield (
            "a search's share of the time, at least",
            f"{min(shares):.0%} in {len(shares)} verdicts",
        )
        yield "tap during a search, at worst", _responses(page)


def features(rig: Rig) -> Iterator[Row]:
    with rig.playing("montana/1") as page:
        waits = []
        for turn in range(6):
            page.evaluate("probes.rest()")
            page.evaluate("probes.watchResize()")
            width, height = (390, 844) if turn % 2 else (844, 390)
            page.set_viewport_size({"width": width, "height": height})
            waits.append(page.evaluate("probes.resized"))
        yield "a rotation, to the new picture", _waits(waits)
        yield "a change of language", _waits(page.evaluate("probes.changeLanguages()"))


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
        for count in range(1, 301):
            game = games[count % len(games)]
            page.evaluate("probes.playOut", [f"{game.id}/{count}", _quick_game(game, count)])
            if count in (100, 300):
                yield f"WebAssembly memory after {count:,} games", _megabytes(page)
        for game in games:
            for deal in range(2001, 2004):
                page.evaluate("probes.askSolver", f"{game.id}/{deal}")
        yield "the same after nine verdicts", _megabytes(page)


def wins(rig: Rig) -> Iterator[Row]:
    games = list(GAMES.values())
    with rig.playing("mountain/1") as page:
        for count in range(WINS):
            _win(page, games[count % len(games)], count)
            page.wait_for_timeout(3200)  # for the celebration to make all its pictures
        yield f"WebAssembly memory after {WINS} celebrated wins", _megabytes(page)


def _win(page: Page, game: Game, index: int) -> None:
    deal = deals.numbers(game.original, "medium")[index]
    line = deals.line(game.original, deal) or ()
    presses = list(taps_for(game, game.original.start(numbered(deal)), line))
    page.evaluate("probes.playOut", [f"{game.id}/{deal}", presses])


def _taps(rules: Ruleset, number: int, choose: Callable[[State], str | None]) -> list[str]:
    """The taps that play a deal until `choose` has no move."""
    game, start = GAMES[rules.game], rules.start(numbered(number))
    return list(taps_for(game, start, (move for move, _ in play(start, choose))))


def _to_first_choice(rules: Ruleset, number: int) -> list[str]:
    """The taps of the forced moves before a deal's first choice, which is the hardest to make."""
    return _taps(rules, number, lambda state: state.legal[0] if len(state.legal) == 1 else None)


def _quick_game(game: Game, number: int) -> list[str]:
    """The taps of a whole game: simple play, but with every shuffle spent first."""
    guide, redeals = game.guide(), game.solver().redeals

    def choose(state: State) -> str | None:
        return next((m for m in redeals if m in state.legal), guide.simple(state))

    return _taps(game.original, number, choose)


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def _waits(waits: list[float]) -> str:
    return f"{median(waits):.0f} ms median, {max(waits):.0f} at worst"


def _responses(page: Page) -> str:
    counts, times = zip(*page.evaluate("probes.responses"), strict=True)
    return f"frame {max(counts)} ({median(times):.0f} ms median)"


def _megabytes(page: Page) -> str:
    return f"{page.evaluate('pyodide._module.HEAP8.length') / 1e6:.1f} MB"


MEASURES: dict[str, Callable[[Rig], Iterator[Row]]] = {
    measure.__name__: measure
    for measure in (
        size,
        start,
        throttled,
        traffic,
        reopen,
        frames,
        taps,
        hints,
        search,
        features,
        rest,
        memory,
        wins,
        journal,
        sheets,
    )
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
        for name in args.measures or USUAL:
            for measure, figure in MEASURES[name](Rig(browser, url, site)):
                print(f"{measure:52}{figure}", flush=True)


if __name__ == "__main__":
    main()
