"""What a long history costs: in start-up, in saving a move, and in opening each sheet."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from .history import export_of
from .rig import STARTS, Rig, Row, ratio

# The buttons that lead to each sheet.
SHEETS = {
    "Today": ("games",),
    "New game": ("new",),
    "the menu": ("menu",),
    "History": ("menu", "browse:history"),
    "a game in History": ("menu", "browse:history", "past:show"),
    "the calendar": ("menu", "browse:calendar"),
    "high scores": ("menu", "browse:scores"),
    "Statistics": ("menu", "browse:statistics"),
    "Settings": ("menu", "settings"),
    "How to play": ("menu", "help"),
}


def journal(rig: Rig) -> Iterator[Row]:
    """Each history has a browser profile of its own, and they take turns to be measured."""
    counts = (0, 10_000, 100_000)
    starts: dict[int, list[float]] = {count: [] for count in counts}
    saves: dict[int, list[float]] = {count: [] for count in counts}
    with TemporaryDirectory() as folder:
        for count in counts:
            with rig.profile(Path(folder, str(count))) as page:
                rig.open(page, "#mountain/1")
                if count:
                    yield f"importing {count:,} games", _import(page, count)
                page.evaluate("probes.press(['stock']).then(probes.stored)")
        for _ in range(STARTS):
            for count in counts:
                with rig.profile(Path(folder, str(count))) as page:
                    starts[count].append(rig.open(page))
                    page.evaluate("probes.rest()")
                    saves[count].append(page.evaluate("probes.savingCost()"))
    for count in counts[1:]:
        for name, times in (("start", starts), ("saving a move", saves)):
            figure = ratio(median(times[count]), median(times[0]), "with none")
            yield f"{name} with {count:,} games", figure


def sheets(rig: Rig) -> Iterator[Row]:
    with rig.playing("mountain/1") as few, rig.playing("mountain/1") as many:
        _import(few, 10)
        _import(many, 10_000)
        for name, way in SHEETS.items():
            pairs = [(_opening(many, way), _opening(few, way)) for _ in range(STARTS)]
            slow, quick = map(median, zip(*pairs, strict=True))
            yield f"opening {name} with 10,000 games", ratio(slow, quick, "with 10")


def _opening(page: Page, way: tuple[str, ...]) -> float:
    spent: float = page.evaluate("(way) => probes.answer(...way)", way)
    page.evaluate("probes.answer('dismiss')")
    return spent


def _import(page: Page, count: int) -> str:
    with TemporaryDirectory() as folder:
        file = Path(folder, "export.json")
        size = file.write_bytes(export_of(count))
        page.evaluate("probes.answer('menu', 'settings')")
        with page.expect_file_chooser() as chooser:
            page.locator('[data-answer="import"]').click()
        began = time.monotonic()
        chooser.value.set_files(file)
        page.get_by_role("heading", name="Imported", exact=True).wait_for(timeout=600_000)
        seconds = time.monotonic() - began
    page.evaluate("probes.answer('dismiss').then(probes.stored).then(probes.rest)")
    heap = page.evaluate("pyodide._module.HEAP8.length")
    return f"{size / 1e6:.1f} MB in {seconds:.1f} s, with {heap / 1e6:.0f} MB of memory"
