"""How Python starts on the site. web/page/loader.js and snapshot-worker.js call these.

A return visit starts from a snapshot of an interpreter's memory, in which `preload` has run. So
whatever a module works out as it is imported stays the same for as long as the release does: it
must not depend on the date, the language, the player's data or chance.
"""

import gc
import random
from collections.abc import Callable, Coroutine
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from pyodide.ffi import create_proxy

from ..play.links import read_link
from .page_picture import Copier, PagePicture


def preload() -> None:
    """Import every module that can do without pygame, which a snapshot cannot hold."""
    root = Path(__file__).parents[2]
    for file in sorted(root.rglob("*.pyc")):
        name = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        with suppress(ModuleNotFoundError):
            import_module(name)
    import_module("platform")  # pygame will need this module.
    # Every start reads a link, and compiling the links' pattern is a fifth of the first frame.
    read_link("")
    gc.collect()
    gc.freeze()


def begin(
    main: Callable[[Any], Coroutine[None, None, None]], page: Any
) -> Callable[[Copier], None]:
    """Start the game, in place of asyncio.run. Returns a callback for when pygame has loaded.

    The page steps the coroutine itself. Through asyncio, each frame would be drawn a task later
    than the animation frame that asked for it, and so be shown a frame late.
    """
    random.seed()  # Otherwise every start from one snapshot would choose the same deals.
    running = main(page)
    page.onWake(create_proxy(lambda: running.send(None)))
    running.send(None)

    def draw_table(copier: Copier) -> None:
        PagePicture.copier = copier
        running.send(None)

    return draw_table
