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
    text_scale: float = 1  # the player's chosen font size, as a multiple of the default


class Press(NamedTuple):
    """Every press, release and key is reported, also while a sheet is open."""

    x: float
    y: float
    pointer: int = 0  # tells fingers apart
    time: float = 0  # by time.monotonic; a press at time 0 never counts as a double tap
    finger: bool = False  # False for a mouse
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
    """The system cancelled one touch, or all touches if `pointer` is None."""

    pointer: int | None = None


class Key(NamedTuple):
    """A key press, named in lower case with modifiers first: "left", "h", "ctrl+shift+z"."""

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
    pressed: bool = True  # False if a screen reader chose the action, with no Press or Key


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
    """The device's preferred languages changed, or a translation has become available."""

    failed: bool = False  # the requested translation could not be downloaded


class FileChosen(NamedTuple):
    data: bytes | None  # None if the file was over the size limit, and so was not read


class Installation(NamedTuple):
    """Whether the app works offline, has an update, and can be installed on this device."""

    offline: bool = False  # everything is cached
    update: bool = False  # a new version is waiting for the player to accept it
    install: str = ""  # "prompt" where the browser offers it, "ios" where it is done by hand


class Note(NamedTuple):
    """A line from the host for the player, such as "Copied"."""

    text: str


class Unshared(NamedTuple):
    """Neither sharing nor copying is allowed here, so the player must copy the text by hand."""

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
