"""The one loop, for the browser and the desktop alike. The host decides how to wait."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from ..ui.events import Link, Viewport
from .app import App
from .hosting import Host


async def run(host: Host) -> None:
    viewport, link, *events = await host.events(0)
    assert isinstance(viewport, Viewport)
    assert isinstance(link, Link)
    app = App(host, viewport, link)
    while True:
        for event in events:
            with _guarded(app):
                app.handle(event)
        if not app.stage.running:
            return
        timeout = None  # if the frame fails, wait for an event: retrying at once would spin
        with _guarded(app):
            app.frame()
            timeout = app.timeout
        events = await host.events(timeout)


@contextmanager
def _guarded(app: App) -> Iterator[None]:
    try:
        yield
    except Exception:
        app.fail(traceback.format_exc())
