"""The cards: faces, backs and shadows."""

import pygame

from ..cards import Card
from .fonts import font
from .shapes import Size, pip, rounded

_TWO_COLOURS = {"C": "#1d2440", "D": "#c5302c", "H": "#c5302c", "S": "#1d2440"}
_FOUR_COLOURS = _TWO_COLOURS | {"C": "#17753f", "D": "#1a62c6"}


def suit_colour(suit: str, four_colour: bool) -> str:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def corner_radius(size: Size) -> int:
    return max(2, round(min(size) * 0.1))


def face(card: Card, size: Size, ratio: float, four_colour: bool) -> pygame.Surface:
    surface = rounded(size, corner_radius(size), "#fffdf8")
    ink, unit = suit_colour(card.suit, four_colour), min(size) // 2
    surface.blit(font(unit, True).render(card.numeral, True, ink), (unit // 6, 0))
    surface.blit(pip(card.suit, unit * 2 // 3, ink), (size[0] - unit * 5 // 6, unit // 4))
    return surface


def back(size: Size, ratio: float, game: str) -> pygame.Surface:
    return rounded(size, corner_radius(size), "#1f6f78")


def shadow(size: Size, ratio: float, lifted: bool) -> pygame.Surface:
    return rounded((size[0] + 2, size[1] + 2), corner_radius(size), (0, 0, 0, 60))
