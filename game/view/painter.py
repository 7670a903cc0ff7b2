"""Paints a scene, and after that only the part of the screen that has changed."""

from collections.abc import Sequence

import pygame

from ..ui.scene import Box, Cue, Face, Piece, Scene
from . import backdrop
from .celebration import IN_BLOOM, Wheel
from .effects import Effects
from .looks import ON_RIBBON, Looks, Stamp, centred
from .motion import Motion, Pose
from .shapes import quick

_LONGEST_FRAME = 0.05  # seconds; a celebration waits for a slow frame, or a hidden page


class Painter:
    _scene: Scene
    _surface: pygame.Surface
    _landscape: pygame.Surface

    def __init__(self) -> None:
        self.busy = False  # whether the next frame will differ from this one
        self._motion, self._effects = Motion(), Effects()
        self._looks = Looks(0)
        self._setting: tuple[object, ...] = ()  # all that the landscape depends on
        self._geometry: tuple[object, ...] = ()
        self._under: list[Stamp] = []
        self._over: list[Stamp] = []
        self._resting: dict[Piece, list[Stamp]] = {}
        self._painted: list[Stamp] | None = None
        self._wheel: Wheel | None = None
        self._wheel_of: tuple[object, ...] = ()
        self._celebrated = self._painted_at = 0.0  # for how long, and when that was
        self._stale = False
        self._begun = False

    def show(
        self, scene: Scene, cues: Sequence[Cue], surface: pygame.Surface, ratio: float, now: float
    ) -> None:
        """Make this the scene that the picture heads for."""
        geometry = surface.size, ratio, scene.four_colour, scene.large_index, scene.card[2:]
        if geometry != self._geometry:
            # Cards of the old size are let go before any of the new size are made.
            self._looks.forget()
            self._under, self._over = [], []
            self._looks = Looks(ratio, scene.four_colour, scene.large_index)
            self._resting, self._painted = {}, None
            resized = self._geometry and self._geometry[:2] != geometry[:2]
            if resized and not any(cue.kind == "deal" for cue in cues):
                cues = [*cues, Cue("jump")]
        self._geometry, self._scene, self._stale = geometry, scene, True
        if self._begun and surface is not self._surface:
            self._painted = None
        self._surface = surface
        self._motion.retarget(scene, cues, now)
        self._effects.retarget(scene, cues, now)
        self._follow_celebration()
        self._under = [self._looks.stamp(*sprite) for sprite in scene.under]
        self._over = [self._looks.stamp(*sprite) for sprite in scene.over]
        self._resting = {p: self._resting[p] for p in scene.pieces if p in self._resting}

    def paint(self, now: float) -> pygame.Rect | None:
        """Bring the surface up to date, and give the area that this changed."""
        if not (self.busy or self._stale):
            return None
        self._stale = self.busy = False  # they stay so if this raises, or the loop would spin
        stamps = self._stamps(now)
        if not self._begun:
            # The land is a quarter of the first picture's cost, so it follows a frame later.
            backdrop.paint(self._surface, self._scene.landscape, self._scene.dark, sky_only=True)
            self._surface.fblits(stamps)
            self._begun = self.busy = True
            return self._surface.get_rect()
        self._bring_landscape_up_to_date()
        turning = self._wheel and not (self._scene.paused or self._scene.reduced_motion)
        self.busy = bool(turning or self._effects.busy or self._motion.moving)
        area = self._changed(stamps)
        self._painted = stamps
        if not area:
            return None
        self._surface.set_clip(area)
        self._surface.blit(self._landscape, area, area)
        self._surface.fblits(stamps)
        self._surface.set_clip(None)
        return area

    def _follow_celebration(self) -> None:
        scene = self._scene
        if (wheel_of := (scene.celebration, self._looks)) == self._wheel_of:
            return
        if self._wheel:
            self._wheel.forget()
        else:
            self._celebrated = 0
        self._wheel_of = wheel_of
        self._wheel = scene.celebration and Wheel(scene.celebration, scene, self._looks.ratio)

    def _celebration(self, now: float) -> list[Stamp]:
        since, self._painted_at = self._painted_at, now
        if not self._wheel:
            return []
        if self._scene.reduced_motion or self._scene.paused:
            self._celebrated = max(self._celebrated, IN_BLOOM)
        else:
            self._celebrated += min(now - since, _LONGEST_FRAME)
        return self._wheel.stamps(self._celebrated)

    def _bring_landscape_up_to_date(self) -> None:
        size, scene = self._surface.size, self._scene
        setting = size, scene.landscape, scene.dark
        if setting == self._setting:
            return
        if setting[:1] != self._setting[:1]:
            self._landscape = self._surface  # frees the old one first: each is megabytes
            self._landscape = pygame.Surface(size, 0, self._surface)
        backdrop.paint(self._landscape, scene.landscape, scene.dark)
        self._setting, self._painted = setting, None

    def _stamps(self, now: float) -> list[Stamp]:
        """Everything on the screen, from the bottom up."""
        scene, motion = self._scene, self._motion
        poses = list(motion.poses(now))
        moving = motion.moving
        stamps = list(self._under)
        lifted: list[Stamp] = []
        for piece in scene.pieces:
            if piece.card not in moving:
                if piece.shown:
                    (lifted if piece.lift else stamps).extend(self._at_rest(piece))
            elif piece.shown and not motion.travelling(piece.card):
                box = piece.box.moved(motion.shift(piece.card, now), 0)
                stamps += self._card(Pose(piece, box, piece.look))
        for pose in poses:
            stamps += self._card(pose)
        flourishes = self._effects.stamps(self._looks, now)
        tips = [self._looks.stamp(*sprite) for sprite in scene.tips]
        return stamps + self._celebration(now) + self._over + flourishes + lifted + tips

    def _at_rest(self, piece: Piece) -> list[Stamp]:
        if piece not in self._resting:
            self._resting[piece] = self._card(Pose(piece, piece.box, piece.look), resting=True)
        return self._resting[piece]

    def _card(self, pose: Pose, resting: bool = False) -> list[Stamp]:
        """A card with its shadow and ring. They are left off in flight, where they cost time."""
        looks, piece, look = self._looks, pose.piece, pose.look
        size = looks.size(pose.box)
        x, y = round(pose.box.x * looks.ratio), round(pose.box.y * looks.ratio)
        if pose.turn < 1 or abs(pose.box.w - piece.box.w) > 0.5:
            master = looks.scalable(look, looks.size(self._full(piece)))
            card = pygame.transform.scale(master, (max(1, round(size[0] * pose.turn)), size[1]))
            return [(quick(card), (x + (size[0] - card.width) // 2, y))]

        size = looks.size(piece.box)
        stamps = [(looks.card(look, size), (x, y))]
        if not (resting or piece.lift):
            return stamps
        centre = x + size[0] // 2, y + size[1] // 2
        if piece.lift or not (isinstance(look, Face) and look.mark in ON_RIBBON):
            stamps.insert(0, centred(looks.shadow(size, bool(piece.lift)), *centre))
        if piece.glow:
            stamps.append(centred(looks.glow(size, piece.glow), *centre))
        return stamps

    def _full(self, piece: Piece) -> Box:
        """A card that shrinks out of the game is scaled from its size on the table."""
        return piece.box if piece.shown else self._scene.card

    def _changed(self, stamps: list[Stamp]) -> pygame.Rect | None:
        if self._painted is None:
            return self._surface.get_rect()
        old, new = set(self._painted), set(stamps)
        changed = old ^ new
        # Cards that stay put can still change places in the order, as when one is put back.
        staying = ([s for s in side if s not in changed] for side in (self._painted, stamps))
        changed.update(one for one, other in zip(*staying, strict=False) if one != other)
        areas = [pygame.Rect(corner, picture.size) for picture, corner in changed]
        return areas[0].unionall(areas).clip(self._surface.get_rect()) if areas else None
