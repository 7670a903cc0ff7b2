"""SDL's key presses, by the names that the game uses."""

import time

import pygame

from ...ui.events import Key

_MODIFIERS = (
    ("ctrl", pygame.KMOD_CTRL | pygame.KMOD_GUI),  # a Mac's Command key does the work of Ctrl
    ("alt", pygame.KMOD_ALT),
    ("shift", pygame.KMOD_SHIFT),
)
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_NAMES = {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter"}
_LAST_LATIN = "\u024f"


class Keyboard:
    """pygame does not say which presses are repeats, so this remembers what is held."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        pygame.key.set_repeat(400, 40)

    def press(self, event: pygame.Event) -> Key | None:
        """Name a key press. Returns None for a modifier alone."""
        repeat = event.key in self._held
        self._held.add(event.key)
        name = _name(event)
        if not name or event.key in _MODIFIER_KEYS:
            return None
        modifiers = (word for word, mask in _MODIFIERS if event.mod & mask)
        return Key("+".join([*modifiers, name]), time.monotonic(), repeat)

    def release(self, event: pygame.Event) -> None:
        self._held.discard(event.key)


def _name(event: pygame.Event) -> str:
    """A key's name in the current layout. A non-Latin letter gets its name in the US layout."""
    name = _NAMES.get(event.key) or pygame.key.name(event.key, use_compat=False).lower()
    if name > _LAST_LATIN and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + event.scancode - pygame.KSCAN_A)
    return name
