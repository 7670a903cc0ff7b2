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
        """Wait for input, for `timeout` seconds. 0 means until the next frame; None, for ever.

        The first call returns at once, with a Viewport and then a Link.
        """

    def draw(self, scene: Scene, cues: Sequence[Cue], viewport: Viewport) -> None:
        """Set the scene that the following frames animate towards."""

    def paint(self) -> bool:
        """Bring the picture up to date, and say whether the next frame will differ from it."""

    def overlay(self, scene: Scene) -> None:
        """Take note of a new scene: its buttons, its theme, and the words to be set over it."""

    def width_of(self, words: Words) -> float:
        """The width of some words on one line, in points, as this host would set them."""

    def show(self, sheet: Sheet | None) -> None:
        """Open, change or close the dialog. What the player chooses in it comes as Answers."""

    def announce(self, text: str) -> None:
        """Say something to a screen reader."""

    def sound(self, name: str) -> None:
        """Play assets/sounds/<name>.wave."""

    def vibrate(self, milliseconds: int) -> None: ...

    def set_title(self, title: str) -> None: ...

    def locate(self, depth: int, resume_point: str) -> None:
        """Note that the player is `depth` levels above Home, so the game handles that many Backs.

        Keep the resume point for the Link that follows a reload of this tab.
        """

    def share(self, text: str, link: str) -> None:
        """Share or copy a text and a deal's address. A Note or an Unshared may follow."""

    def save_file(self, name: str, text: str) -> None:
        """Save text as a file for the player. A Note follows when the outcome is known."""

    def choose_file(self, limit: int) -> None:
        """Let the player pick a file, which arrives as a FileChosen."""

    def install(self) -> None: ...

    def update(self) -> None:
        """Restart in the version that is waiting."""

    def report(self, trace: str) -> None:
        """Log an exception's traceback where a developer will find it."""
