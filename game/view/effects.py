"""Flourishes over the cards: points that rise, and the end of a game.

Points rise in the heading, beside the score. Anywhere on a full table they would cover a rank.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..ui.scene import GOLD, INK, Box, Cue, Number, Panel, Scene
from . import celebration
from .looks import Looks, Stamp
from .shapes import Size

RISE = 0.75  # seconds


class _Points(NamedTuple):
    text: str
    tally: Box
    began: float


class Effects:
    def __init__(self) -> None:
        self.busy = False
        self._points: _Points | None = None
        self._flourish = ""
        self._began = 0.0

    def retarget(self, scene: Scene, cues: Sequence[Cue], now: float) -> None:
        if scene.reduced_motion or any(cue.kind == "jump" for cue in cues):
            self._points, self._flourish = None, ""
            return
        if scene.status == "playing":
            self._flourish = ""
        for cue in cues:
            if cue.kind == "points" and scene.tally:
                self._points = _Points(cue.text, scene.tally, now)
            elif cue.kind in ("celebrate", "sparkle"):
                self._flourish, self._began = cue.kind, now + 0.15  # once the last card has landed

    def stamps(self, scene: Scene, looks: Looks, size: Size, now: float) -> list[Stamp]:
        if self._points and now >= self._points.began + RISE:
            self._points = None
        seconds = max(0, now - self._began) if self._flourish else celebration.SECONDS
        self.busy = bool(self._points) or seconds < celebration.SECONDS

        stamps: list[Stamp] = []
        peak, ratio = scene.peak, looks.ratio
        x, width = peak.centre[0] * ratio, peak.w * ratio
        if scene.status == "won":
            top = round(scene.ceiling * ratio)
            room = size[0], size[1] - top
            pieces = celebration.stamps(
                scene.celebration, seconds, (x, peak.y * ratio - top), room, width
            )
            stamps += [(picture, (left, top + down)) for picture, (left, down) in pieces]
        elif self._flourish:
            stamps += celebration.sparkle(seconds, (x, (peak.y + 2 * peak.h) * ratio), 1.5 * width)
        if self._points:
            stamps += _rising(self._points, looks, now)
        return stamps


def _rising(points: _Points, looks: Looks, now: float) -> list[Stamp]:
    tally = points.tally
    height = 0.45 * tally.h
    number = Number(points.text, 0.75 * height, INK)
    to_go = (1 - (now - points.began) / RISE) ** 2
    width = looks.stamp(number, tally)[0].width / looks.ratio + 0.5 * height
    x = max(tally.x, width / 2 + 1)  # the score may be at the screen's edge
    start = Box(x, tally.y, 0, height).moved(0, tally.h * (0.2 * to_go))
    return [
        looks.stamp(Panel(GOLD, height), start.centred(width, height)),
        looks.stamp(number, start),
    ]
