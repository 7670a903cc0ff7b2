"""Mountain's win: sunlight climbs the cards, level by level, and breaks out behind the flag."""

import math

import pygame

from ...ui.scene import Art, Box, Celebration, Face, Panel, Scene
from ..effects import glints, pulse, stepped
from ..looks import Looks, Stamp, centred
from ..shapes import ART, quick, svg

_LEVEL, _FLASH, _PERIOD = 0.2, 0.6, 4.0  # seconds: between levels, of a flash, and between climbs
_RAYS, _SPREAD, _LONGEST = 6, 21, 700  # rays on each side; degrees between them; most pixels long
_FLUTTERS = 12  # pictures of the flag


class Climb:
    STILL = 1.9  # seconds: the frame to show when motion is off or paused

    def __init__(self, celebration: Celebration, scene: Scene, looks: Looks) -> None:
        levels = {card: level for level, row in enumerate(celebration.rows[::-1]) for card in row}
        self._cards = [
            (piece, piece._replace(look=Face(piece.card, "sunlit")), levels.get(piece.card))
            for piece in scene.pieces
            if piece.shown
        ]
        self._flag = next((box for look, box in scene.under if look == Art("flag")), None)
        self._under = looks.stamps(sprite for sprite in scene.under if sprite.box != self._flag)
        self._looks, self._ray_length = looks, min(3.4 * scene.card.w * looks.ratio, _LONGEST)
        self._rays: list[Stamp] = []
        self._flutters: dict[int, pygame.Surface] = {}

    def stamps(self, seconds: float) -> list[Stamp]:
        looks, cards = self._looks, list[Stamp]()
        for plain, sunlit, level in self._cards:
            since = -1 if level is None else seconds - _LEVEL * level
            piece = sunlit if since > _FLASH / 3 else plain
            if since > 0 and (light := pulse(since % _PERIOD / _FLASH)):
                box = piece.box.moved(0, -0.14 * light * piece.box.w)
                glare = Panel(f"#ffffe8{stepped(120, light):02x}", 0.1 * box.w)
                cards += (
                    (looks.card(piece.look, looks.size(box)), looks.corner(box)),
                    looks.stamp(glare, box),
                )
            else:
                cards += looks.resting(piece)
        if not (flag := self._flag):  # The high score was beaten short of the peak.
            return self._under + cards
        since = max(0, seconds - 6 * _LEVEL)
        while len(self._rays) < min(2 * _RAYS + 1, 30 * since):
            self._rays.append(self._ray(len(self._rays), flag))
        burst = glints(flag.centred(1.5 * flag.h, 1.5 * flag.h), since % _PERIOD / 1.3)
        waving = self._fluttering(int(14 * seconds) % _FLUTTERS, flag), looks.corner(flag)
        return [*self._rays, *self._under, waving, *cards, *looks.stamps(burst)]

    def _ray(self, index: int, flag: Box) -> Stamp:
        """The rays fan out from the foot of the pole, to the left and the right in turn."""
        step = (index + 1) // 2 * (-1) ** index
        length, angle = self._ray_length * (0.8 if step % 2 else 1), _SPREAD * step
        ray = svg(ART / "celebrations/ray.svg", (math.ceil(0.22 * length), math.ceil(length)))
        foot = pygame.Vector2(flag.centre[0], flag.bottom) * self._looks.ratio
        middle = foot + pygame.Vector2(0, -length / 2).rotate(angle)
        return centred(quick(pygame.transform.rotozoom(ray, -angle, 1)), *middle)

    def _fluttering(self, phase: int, box: Box) -> pygame.Surface:
        """The flag, with a wave that grows from the pole in the middle to the free end."""
        if phase not in self._flutters:
            flat = svg(ART / "celebrations/flag.svg", self._looks.size(box))
            flag = pygame.Surface(flat.size, pygame.SRCALPHA)
            flat.set_alpha(None)  # Copy the pixels, rather than blend them.
            for x in range(flat.width):
                out = max(0, 2 * x / flat.width - 1.08)
                wave = out * math.sin(math.tau * (out - phase / _FLUTTERS))
                flag.blit(flat, (x, round(0.06 * flat.height * wave)), (x, 0, 1, flat.height))
            self._flutters[phase] = quick(flag)
        return self._flutters[phase]
