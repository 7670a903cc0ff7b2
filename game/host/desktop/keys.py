"""SDL's key presses, by the names that the game uses."""

import pygame

_MODIFIERS = (
    ("ctrl", pygame.KMOD_CTRL | pygame.KMOD_GUI),  # a Mac's Command key does the work of Ctrl
    ("alt", pygame.KMOD_ALT),
    ("shift", pygame.KMOD_SHIFT),
)
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_NAMES = {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter"}
# Any other key acts once however long it is held, or Enter would answer sheet after sheet.
_REPEATING = {
    *("left", "right", "up", "down", "pageup", "pagedown", "tab", "backspace", "delete"),
    *("z", "y"),
}


class Keyboard:
    """pygame does not say which presses are repeats, so this remembers what is held."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        pygame.key.set_repeat(400, 40)

    def press(self, event: pygame.Event) -> str | None:
        """The key's name, unless it is only a modifier or an unwanted repeat."""
        name = _NAMES.get(event.key) or pygame.key.name(event.key, use_compat=False).lower()
        repeat = event.key in self._held
        self._held.add(event.key)
        if not name or event.key in _MODIFIER_KEYS or (repeat and name not in _REPEATING):
            return None
        return "+".join([*(word for word, mask in _MODIFIERS if event.mod & mask), name])

    def release(self, event: pygame.Event) -> None:
        self._held.discard(event.key)
