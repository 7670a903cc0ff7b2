"""Sound. The mixer starts only when first needed, because it keeps a thread busy from then on."""

from functools import cached_property

import pygame

from ...core.files import ASSETS


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def play(self, name: str) -> None:
        if not self._has_device:
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wave")
        self._sounds[name].play()

    @cached_property
    def _has_device(self) -> bool:
        if not pygame.mixer:  # a build of pygame may leave it out
            return False
        try:
            pygame.mixer.init()
        except pygame.error:
            return False
        return True
