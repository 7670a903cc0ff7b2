"""The landscape behind each game's table."""

import pygame


def paint(surface: pygame.Surface, game: str, dark: bool) -> None:
    surface.fill("#232a54" if dark else "#4a4f9c")
