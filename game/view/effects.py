"""Flourishes over the cards: points that rise, and the end of a game."""

from collections.abc import Sequence

from ..ui.scene import GOLD, INK, Box, Cue, Panel, Scene, Words
from . import celebration
from .looks import Looks, Stamp
from .shapes import Size

RISE = 0.75  # seconds


class Effects:
    def __init__(self) -> None:
        self.busy = False
        self._points: list[tuple[str, Box, float]] = []
        self._flourish = ""
        self._began = 0.0

    def retarget(self, before: Scene | None, scene: Scene, cues: Sequence[Cue], now: float) -> None:
        if scene.reduced_motion or any(cue.kind == "jump" for cue in cues):
            self._points, self._flourish = [], ""
            return
        if scene.status == "playing":
            self._flourish = ""
        for cue in cues:
            # A discarded card's place is only in the scene before.
            place = scene.control(cue.place) or (before and before.control(cue.place))
            if cue.kind == "points" and place:
                self._points.append((cue.text, place.whole, now))
            elif cue.kind in ("celebrate", "sparkle"):
                self._flourish, self._began = cue.kind, now + 0.15  # once the last card has landed

    def stamps(self, scene: Scene, looks: Looks, size: Size, now: float) -> list[Stamp]:
        self._points = [points for points in self._points if now < points[2] + RISE]
        seconds = max(0, now - self._began) if self._flourish else celebration.SECONDS
        self.busy = bool(self._points) or seconds < celebration.SECONDS

        stamps: list[Stamp] = []
        peak, ratio = scene.peak, looks.ratio
        x, width = peak.centre[0] * ratio, peak.w * ratio
        if scene.status == "won":
            top = round(scene.ceiling * ratio)
            room = size[0], size[1] - top
            pieces = celebration.stamps(scene.game, seconds, (x, peak.y * ratio - top), room, width)
            stamps += [(picture, (left, top + down)) for picture, (left, down) in pieces]
        elif self._flourish:
            stamps += celebration.sparkle(seconds, (x, (peak.y + 2 * peak.h) * ratio), 1.5 * width)
        for text, place, began in self._points:
            height = max(22, place.w * 0.36)
            rise = 1.5 * height * (1 - (1 - (now - began) / RISE) ** 2)
            box = (
                place._replace(h=0)
                .centred(height * (0.6 + 0.45 * len(text)), height)
                .moved(0, -rise)
            )
            stamps.append(looks.stamp(Panel(GOLD, height), box))
            stamps.append(looks.stamp(Words(text, height * 0.7, INK, bold=True), box))
        return stamps
