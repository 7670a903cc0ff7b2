"""Times the commands and the desktop window, each against a baseline from the same run.

python -m benchmarks.native
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.core.cards import numbered
from game.games.catalogue import GAMES
from game.host.desktop import DesktopHost
from game.host.desktop.store import desktop_stores
from game.journal import transfer
from game.journal.journal import Journal
from game.play.actions import perform
from game.play.app import App
from game.play.mode import Mode
from game.search.plan_cache import play
from game.ui.actions import Action, Do
from game.ui.events import Link, Viewport
from game.ui.screens import Progress, Settings

from .features import Step, tour
from .history import export_of, version_2_pages
from .rig import Row, ratio

MAIN = Path(__file__).parents[1] / "main.py"
DEALS = (7_000_003, 7_104_732, 7_209_461)  # nothing was fitted on these
SHEETS: tuple[Action, ...] = (
    *(Do.GAMES, Do.NEW, Do.MENU, Settings(), Progress()),
    *(Progress("history"), Progress("scores"), Progress("statistics")),
)


def commands() -> Iterator[Row]:
    def run(*words: object) -> float:
        command = [sys.executable, *map(str, words)]
        return _timed(partial(subprocess.run, command, check=True, stdout=subprocess.DEVNULL))

    bare = median(run("-c", "pass") for _ in range(9))
    for game in GAMES.values():
        times: dict[str, list[float]] = {}
        for deal in DEALS:
            start = game.original.start(numbered(deal))
            moves = [move for move, _ in play(start, game.guide().simple)]
            for name, rest in (("replay", moves), ("solve", []), ("demo", []), ("review", moves)):
                times.setdefault(name, []).append(run(MAIN, name, game.id, "--deal", deal, *rest))
        times |= {name: [run(MAIN, name, game.id)] for name in ("deals", "puzzles")}
        for name, spent in times.items():
            yield f"summit {name} {game.id}", ratio(median(spent), bare, "bare Python")


def window() -> Iterator[Row]:
    """On SDL's dummy screen, so this is the time to draw a picture and not to show it."""
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    steps = tour()
    # Each history has a new process, so that neither finds the other's imports and caches.
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        runs = [pool.submit(_window_times, Path(folder, str(n)), n, steps) for n in (10, 10_000)]
        few, many = (run.result() for run in runs)
    for name, quick in few.items():
        yield f"window, {name}, with 10,000 games", ratio(many[name], quick, "with 10")


def _window_times(folder: Path, count: int, steps: list[Step]) -> dict[str, float]:
    os.environ["XDG_DATA_HOME"] = os.environ["HOME"] = str(folder)
    host = DesktopHost()

    def opened() -> App:
        host.stores = desktop_stores()
        app = App(host, host.window.viewport, Link("mountain/1"))
        app.frame()
        return app

    def mode() -> Mode:
        assert app.mode
        return app.mode

    def do(action: Action) -> None:
        perform(app.stage, app.mode, action)
        resize(host.window.viewport)

    def resize(viewport: Viewport) -> None:
        app.handle(viewport)
        app.frame()
        host.present()

    def take(step: Step) -> None:
        if step.link:
            app.handle(Link(step.link))
        if step.action:
            perform(app.stage, app.mode, step.action)
        for move in step.moves:
            mode().play(move)
        resize(host.window.viewport)
        while mode().thinking:
            app.frame()

    def save() -> None:
        attempt = mode().attempt
        mode().keep(attempt.undo() if attempt.cursor else attempt.play("d"))

    data = export_of(count)
    times = {"an import": _timed(partial(transfer.take_in, opened().stage.journal, data))}
    times["start"] = median(_timed(opened) for _ in range(5))
    app = opened()
    times["saving a move"] = median(_timed(save) for _ in range(99))
    for action in SHEETS:
        spent = []
        for _ in range(5):
            spent.append(_timed(partial(do, action)))
            app.handle(Link("mountain/1"))
        times[str(action)] = median(spent)
    sizes = [Viewport(800, 1100), Viewport(1100, 800)] * 3
    times["a new size"] = median(_timed(partial(resize, size)) for size in sizes)
    for step in steps:
        times[step.name] = _timed(partial(take, step))
        assert step.shows in repr((app.scene, app.sheet)), step
    del times[""]
    os.environ["XDG_DATA_HOME"] = os.environ["HOME"] = f"{folder}-old"
    stores = desktop_stores()
    for name, page in version_2_pages(count).items():
        stores.local.write(name, page)
    times["the migration"] = _timed(lambda: Journal(stores).summary(GAMES["pyramid"].original))
    return times


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


if __name__ == "__main__":
    for rows in (commands, window):
        for measure, figure in rows():
            print(f"{measure:52}{figure}", flush=True)
