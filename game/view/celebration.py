"""What is drawn over the table after a win or a new high score."""

import pygame

from .shapes import icon

SECONDS = 1.8

Point = tuple[float, float]
Piece = tuple[pygame.Surface, tuple[int, int]]


def pieces(
    game: str, seconds: float, peak: Point, size: tuple[int, int], card_width: float
) -> list[Piece]:
    side = round(card_width)
    return [(icon("flag", side, "#ffcf6b"), (round(peak[0] - side / 4), round(peak[1] - side)))]


def sparkle(seconds: float, centre: Point, card_width: float) -> list[Piece]:
    return []
