"""Flourishes over the table: points that rise, and stars that land.

Points rise in the heading, beside the score. Anywhere on a full table they would cover a rank.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..ui.scene import GOLD, INK, Art, Award, Box, Cue, Number, Panel, Scene, Sprite
from .looks import Looks, Stamp

RISE, RUN, FALL, GLITTER = 0.75, 0.55, 0.16, 0.5  # seconds
_GLINTS = 8
_SIZES = 6  # things that swell or shrink do so in this many steps, so that few pictures are made


class _Points(NamedTuple):
    text: str
    tally: Box
    began: float


class Effects:
    def __init__(self) -> None:
        self.busy = False
        self._points: _Points | None = None
        self._awards: dict[Award, float] = {}  # the time at which each star appeared

    def retarget(self, scene: Scene, cues: Sequence[Cue], now: float) -> None:
        still = scene.reduced_motion or any(cue.kind == "jump" for cue in cues)
        came = -math.inf if still or len(scene.awards) <= len(self._awards) else now
        self._awards = {award: self._awards.get(award, came) for award in scene.awards}
        if still or not scene.tally:
            self._points = None
            return
        for cue in cues:
            if cue.kind == "points":
                self._points = _Points(cue.text, scene.tally, now)

    def stamps(self, looks: Looks, now: float) -> list[Stamp]:
        if self._points and now >= self._points.began + RISE:
            self._points = None
        landing = any(now < came + RUN + GLITTER for came in self._awards.values())
        self.busy = landing or bool(self._points)
        stamps = [
            looks.stamp(*sprite)
            for award, came in self._awards.items()
            for sprite in _landing(award, now - came)
        ]
        return stamps + _rising(self._points, looks, now) if self._points else stamps


def _landing(award: Award, seconds: float) -> Iterator[Sprite]:
    """A star drops from nearer the eye, or runs in with a tail, and throws off glints."""
    box = award.box
    arrives = RUN if award.start else FALL
    yield from glints(box, age := (seconds - arrives) / GLITTER)
    if age < 0 and award.start:
        for glint in range(1, _GLINTS):
            at = award.start.towards(box, max(0, seconds / RUN - 0.05 * glint))
            side = stepped(0.9 * box.w, 1 - glint / _GLINTS)
            yield Sprite(Art("glint"), at.centred(side, side))
        box = award.start.towards(box, seconds / RUN)
    elif age < 0:
        nearer = stepped(0.6 * box.w, 1 - (seconds / FALL) ** 2)
        box = box.inset(-nearer, -nearer)
    yield Sprite(Art("star"), box)


def glints(box: Box, age: float) -> Iterator[Sprite]:
    """A ring of glints that flies out from a box and dwindles, as `age` goes from 0 to 1."""
    if not 0 < age < 1:
        return
    side, reach = stepped(0.45 * box.w, 1 - age), box.w * (1.1 - 0.7 * (1 - age) ** 3)
    for glint in range(_GLINTS):
        angle = math.tau * glint / _GLINTS
        at = box.moved(reach * math.cos(angle), reach * math.sin(angle))
        yield Sprite(Art("glint"), at.centred(side, side))


def stepped(full: float, share: float) -> int:
    return max(1, round(full * math.ceil(share * _SIZES) / _SIZES))


def pulse(share: float) -> float:
    """Rises smoothly from 0 to 1 and falls back, as `share` goes from 0 to 1."""
    return math.sin(math.pi * share) ** 2 if 0 < share < 1 else 0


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
