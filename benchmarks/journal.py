"""What a long history costs: in start-up, in saving a move, and in each thing that reads it."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from .driver import wait_until
from .features import Step, tour
from .history import export_of, version_2_pages
from .rig import STARTS, Rig, Row, ratio

# The buttons that lead to each sheet.
SHEETS = {
    "Home": ("games",),
    "Progress": ("menu", "progress"),
    "History": ("menu", "progress", "progress:history"),
    "Statistics": ("menu", "progress", "progress:statistics"),
    "high scores": ("menu", "progress:scores"),
    "a new game": ("new", "start:mountain:easy"),
}
_STAGE = """pyodide.runPython(`
    import gc
    from game.play.app import App
    gc.unfreeze()
    app = next(found for found in gc.get_objects() if isinstance(found, App))
    stage = app.stage
    gc.freeze()`)"""
_SAVED = "pyodide.runPython('stage.journal.store.saved and stage.journal.complete')"
# All the main thread's work for a move that is stored: the write, and the database's answer.
_SAVING = """async () => {
    const move = pyodide.runPython(`lambda: app.mode.keep(
        app.mode.attempt.undo() if app.mode.attempt.cursor else app.mode.attempt.play('d'))`);
    const answer = pyodide.runPython("lambda: stage.journal.refresh(())");
    let spent = 0;
    for (let turn = 0; turn < 60; turn += 1) {
        const start = performance.now();
        move(), answer();
        spent += performance.now() - start;
        await new Promise((done) => setTimeout(done, 20));
    }
    return spent / 60;
}"""
_STEP = """async ([address, presses]) => {
    const thinking = pyodide.runPython("lambda: bool(app.mode and app.mode.thinking)");
    const start = performance.now();
    if (address) location.hash = address;
    await probes.press(presses);
    while (thinking() || location.hash) await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
_OLD_PAGES = """(pages) => new Promise((done) => {
    const opening = indexedDB.open("summit:journal", 1);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("pages");
        for (const [name, text] of Object.entries(pages)) store.put(text, name);
    };
    opening.onsuccess = () => done(opening.result.close());
})"""


def journal(rig: Rig) -> Iterator[Row]:
    """Each history has a browser profile of its own, and they take turns to be measured."""
    counts = (0, 10_000, 100_000)
    runs: dict[int, list[tuple[float, float, float]]] = {count: [] for count in counts}
    with TemporaryDirectory() as folder:
        for count in counts:
            with rig.profile(Path(folder, str(count))) as page:
                rig.open(page, "#mountain/1")
                if count:
                    spent = _import(page, count) / 1000
                    yield f"importing {count:,} games", f"{spent:.1f} s, {_memory(page):.0f} MB"
                page.evaluate("probes.press(['stock']).then(probes.rest)")
        for _ in range(STARTS):
            for count in counts:
                with rig.profile(Path(folder, str(count))) as page:
                    start = rig.open(page)
                    _wait_until_saved(page)
                    runs[count].append((start, page.evaluate(_SAVING), _memory(page)))
    medians = {count: list(map(median, zip(*runs[count], strict=True))) for count in counts}
    for count in counts[1:]:
        (start, saving, memory), none = medians[count], medians[0]
        yield f"start with {count:,} games", ratio(start, none[0], "with none")
        yield f"saving a move with {count:,} games", ratio(saving, none[1], "with none")
        yield f"memory with {count:,} games", f"{memory:.0f} MB, against {none[2]:.0f} with none"


def sheets(rig: Rig) -> Iterator[Row]:
    steps = tour()
    few, many = (dict(_features(rig, count, steps)) for count in (10, 10_000))
    for name, quick in few.items():
        yield f"{name}, with 10,000 games", ratio(many[name], quick, "with 10")


def _features(rig: Rig, count: int, steps: list[Step]) -> Iterator[tuple[str, float]]:
    with rig.blank() as page:
        page.goto(f"{rig.url}licences.txt")
        page.evaluate(_OLD_PAGES, version_2_pages(count))
        yield "a start with the migration", rig.open(page, "#mountain/1")
    with rig.playing("mountain/1") as page:
        yield "an import", _import(page, count)
        for name, way in SHEETS.items():
            yield name, median(_opening(page, way) for _ in range(3))
        for step in steps:
            page.wait_for_timeout(700 if step.name else 0)  # for the cards to come to rest
            if step.action:  # a result's buttons appear after its headline
                page.wait_for_selector(f'[data-action="{step.action}"]')
            spent = page.evaluate(_STEP, [step.link, [step.action] if step.action else step.taps])
            assert step.shows in (page.text_content("body") or ""), step
            if step.name:
                yield step.name, spent


def _opening(page: Page, way: tuple[str, ...]) -> float:
    spent: float = page.evaluate("(way) => probes.answer(...way)", way)
    page.evaluate("probes.framesOf", "mountain/1")
    return spent


def _import(page: Page, count: int) -> float:
    with TemporaryDirectory() as folder:
        file = Path(folder, "export.json")
        file.write_bytes(export_of(count))
        page.evaluate("probes.answer('menu', 'settings')")
        with page.expect_file_chooser() as chooser:
            page.locator('[data-answer="import"]').click()
        began = time.monotonic()
        chooser.value.set_files(file)
        page.get_by_role("heading", name="Imported", exact=True).wait_for(timeout=600_000)
        spent = 1000 * (time.monotonic() - began)
    page.evaluate("probes.answer('dismiss')")
    _wait_until_saved(page)
    return spent


def _wait_until_saved(page: Page) -> None:
    page.evaluate(_STAGE)
    wait_until(page, _SAVED)
    page.evaluate("probes.rest()")


def _memory(page: Page) -> float:
    """The interpreter's and JavaScript's, in megabytes."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    script = devtools.send("Runtime.getHeapUsage")["usedSize"]
    return float(page.evaluate("pyodide._module.HEAP8.length") + script) / 1e6
