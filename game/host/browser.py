"""The browser as a host. web/page/page.js is its other half, and they speak JSON."""

import json
from collections.abc import Generator, Iterable, Sequence
from functools import lru_cache
from itertools import islice, starmap
from typing import Any

from ..core.words import _
from ..journal.store import Header, Row, Status, Stores
from ..play.language import Locales
from ..ui import events
from ..ui.actions import Action, Do
from ..ui.blocks import Sheet
from ..ui.events import Event, FileChosen, Viewport
from ..ui.scene import Control, Cue, Scene, Words
from .local import LocalStorage
from .page_locales import PageLocales
from .page_picture import PagePicture
from .page_sheets import plain

_BATCH = 2000  # rows to a transaction, so that a large import is not held twice over as JSON


class _Wake:
    def __await__(self) -> Generator[None, None, None]:
        yield


class IndexedDB:
    """web/page/database.js, as a Database."""

    found_damage = False

    def __init__(self, database: Any) -> None:
        self._database = database

    def status(self) -> Status:
        status: Status = self._database.status()
        return status

    def changes(self) -> list[Header]:
        return list(starmap(Header.read, json.loads(self._database.changes())))

    def get(self, key: str) -> str:
        return str(self._database.get(key))

    def put(self, rows: Iterable[Row]) -> bool:
        if idle := bool(self._database.idle()):
            batch = [(header.stored, text) for header, text in islice(rows, _BATCH)]
            self._database.put(json.dumps(batch))
        return idle

    def old_pages(self) -> dict[str, str]:
        return dict(json.loads(self._database.oldPages()))


class BrowserHost:
    in_browser = True

    def __init__(self, page: Any) -> None:
        self.stores = Stores(LocalStorage(page.localStorage), IndexedDB(page.database))
        self.locales: Locales = PageLocales(page.locales)
        self._actions: dict[str, Action] = {}  # the open sheet's actions, by name
        self._page = page
        self._started = False
        self._picture = PagePicture()
        self._overlaid: dict[str, object] = {}
        self._width_of = lru_cache(256)(page.widthOf)  # a drag composes a scene in every frame

    @property
    def has_keyboard(self) -> bool:
        return bool(self._page.hasKeyboard())

    async def events(self, timeout: float | None) -> list[Event]:
        if self._started:
            self._page.sleep(timeout)
            await _Wake()
        self._started = True
        messages = json.loads(self._page.takeEvents())
        if ["Blank"] in messages:  # the browser has lost the canvas's pixels
            self._picture.present()
        return [event for message in messages if (event := self._event(*message)) is not None]

    def _event(self, kind: str, *fields: Any) -> Event | None:
        if kind == "Blank":
            return None
        if kind == "Answer":
            action = self._actions.get(fields[0])  # None if the sheet has since changed
            return events.Answer(action, *fields[1:]) if action else None
        if kind == "FileChosen":
            return FileChosen(self._page.takeFile().to_bytes() if fields[0] else None)
        if kind == "Outcome":
            return events.Note(_outcome(*fields))
        event: Event = getattr(events, kind)(*fields)
        return event._replace(insets=tuple(fields[3])) if isinstance(event, Viewport) else event

    def draw(self, scene: Scene, cues: Sequence[Cue], viewport: Viewport) -> None:
        self._picture.draw(scene, cues, viewport)

    def paint(self) -> bool:
        return self._picture.paint()

    def overlay(self, scene: Scene) -> None:
        """Send the page those parts of the scene that have changed. A drag changes none."""
        changed = {
            part: value
            for part in _OVERLAID
            if (value := getattr(scene, part)) != self._overlaid.get(part, ...)
        }
        self._overlaid |= changed
        for part in changed.keys() & {"places", "buttons"}:
            changed[part] = [_button(control) for control in getattr(scene, part)]
        if changed:
            self._page.overlay(json.dumps(changed))

    def width_of(self, words: Words) -> float:
        return float(self._width_of(words.text, words.size, words.bold))

    def show(self, sheet: Sheet | None) -> None:
        self._actions = {str(Do.DISMISS): Do.DISMISS}
        self._page.show(json.dumps(plain(sheet, self._actions)))

    def announce(self, text: str) -> None:
        self._page.announce(text)

    def sound(self, name: str) -> None:
        self._page.sound(name)

    def vibrate(self, milliseconds: int) -> None:
        self._page.vibrate(milliseconds)

    def set_title(self, title: str) -> None:
        self._page.setTitle(title)

    def locate(self, depth: int, resume_point: str) -> None:
        self._page.locate(depth, resume_point)

    def share(self, text: str, link: str) -> None:
        self._page.share(text, link)

    def save_file(self, name: str, text: str) -> None:
        self._page.saveFile(name, text)

    def choose_file(self, limit: int) -> None:
        self._page.chooseFile(limit)

    def install(self) -> None:
        self._page.install()

    def update(self) -> None:
        self._page.update()

    def report(self, trace: str) -> None:
        self._page.report(trace)


_OVERLAID = (
    *("places", "buttons", "captions", "byline", "keys", "pointer", "keyboard", "held"),
    *("words", "resumes"),
    *("names", "score", "status", "dark", "four_colour", "reduced_motion"),
)


def _outcome(outcome: str, name: str = "") -> str:
    """The message for an outcome of sharing or exporting, as named by web/page/exchange.js."""
    return {
        "copied": _("Copied to the clipboard."),
        "exported": _("Exported as {name}."),
        "not-exported": _("Nothing was exported. Please try again."),
    }[outcome].format(name=name)


def _button(control: Control) -> dict[str, object]:
    return {
        "name": control.name,
        "box": control.box,
        "label": control.label,
        "enabled": control.enabled,
        "card": str(control.card or ""),
        "inPlay": control.in_play,
    }
