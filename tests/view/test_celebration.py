"""The celebrations, frame by frame."""

import pygame
import pytest

from game.view.celebration import SECONDS, sparkle, stamps

SHOWS = ["flag", "geese", "monument", "burst"]
SCREEN = (390, 844)
PEAK = (195, 190)
FRAMES = [frame / 60 for frame in range(round(60 * SECONDS))]


def picture(drawn):
    return [(pygame.image.tobytes(surface, "RGBA"), place) for surface, place in drawn]


def bounds(drawn):
    first, *rest = (surface.get_rect(topleft=place) for surface, place in drawn)
    return first.unionall(rest)


@pytest.mark.parametrize("show", SHOWS)
def test_it_moves_and_is_the_same_each_time(show):
    early, late, again = (picture(stamps(show, t, PEAK, SCREEN, 50)) for t in (0.5, 1, 0.5))
    assert early == again != late


@pytest.mark.parametrize("show", SHOWS)
def test_it_comes_to_rest_without_a_jump(show):
    last, still, later = (
        picture(stamps(show, t, PEAK, SCREEN, 50)) for t in (SECONDS - 1e-6, SECONDS, 1e9)
    )
    assert still == later
    assert still == [(image, (x, y)) for image, (x, y) in last if x < SCREEN[0]]


@pytest.mark.parametrize("card_width", [1, 27.5, 156])
@pytest.mark.parametrize("show", SHOWS)
def test_its_frames_share_a_few_surfaces(show, card_width):
    drawn = [piece for t in FRAMES for piece in stamps(show, t, PEAK, SCREEN, card_width)]
    assert 0 < len({id(surface) for surface, _ in drawn}) < 120


def test_the_flag_stands_on_the_peak():
    flag = bounds(stamps("flag", SECONDS, PEAK, SCREEN, 50))
    assert flag.left < PEAK[0] < flag.right
    assert abs(flag.bottom - PEAK[1]) <= 2


def test_the_flag_stays_on_screen_when_the_peak_is_at_the_top():
    assert bounds(stamps("flag", SECONDS, (422, 8), (844, 390), 60)).top >= 0


def test_a_sparkle_stays_near_its_centre_and_leaves_nothing():
    assert pygame.Rect(50, 100, 300, 200).contains(bounds(sparkle(0.7, (200, 200), 50)))
    assert sparkle(SECONDS, (200, 200), 50) == []
