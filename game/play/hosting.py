"""What the game needs from the place where it runs."""

from collections.abc import Sequence
from typing import Protocol

from ..journal.store import Stores
from ..ui.blocks import Sheet
from ..ui.events import Event, Viewport
from ..ui.scene import Cue, Scene, Words
from .language import Locales

AT_ONCE = 1e-6  # a timeout that leaves time only for the input that has already come


class Host(Protocol):
    stores: Stores
    locales: Locales
    in_browser: bool

    @property
    def has_keyboard(self) -> bool: ...

    async def events(self, timeout: float | None) -> list[Event]:
        """Wait for input: until the next frame for 0, that many seconds, or for ever for None.

        The first call returns at once, with a Viewport and then a Link.
        """

    def draw(self, scene: Scene, cues: Sequence[Cue], viewport: Viewport) -> None:
        """Make this the scene that the table's picture heads for."""

    def paint(self) -> bool:
        """Bring the picture up to date, and say whether the next frame will differ from it."""

    def overlay(self, scene: Scene) -> None:
        """Take note of a new scene: its buttons, its theme, and the words to be set over it."""

    def width_of(self, words: Words) -> float:
        """On one line, in points, as this host would set them."""

    def show(self, sheet: Sheet | None) -> None:
        """Open, change or close the dialog. What the player chooses in it comes as Answers."""

    def announce(self, text: str) -> None:
        """Say something to a screen reader."""

    def sound(self, name: str) -> None:
        """Play assets/sounds/<name>.wave."""

    def vibrate(self, milliseconds: int) -> None: ...

    def set_title(self, title: str) -> None: ...

    def locate(self, depth: int, resume_point: str) -> None:
        """The player is this many levels above Home, so that many Backs are the game's.

        Keep the resume point for the Link that follows a reload of this tab.
        """

    def share(self, text: str, link: str) -> None:
        """Pass on a line and a deal's address, or copy them with a Note, or send back Unshared."""

    def save_file(self, name: str, text: str) -> None:
        """A Note follows when the outcome is known."""

    def choose_file(self, limit: int) -> None:
        """Let the player pick a file, which arrives as a FileChosen."""

    def install(self) -> None: ...

    def update(self) -> None:
        """Restart in the version that is waiting."""

    def report(self, trace: str) -> None:
        """Log an exception's traceback where a developer will find it."""
