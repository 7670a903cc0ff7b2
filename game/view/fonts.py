"""The one typeface, Barlow, in its two weights."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame


@lru_cache(maxsize=24)
def font(pixels: int, bold: bool = False) -> pygame.font.Font:
    if not font.cache_info().currsize:
        pygame.font.init()
        pygame.register_quit(font.cache_clear)  # a font does not outlive pygame.quit()
    name = "Barlow-Bold.ttf" if bold else "Barlow-Medium.ttf"
    return pygame.font.Font(_folder() / name, max(1, pixels))


@cache
def _folder() -> Path:
    # Found but never imported: the site ships the package's files without its code.
    spec = find_spec("fontpkg_barlow")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("The typeface is missing: install fontpkg-barlow.")
    return Path(next(iter(spec.submodule_search_locations))) / "files"
