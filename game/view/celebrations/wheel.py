"""Pyramid's win: the cards open into a wheel round the game's emblem, and a wave goes round.

Turning a picture is too slow to do in every frame. So each card is turned once, to its own spoke,
and only ever slides along that spoke. Lengths are in radii of the wheel.
"""

import math

import pygame

from ...ui.scene import GOLD, Celebration, Scene
from .. import deck
from ..effects import glints
from ..looks import Looks, Stamp, centred
from ..shapes import ART, quick, svg

_OPENING, _SLIDE, _GLITTER = 0.8, 0.5, 2.0  # seconds: to the last card, of a slide, and of glints
_LARGEST = 720  # pixels: the radius beyond which the cards' pictures take too much memory
_CARD, _EMBLEM, _SWELL = 0.54, 0.44, 0.035
_ASPECT = 1.4


class Wheel:
    STILL = 1.9  # seconds: the frame to show when motion is off or paused

    def __init__(self, celebration: Celebration, scene: Scene, looks: Looks) -> None:
        self._area, self._looks = celebration.area, looks
        self._cards = [card for row in celebration.rows for card in row if card]
        self._centre = pygame.Vector2(self._area.centre) * looks.ratio
        self._radius = max(8, 0.96 * min(looks.ratio * min(self._area[2:]) / 2, _LARGEST))
        self._emblem = _emblem(scene.game, round(_EMBLEM * self._radius))
        self._spokes: list[pygame.Surface] = []

    def stamps(self, seconds: float) -> list[Stamp]:
        stamps, count = [], len(self._cards)
        for index in range(min(count, math.ceil(count * seconds / _OPENING))):
            turn = index / count
            if index == len(self._spokes):  # Turn each card as it appears, to spread the work.
                self._spokes.append(self._turned_card(index))
            out = 1 - max(0, 1 - (seconds - _OPENING * turn) / _SLIDE) ** 3
            swell = _SWELL * (math.sin(3 * math.tau * turn - 2.4 * seconds) - 1)
            reach = pygame.Vector2(0, -out * self._radius * (1 - _CARD / 2 + swell))
            stamps.append(centred(self._spokes[index], *self._centre + reach.rotate(360 * turn)))
        side = self._radius / self._looks.ratio
        age = (seconds - _OPENING) % _GLITTER / _GLITTER if seconds > _OPENING else 0
        sparkle = glints(self._area.centred(side, side), age)
        return [*self._looks.stamps(sparkle), *stamps, centred(self._emblem, *self._centre)]

    def _turned_card(self, index: int) -> pygame.Surface:
        size = round(_CARD * self._radius / _ASPECT), round(_CARD * self._radius)
        card = deck.fanned(self._cards[index], size, self._looks.four_colour)
        return quick(pygame.transform.rotozoom(card, -360 * index / len(self._cards), 1))


def _emblem(game: str, radius: int) -> pygame.Surface:
    """A medal cut from the card back. shapes.rounded would need 15 MB for so large a circle."""
    back = svg(ART / "backs" / f"{game}.svg", (round(2.44 * radius),) * 2)
    medal = pygame.Surface((2 * radius + 1, 2 * radius + 1), pygame.SRCALPHA)
    pygame.draw.aacircle(medal, "white", (radius, radius), radius - 1)
    medal.blit(*centred(back, radius, radius), special_flags=pygame.BLEND_RGBA_MULT)
    pygame.draw.aacircle(medal, GOLD, (radius, radius), radius, max(2, radius // 18))
    return quick(medal)
