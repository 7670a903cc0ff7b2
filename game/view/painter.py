"""Paints a scene, and after that only the part of the screen that has changed."""

from collections.abc import Sequence

import pygame

from ..ui.scene import Cue, Scene
from . import backdrop
from .celebrations import ANIMATIONS, Animation
from .effects import Effects
from .looks import Looks, Stamp
from .motion import Motion, Pose
from .shapes import quick

_LONGEST_FRAME = 0.05  # seconds: the most that a celebration advances in one frame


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
        self._painted: list[Stamp] | None = None
        self._animation: Animation | None = None  # the running celebration
        self._animation_of: tuple[object, ...] = ()
        self._celebrated = self._painted_at = 0.0  # seconds celebrated, and the last frame's time
        self._stale = False
        self._begun = False

    def show(
        self, scene: Scene, cues: Sequence[Cue], surface: pygame.Surface, ratio: float, now: float
    ) -> None:
        """Set the scene that the following frames animate towards."""
        geometry = surface.size, ratio, scene.four_colour, scene.large_index, scene.card[2:]
        if geometry != self._geometry:
            # Cards of the old size are let go before any of the new size are made.
            self._looks.forget()
            self._under, self._over, self._painted, self._animation_of = [], [], None, ()
            self._looks = Looks(ratio, scene.four_colour, scene.large_index)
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
        self._under, self._over = map(self._looks.stamps, (scene.under, scene.over))

    def paint(self, now: float) -> pygame.Rect | None:
        """Bring the surface up to date, and give the area that this changed."""
        if not (self.busy or self._stale):
            return None
        self._stale = self.busy = False  # Cleared first, so that an error cannot spin the loop.
        stamps = self._stamps(now)
        if not self._begun:
            # The land is a quarter of the first picture's cost, so it follows a frame later.
            backdrop.paint(self._surface, self._scene.landscape, self._scene.dark, sky_only=True)
            self._surface.fblits(stamps)
            self._begun = self.busy = True
            return self._surface.get_rect()
        self._bring_landscape_up_to_date()
        turning = self._animation and not (self._scene.paused or self._scene.reduced_motion)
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
        if (animation_of := (scene.celebration, scene.pieces)) == self._animation_of:
            return
        if not self._animation:
            self._celebrated = 0
        self._animation, self._animation_of = None, animation_of
        if celebration := scene.celebration:
            self._animation = ANIMATIONS[celebration.kind](celebration, scene, self._looks)

    def _celebration(self, animation: Animation, now: float) -> list[Stamp]:
        since, self._painted_at = self._painted_at, now
        if self._scene.reduced_motion or self._scene.paused:
            self._celebrated = animation.STILL
        else:
            self._celebrated += min(now - since, _LONGEST_FRAME)
        return animation.stamps(self._celebrated)

    def _bring_landscape_up_to_date(self) -> None:
        size, scene = self._surface.size, self._scene
        setting = size, scene.landscape, scene.dark
        if setting == self._setting:
            return
        if setting[:1] != self._setting[:1]:
            self._landscape = self._surface  # free the old landscape first: each is megabytes
            self._landscape = pygame.Surface(size, 0, self._surface)
        backdrop.paint(self._landscape, scene.landscape, scene.dark)
        self._setting, self._painted = setting, None

    def _stamps(self, now: float) -> list[Stamp]:
        """Everything on the screen, from the bottom up."""
        scene, motion, looks = self._scene, self._motion, self._looks
        poses = list(motion.poses(now))
        moving = motion.moving
        over = self._over + self._effects.stamps(looks, now)
        if self._animation and not moving:
            return self._celebration(self._animation, now) + over
        stamps = list(self._under)
        for piece in scene.pieces:
            if piece.card not in moving:
                if piece.shown:
                    (over if piece.lift else stamps).extend(looks.resting(piece))
            elif piece.shown and not motion.travelling(piece.card):
                box = piece.box.moved(motion.shift(piece.card, now), 0)
                stamps += self._moving(Pose(piece, box, piece.look))
        for pose in poses:
            stamps += self._moving(pose)
        return stamps + over + looks.stamps(scene.tips)

    def _moving(self, pose: Pose) -> list[Stamp]:
        """A card in flight has no shadow or ring, which cost time, unless it is lifted."""
        looks, piece = self._looks, pose.piece
        size, (x, y) = looks.size(pose.box), looks.corner(pose.box)
        if pose.turn < 1 or abs(pose.box.w - piece.box.w) > 0.5:
            # A card that shrinks out of the game is scaled from its size on the table.
            full = looks.size(piece.box if piece.shown else self._scene.card)
            width = max(1, round(size[0] * pose.turn))
            card = pygame.transform.scale(looks.scalable(pose.look, full), (width, size[1]))
            return [(quick(card), (x + (size[0] - width) // 2, y))]
        if piece.lift:
            return looks.dressed(piece, (x, y))
        return [(looks.card(pose.look, looks.size(piece.box)), (x, y))]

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
