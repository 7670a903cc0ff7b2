"""The landscapes, at the sizes of real screens."""

import pygame
import pytest

from game.view import backdrop, shapes

GAMES = [path.stem for path in sorted((shapes.ART / "landscapes").glob("*.svg"))]
SCREENS = [(320, 568), (390, 844), (568, 320), (844, 390), (820, 1180), (1280, 800), (2560, 1080)]
UNPAINTED = (255, 0, 255)

pytestmark = pytest.mark.parametrize("game", GAMES)


def painted(size, game, dark):
    surface = pygame.Surface(size, depth=32)
    surface.fill(UNPAINTED)
    backdrop.paint(surface, game, dark)
    return surface


def contrast_with_white(colour):
    linear = (((level / 255 + 0.055) / 1.055) ** 2.4 for level in colour[:3])
    return 1.05 / (0.05 + sum(a * b for a, b in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("size", [*SCREENS, (1, 1), (37, 901)])
def test_every_pixel_is_painted(game, size, dark):
    assert not pygame.mask.from_threshold(painted(size, game, dark), UNPAINTED, (9, 9, 9)).count()


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("size", SCREENS)
def test_white_text_can_be_read_along_the_top(game, size, dark):
    surface = painted(size, game, dark)
    colours = {surface.get_at((x, y))[:3] for x in range(0, size[0], 3) for y in range(0, 111, 2)}
    assert min(map(contrast_with_white, colours)) >= 4.5


def test_night_is_darker_than_day(game):
    day, night = (pygame.transform.average_color(painted((390, 844), game, d)) for d in (0, 1))
    assert contrast_with_white(night) > 1.5 * contrast_with_white(day)


@pytest.mark.parametrize("size", [(390, 844), (1280, 800)])
def test_it_matches_what_an_svg_renderer_draws(game, size):
    rendered = shapes.svg(shapes.ART / "landscapes" / f"{game}.svg", size)
    alike = pygame.mask.from_threshold(painted(size, game, False), 0, (16, 16, 16), rendered)
    assert alike.count() > 0.98 * size[0] * size[1]
