"""What a host tells the game. Positions are in points: CSS pixels, or the window's own."""

from typing import NamedTuple

from .actions import Action


class Viewport(NamedTuple):
    """The size of the screen, and how the player's system wants things shown on it."""

    width: float
    height: float
    ratio: float = 1  # device pixels to a point
    insets: tuple[float, float, float, float] = (0, 0, 0, 0)  # top, right, bottom, left
    dark: bool = False
    reduced_motion: bool = False
    text_scale: float = 1  # the font size that the player has chosen, against the usual one


class Press(NamedTuple):
    """Every press, release and key is reported, also while a sheet is open."""

    x: float
    y: float
    pointer: int = 0  # tells fingers apart
    time: float = 0  # when it happened, by time.monotonic; with 0 it never counts as a repeat
    finger: bool = False  # rather than a mouse
    secondary: bool = False  # the right button, which has no Release


class Drag(NamedTuple):
    """A pointer has moved. A mouse's is reported with no button down, too."""

    x: float
    y: float
    pointer: int = 0


class Release(NamedTuple):
    x: float
    y: float
    pointer: int = 0
    time: float = 0


class Cancel(NamedTuple):
    """The system took a touch away, or all of them."""

    pointer: int | None = None


class Key(NamedTuple):
    """Lower case, modifiers first: "left", "space", "enter", "escape", "h", "ctrl+shift+z"."""

    name: str
    time: float = 0
    repeat: bool = False  # the key is being held


class Activate(NamedTuple):
    """A place or a button was pressed by name, as a screen reader does."""

    name: str


class Focus(NamedTuple):
    """The keyboard's focus moved to this place or button."""

    name: str


class Answer(NamedTuple):
    """An action in the open sheet, with the text of each of its fields."""

    action: Action
    fields: dict[str, str]
    pressed: bool = True  # by the last Press or Key, and not by a screen reader


class Visibility(NamedTuple):
    visible: bool


class Link(NamedTuple):
    """The address, as in "mountain/617"."""

    address: str
    resume_point: str = ""  # the stack that this tab last had, after a reload or Forward


class Back(NamedTuple):
    """The browser's own Back, with the text of each field of the sheet that it leaves."""

    levels: int
    fields: dict[str, str]


class StorageChanged(NamedTuple):
    """The database has news, or another tab or window wrote to the store."""

    local: bool = True  # whether the local store may have changed too


class LanguagesChanged(NamedTuple):
    """The device prefers other languages now, or a translation has come or may be had."""

    failed: bool = False  # the one that was asked for could not be downloaded


class FileChosen(NamedTuple):
    data: bytes | None  # None for a file over the limit that the host was given, which is not read


class Installation(NamedTuple):
    """How the app stands on this device."""

    offline: bool = False  # everything is cached
    update: bool = False  # a new version waits for the player's word
    install: str = ""  # "prompt" where the browser offers it, "ios" where it is done by hand


class Note(NamedTuple):
    """A line from the host for the player, such as "Copied"."""

    text: str


class Unshared(NamedTuple):
    """Neither sharing nor copying is allowed here, so the player must select this by hand."""

    text: str


class Quit(NamedTuple):
    """The window is closing."""


Event = (
    Viewport
    | Press
    | Drag
    | Release
    | Cancel
    | Key
    | Activate
    | Focus
    | Answer
    | Visibility
    | Link
    | Back
    | StorageChanged
    | LanguagesChanged
    | FileChosen
    | Installation
    | Note
    | Unshared
    | Quit
)
