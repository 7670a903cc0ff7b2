"""Finding a font on this computer for the characters that our own typeface lacks."""

import sys
from functools import cache, lru_cache

import pygame

from ..fonts import font

_NO_CHARACTER = "\uffff"
# Each system's everyday faces. Any other font is tried only after these.
_PREFERRED = (
    "segoeui",
    "helveticaneue",
    "notosans",
    "notosansarabic",
    "notosanshebrew",
    "notosanscjkjp",
    "microsoftyahei",
    "pingfangsc",
    "dejavusans",
)


@lru_cache(maxsize=2048)
def face_with(characters: str) -> str | None:
    """The path of a system font with all these characters. None if ours has them, or none does."""
    if sys.platform == "emscripten":
        return None  # a browser shows none of the computer's fonts
    from pygame import freetype

    ours = font(64)
    # pygame.font measures the missing-glyph box as if it were the character.
    missing = (None, *ours.metrics(_NO_CHARACTER))
    if not any(glyph in missing for glyph in ours.metrics(characters)):
        return None
    freetype.init()
    for path in _system_paths():
        try:
            face = freetype.Font(path)
            if face.scalable and all(face.get_metrics(characters, size=16)):
                return path
        except (OSError, pygame.error):
            continue  # systems list fonts that FreeType cannot read
    return None


@lru_cache(maxsize=32)
def system_font(path: str, pixels: int, bold: bool) -> pygame.font.Font:
    face = pygame.font.Font(path, pixels)
    face.bold = bold
    return face


@cache
def _system_paths() -> tuple[str, ...]:
    others = sorted(pygame.font.get_fonts(), key=lambda name: ("sans" not in name, name))
    paths = (pygame.font.match_font(name) for name in (*_PREFERRED, *others))
    return tuple(dict.fromkeys(path for path in paths if path))
