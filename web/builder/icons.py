"""The app's icons, drawn from assets/art/icon.svg."""

from io import BytesIO

import pygame

from .files import PROJECT, Files

ICON = PROJECT / "assets/art/icon.svg"


def render() -> Files:
    """Launchers cut their own shape from the maskable and Apple icons; the others are rounded."""
    return {
        "icon-192.png": png(192, rounded=True),
        "icon-512.png": png(512, rounded=True),
        "maskable-512.png": png(512, rounded=False),
        "apple-180.png": png(180, rounded=False),
    }


def png(size: int, rounded: bool) -> bytes:
    icon = pygame.image.load_sized_svg(ICON, (size, size))
    if rounded:
        mask = pygame.Surface((4 * size, 4 * size), pygame.SRCALPHA)  # large, for a smooth edge
        mask.fill((255, 255, 255, 0))
        pygame.draw.rect(mask, "white", mask.get_rect(), border_radius=round(4 * size * 0.22))
        shape = pygame.transform.smoothscale(mask, (size, size))
        icon.blit(shape, special_flags=pygame.BLEND_RGBA_MIN)
    buffer = BytesIO()
    pygame.image.save(icon, buffer, "png")
    return buffer.getvalue()
