"""The landscape behind each game's table.

The landscapes are ordinary SVG files, but rasterising one at a phone's full size would be slow and
would need a second screenful of memory. So they keep to what pygame.draw can fill in place: one
upright gradient for the sky, then opaque circles and paths of absolute M, L, Q and Z commands.
`data-night` gives a colour for the dark theme, and a shape whose colour is "none" is left out.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from .shapes import ART, view_box

_CURVE_STEPS = 16


class _View(NamedTuple):
    """How the picture lies on the surface: centred, and just large enough to cover it."""

    origin: Vector2
    scale: float

    def pixel(self, point: Vector2) -> tuple[int, int]:
        x, y = self.origin + point * self.scale
        return round(x), round(y)


def paint(surface: pygame.Surface, name: str, dark: bool, sky_only: bool = False) -> None:
    source = (ART / "landscapes" / f"{name}.svg").read_text(encoding="utf-8")
    extent = Vector2(view_box(source))
    scale = max(surface.width / extent.x, surface.height / extent.y)
    view = _View((Vector2(surface.size) - extent * scale) / 2, scale)

    sky: list[tuple[int, str]] = []
    for tag, given in _elements(source):
        colour = given.get("stop-color") or given.get("fill", "none")
        if dark:
            colour = given.get("data-night", colour)
        if colour == "none":
            continue
        if tag == "stop":
            depth = extent.y * float(given["offset"].removesuffix("%")) / 100
            sky.append((view.pixel(Vector2(0, depth))[1], colour))
        elif tag == "rect" and sky_only:
            _fill_sky(surface, [*sky, (surface.height, sky[-1][1])])
            return
        elif tag == "rect":
            _fill_sky(surface, sky)
        elif tag == "circle":
            centre = view.pixel(Vector2(float(given["cx"]), float(given["cy"])))
            pygame.draw.aacircle(surface, colour, centre, max(1, round(float(given["r"]) * scale)))
        elif tag == "path":
            for corners in _polygons(given["d"]):
                _fill_polygon(surface, colour, [view.pixel(corner) for corner in corners])


def _elements(source: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each tag with its attributes and its group's. An XML parser would cost start-up time."""
    group: dict[str, str] = {}
    for tag, inside in re.findall(r"<(/?\w+)([^>]*)>", source):
        given = dict(re.findall(r'([\w-]+)="([^"]*)"', inside))
        if tag in ("g", "/g"):
            group = given
        else:
            yield tag, group | given


def _polygons(path: str) -> Iterator[list[Vector2]]:
    corners: list[Vector2] = []
    for command, operands in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = map(float, operands.replace(",", " ").split())
        points = [Vector2(x, y) for x, y in zip(numbers, numbers, strict=True)]
        if command in "ML":
            corners += points
        elif command == "Q":
            start, (control, end) = corners[-1], points
            shares = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
            corners += [start.lerp(control, t).lerp(control.lerp(end, t), t) for t in shares]
        elif command == "Z":
            yield corners
            corners = []
        else:
            raise ValueError(f"A landscape's paths cannot use the command {command}.")


def _fill_sky(surface: pygame.Surface, stops: list[tuple[int, str]]) -> None:
    """Fill the sky's gradient down to its last stop. The land must cover everything below."""
    for (top, upper), (bottom, lower) in pairwise(stops):
        start, end = pygame.Color(upper), pygame.Color(lower)
        # A band for each step of colour looks the same as a fill for each row of pixels.
        bands = max(1, *(abs(a - b) for a, b in zip(start, end, strict=True)))
        edges = (top + (bottom - top) * band // bands for band in range(bands + 1))
        for band, (y, below) in enumerate(pairwise(edges)):
            rows = surface.get_rect().clip(0, y, surface.width, below - y)
            surface.fill(start.lerp(end, band / bands), rows)


def _fill_polygon(surface: pygame.Surface, colour: str, corners: list[tuple[int, int]]) -> None:
    ink = pygame.Color(colour)
    if not pygame.draw.polygon(surface, ink, corners):
        return  # The polygon is wholly off the surface.
    edges = list(pairwise([*corners, corners[0]]))
    clockwise = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges) > 0
    for (x0, y0), (x1, y1) in edges:
        # Antialiased lines hide the fill's jagged edge. The fill's rows end up to a pixel outside
        # the true edge, which shows on a steep slope, so more lines are drawn there.
        outward = 1 if (y1 > y0) == clockwise else -1
        steep = 2 * abs(y1 - y0) > abs(x1 - x0)
        for shift in (0, outward / 2, outward) if steep else (0,):
            pygame.draw.aaline(surface, ink, (x0 + shift, y0), (x1 + shift, y1))
