"""A win: the cards open into a wheel round the game's emblem, and a wave goes round it.

Turning a picture is too slow to do in every frame. So each card is turned once, to its own spoke,
and only ever slides along that. Confetti drifts out from behind the wheel, and never crosses it.
Lengths are in radii of the wheel unless they are named otherwise.
"""

import math
from collections.abc import Iterator
from functools import cache

import pygame
from pygame import Vector2

from ..core.cards import SUITS
from ..ui.scene import GOLD, Celebration, Scene
from . import deck
from .looks import Stamp, centred
from .shapes import ART, outline, pip, quick, rounded, svg

GATHERED, OPENING, SLIDE = 0.4, 0.8, 0.5  # seconds: to the first card, to the last, and for each
IN_BLOOM = 4.0  # seconds: the moment that stands for it all, where nothing may move

_LARGEST = 720  # pixels: the radius beyond which the cards' pictures take too much memory
_CARD, _EMBLEM, _SWELL = 0.54, 0.44, 0.035
_ASPECT = 1.4
_CONFETTI = (GOLD, deck.PAPER, "#f0785a", GOLD, "#5cc8c0")
_PIECES = 40
_SIZES = 6  # things that swell or shrink do so in this many steps, so that few pictures are made
_GOLDEN = (math.sqrt(5) - 1) / 2


class Wheel:
    def __init__(self, celebration: Celebration, scene: Scene, ratio: float) -> None:
        area = celebration.area
        self._cards = celebration.cards
        self._game, self._four_colour = scene.game, scene.four_colour
        self._x, self._y = (ratio * along for along in area.centre)
        self._across, self._down = ratio * area.w / 2, ratio * area.h / 2
        self._radius = max(8, 0.96 * min(self._across, self._down, _LARGEST))
        # Each is made when it first shows, which spreads the work over many frames.
        self._spoke, self._emblem = cache(self._turned_card), cache(self._draw_emblem)
        self._showing = cache(self._uncovered_part)
        self._pip = cache(lambda suit, side, colour: quick(pip(suit, side, colour).copy()))

    def forget(self) -> None:
        for pictures in (self._spoke, self._showing, self._emblem, self._pip):
            pictures.cache_clear()

    def stamps(self, seconds: float) -> list[Stamp]:
        """What to draw this long after it began."""
        grown = _eased(seconds / GATHERED)
        emblem = centred(self._emblem(stepped(2 * _EMBLEM * self._radius, grown)), self._x, self._y)
        seconds -= GATHERED
        return [*self._confetti(seconds), *self._spokes(seconds), emblem]

    def _spokes(self, seconds: float) -> Iterator[Stamp]:
        count = len(self._cards)
        for index in range(count):
            turn = index / count
            if out := _eased((seconds - OPENING * turn) / SLIDE):
                swell = _SWELL * (math.sin(3 * math.tau * turn - 2.4 * seconds) - 1)
                reach = out * self._radius * (1 - _CARD / 2 + swell)
                x, y = reach * math.sin(math.tau * turn), -reach * math.cos(math.tau * turn)
                tucked = index + 1 < count and seconds > OPENING * (index + 1) / count + SLIDE
                picture = self._showing(index) if tucked else self._spoke(index)
                yield centred(picture, self._x + x, self._y + y)

    def _confetti(self, seconds: float) -> Iterator[Stamp]:
        """Each piece goes from under the cards to the edge of the table, again and again."""
        for index in range(_PIECES):
            flights = (seconds - 0.5) / 3 - _scatter(7 * index) ** 2
            if flights > 0:
                age, angle = flights % 1, math.tau * _scatter(index + _PIECES * int(flights))
                start, way = 0.75 * self._radius, 1 - (1 - age) ** 2
                x = (start + way * (self._across - start)) * math.cos(angle)
                y = (start + way * (self._down - start)) * math.sin(angle)
                side = stepped(0.11 * self._radius, min(1, 2.5 * (1 - age)))
                picture = self._pip(SUITS[index % 4], side, _CONFETTI[index % len(_CONFETTI)])
                yield centred(picture, self._x + x, self._y + y)

    def _turned_card(self, index: int) -> pygame.Surface:
        height = _CARD * self._radius
        card = deck.fanned(
            self._cards[index], (round(height / _ASPECT), round(height)), self._four_colour
        )
        return quick(pygame.transform.rotozoom(card, -360 * index / len(self._cards), 1))

    def _uncovered_part(self, index: int) -> pygame.Surface:
        """Erase what the next card will always hide, which is most of the cost of drawing it."""
        picture, step = self._spoke(index), 360 / len(self._cards)
        middle = Vector2(0, -(1 - _CARD / 2 - _SWELL))
        side, end = 0.44 * _CARD / _ASPECT, _CARD / 2 - _SWELL * math.radians(3 * step) - 0.015
        corners = (
            Vector2(x, y) for x, y in ((-side, -end), (side, -end), (side, end), (-side, end))
        )
        hidden = [
            ((middle + corner).rotate(step) - middle).rotate(index * step) * self._radius
            + picture.get_rect().center
            for corner in corners
        ]
        pygame.draw.polygon(picture, (0, 0, 0, 0), hidden)
        return picture

    def _draw_emblem(self, side: int) -> pygame.Surface:
        """The middle of the cards' back."""
        back = svg(ART / "backs" / f"{self._game}.svg", (round(1.22 * side),) * 2)
        medal = rounded((side, side), side, "white")
        medal.blit(*centred(back, side / 2, side / 2), special_flags=pygame.BLEND_RGBA_MULT)
        medal.blit(outline(medal.size, side, side / 36, GOLD))
        return quick(medal)


def _scatter(index: int) -> float:
    """From 0 to 1, evenly spread but with no pattern that the eye can find."""
    return index * _GOLDEN % 1


def stepped(full: float, share: float) -> int:
    return max(1, round(full * math.ceil(share * _SIZES) / _SIZES))


def _eased(share: float) -> float:
    return 1 - (1 - min(1, max(0, share))) ** 3
