"""Smooth-edged shapes and our SVG art, as surfaces with per-pixel alpha.

Icons and pips are cached and shared, so copy one before changing it.
"""

import math
import re
from functools import lru_cache
from pathlib import Path

import pygame
from pygame.typing import ColorLike

from ..core.files import ASSETS

ART = ASSETS / "art"

Size = tuple[int, int]

_CLEAR_WHITE = (255, 255, 255, 0)
# pygame.draw leaves steps on curves, so corners are drawn this many times too large and shrunk.
_OVERSAMPLE = 4


def rounded(size: Size, radius: float, colour: ColorLike) -> pygame.Surface:
    """A filled rectangle with round corners. The colour may be translucent."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    corner = _fitted(radius, size)
    _round_corners(surface, corner, corner, colour)
    return surface


def outline(size: Size, radius: float, width: float, colour: ColorLike) -> pygame.Surface:
    """A line just inside the edge of the shape that `rounded` fills."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    line = max(1, round(width))
    surface.fill(colour)
    surface.fill((*pygame.Color(colour)[:3], 0), surface.get_rect().inflate(-2 * line, -2 * line))
    _round_corners(surface, _fitted(radius, size), line, colour)
    return surface


def icon(name: str, pixels: int, colour: ColorLike) -> pygame.Surface:
    return _stencil(f"icons/{name}.svg", pixels, tuple(pygame.Color(colour)))


def pip(suit: str, pixels: int, colour: ColorLike) -> pygame.Surface:
    return _stencil(f"suits/{suit}.svg", pixels, tuple(pygame.Color(colour)))


def svg(path: Path | str, size: Size) -> pygame.Surface:
    """A picture at exactly this size, cropped about its centre if its shape is different."""
    width, height = view_box(Path(path).read_text(encoding="utf-8"))
    scale = max(size[0] / width, size[1] / height)
    # The loader fits the picture inside the size it is given, so only the width may bind.
    across = math.ceil(width * scale - 1e-6)
    whole = pygame.image.load_sized_svg(path, (across, math.ceil(across * height / width) + 1))
    crop = pygame.Rect((0, 0), size)
    crop.center = whole.get_rect().center
    # The loader's byte order is not pygame's own, and blits between the two are slow.
    surface = pygame.Surface(size, pygame.SRCALPHA)
    whole.set_alpha(None)
    surface.blit(whole, (0, 0), crop)
    return surface


def view_box(source: str) -> tuple[float, float]:
    """The width and height of an SVG picture, in its own units."""
    found = re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', source)
    if found is None:
        raise ValueError("Our SVG files need a viewBox that starts at 0 0.")
    return float(found[1]), float(found[2])


def tinted(white: pygame.Surface, colour: ColorLike) -> pygame.Surface:
    """A copy of a white or grey picture, in a colour."""
    surface = pygame.Surface(white.size, pygame.SRCALPHA)
    surface.fill(colour)
    surface.blit(white, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def quick(surface: pygame.Surface) -> pygame.Surface:
    """Run-length encode a surface: a hundred times quicker to blit on WebAssembly. Never
    scale it."""
    surface.set_alpha(255, pygame.RLEACCEL)
    return surface


@lru_cache(maxsize=96)
def _stencil(name: str, pixels: int, colour: tuple[int, ...]) -> pygame.Surface:
    return tinted(_white(name, max(1, pixels)), colour)


@lru_cache(maxsize=32)
def _white(name: str, pixels: int) -> pygame.Surface:
    return svg(ART / name, (pixels, pixels))


def _fitted(radius: float, size: Size) -> int:
    return max(0, min(round(radius), min(size) // 2))


def _round_corners(surface: pygame.Surface, radius: int, line: int, colour: ColorLike) -> None:
    """Replace the four corners with the quarters of a ring."""
    if not radius:
        return
    ring = tinted(_ring(radius, line), colour)
    ring.set_alpha(None)  # copy its pixels, rather than blend them
    for right in (0, 1):
        for low in (0, 1):
            place = (right * (surface.width - radius), low * (surface.height - radius))
            surface.blit(ring, place, (right * radius, low * radius, radius, radius))


@lru_cache(maxsize=24)
def _ring(radius: int, line: int) -> pygame.Surface:
    reach = radius * _OVERSAMPLE
    large = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    large.fill(_CLEAR_WHITE)
    pygame.draw.circle(large, "white", (reach, reach), reach)
    pygame.draw.circle(large, _CLEAR_WHITE, (reach, reach), reach - line * _OVERSAMPLE)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
