"""The plain window on pygbag's stock page, which offers a canvas and nothing else.

That runtime reaches JavaScript through `platform.window`, by a bridge that is not Pyodide's. So
no Python object but a string or a number crosses it here, and nothing calls back: whatever the page
has to tell is looked for once a frame.
"""

import asyncio
import json
import platform
import random
from typing import Any
from urllib.parse import quote

import pygame

from ..core.words import _
from ..journal.store import Stores
from ..play.language import Locales
from ..ui import events
from ..ui.events import Viewport
from .intl import Intl
from .local import LocalStorage
from .po import PoFiles
from .window.host import WindowHost
from .window.picture import Window, pixels

_LAST_LATIN = "ſ"
_SHARPEST = 2  # pixels to a point: every frame is drawn whole, so more would be slow
# Leaves the chosen file's bytes, in hexadecimal, where Python will look for them.
_CHOOSE_FILE = """(limit) => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = async () => {
        const bytes = new Uint8Array(await input.files[0].slice(0, limit + 1).arrayBuffer());
        const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
        window.summitFile = digits.join("");
    };
    input.click();
}"""


class Canvas(Window):
    """The page stretches the canvas to fit, so it is given the page's own shape."""

    def __init__(self, page: Any) -> None:
        super().__init__()
        self._page = page

    @property
    def viewport(self) -> Viewport:
        page = self._page
        ratio = min(page.devicePixelRatio, _SHARPEST)
        return Viewport(max(1, page.innerWidth), max(1, page.innerHeight), ratio)

    def screen(self) -> pygame.Surface:
        screen, size = pygame.display.get_surface(), pixels(self.viewport)
        if not screen or screen.size != size:
            screen = pygame.display.set_mode(size)
            self._page.window_resize()  # pygbag's own resize may have run first, on the old shape
        return screen

    def flip(self) -> None:
        pygame.display.flip()


class Prompts:
    """SDL has no clipboard in a browser. The browser's own text box can be copied and pasted."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def get_text(self) -> str:
        text = self._page.prompt(_("Paste the text here."))
        return text if isinstance(text, str) else ""

    def put_text(self, text: str, /) -> None:
        self._page.prompt(_("Copy the text from here."), text)


class CanvasLocales(PoFiles):
    def __init__(self, page: Any) -> None:
        self._page = page

    def preferred(self) -> list[str]:
        return str(self._page.eval("navigator.languages.join(' ')")).split()

    def translated(self) -> list[str]:
        """Only languages that Barlow can write, since SDL reaches no other font in a browser."""
        return [tag for tag in super().translated() if max(self.own_name(tag)) <= _LAST_LATIN]

    def conventions(self, locale: str) -> Intl:
        week = f"new Intl.Locale({json.dumps(locale)}).getWeekInfo?.()"  # not in older browsers
        return Intl(self._page, locale, self._page.eval(f"{week}?.firstDay ?? 1"))

    def declare(self, language: str, chosen: str) -> None:
        self._page.document.documentElement.lang = language


class CanvasHost(WindowHost):
    in_browser = True

    def __init__(self) -> None:
        random.seed()  # pygbag seeds it with 1, which would choose the same deals at every visit
        self._page: Any = vars(platform)["window"]
        self._prompts = Prompts(self._page)
        self.stores = Stores(LocalStorage(lambda: self._page.localStorage))
        self.locales: Locales = CanvasLocales(self._page)
        # No link to a deal: pygbag reads the address's fragment as its own command line.
        super().__init__(Canvas(self._page), self._prompts, address="")

    @property
    def has_keyboard(self) -> bool:
        return bool(self._page.matchMedia("(any-pointer: fine)").matches)

    def set_title(self, title: str) -> None:
        pygame.display.set_caption(title)

    def share(self, text: str, link: str) -> None:
        self._prompts.put_text(text)

    def vibrate(self, milliseconds: int) -> None:
        self._page.eval(f"void navigator.vibrate?.({milliseconds})")

    def save_file(self, name: str, text: str) -> None:
        link = self._page.document.createElement("a")
        link.href = f"data:application/octet-stream,{quote(text, errors='backslashreplace')}"
        link.download = name
        link.click()
        self._outbox.append(events.Note(_("Exported as {name}.").format(name=name)))

    def choose_file(self, limit: int) -> None:
        self._page.eval(f"({_CHOOSE_FILE})({limit})")

    async def _next_frame(self) -> None:
        await asyncio.sleep(0)  # pygbag runs its tasks once in each animation frame
        self._resize()
        if isinstance(chosen := getattr(self._page, "summitFile", None), str):
            self._page.summitFile = 0
            self._outbox.append(events.FileChosen(bytes.fromhex(chosen)))

    def _take(self, event: pygame.Event) -> None:
        if hasattr(event, "pos"):  # convert the canvas's pixels to points
            event.pos = tuple(part / self._viewport.ratio for part in event.pos)
        super()._take(event)
