"""What is drawn over the table after a win or a new high score.

A celebration is a function of time alone: it keeps no state, and any frame can be asked for. Each
table names the show that it wants. Lengths are in card widths unless they are named otherwise.
"""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache

import pygame

from ..core.cards import SUITS
from .looks import Stamp
from .shapes import ART, Size, pip, quick, svg

SECONDS = 1.8

Point = tuple[float, float]
_Show = Callable[[float, Point, Size, float], Iterator[Stamp]]

_CONFETTI = ("#ffcf6b", "#f0785a", "#5cc8c0")
_GOLDEN = (math.sqrt(5) - 1) / 2
_SIZES = 6  # things that swell or shrink do so in this many steps, so that the caches stay small
_FLAG_STRIPS = 24
_SMALLEST_UNIT = 26  # pixels: enough for every strip of the flag to have one
_COURSES = 8
_WINGBEAT = (1.0, 0.75, 0.3, -0.35, -0.7, -0.35, 0.3, 0.75)  # how high the wing is, frame by frame


def stamps(show: str, seconds: float, peak: Point, size: Size, card_width: float) -> list[Stamp]:
    """What to draw, and where, this long after a win. From SECONDS on, the picture is still."""
    return list(_SHOWS[show](min(seconds, SECONDS), peak, size, max(card_width, _SMALLEST_UNIT)))


def sparkle(seconds: float, centre: Point, card_width: float) -> list[Stamp]:
    """A ring of glints that leaves nothing behind."""
    return list(_glints(seconds, centre, card_width))


def _flag_on_the_peak(seconds: float, peak: Point, size: Size, unit: float) -> Iterator[Stamp]:
    x, y = peak
    # Where the screen ends just above the peak, the flag is planted lower down the card.
    height = round(1.2 * unit)
    top = max(0.05 * unit, y + 0.02 * unit - height)
    yield from _burst(seconds - 0.25, peak, unit)

    fall = (1 - _progress(seconds, 0, 0.25) ** 2) * unit
    pole = _picture("pole", (height // 3, height))
    unfurled = _eased(seconds, 0.25, 0.8)
    flutter = 0.07 * unit * (1 - _progress(seconds, 0.9, SECONDS))
    cloth = _slices("flag", (round(0.96 * unit), round(0.64 * unit)), _FLAG_STRIPS, 1)
    for strip, (left, _) in cloth if unfurled else ():
        along = left / unit
        ripple = flutter * along * math.sin(6 * along - 13 * seconds)
        yield strip, (round(x) + round(left * unfurled), round(top + 0.1 * unit + ripple))
    yield pole, (round(x - pole.width / 2), round(top - fall))
    yield from _glints(seconds, (x, top + height / 2), unit)


def _skein_of_geese(seconds: float, centre: Point, size: Size, unit: float) -> Iterator[Stamp]:
    if seconds >= SECONDS:
        return
    length = round(max(1.2 * unit, 0.17 * min(size)))  # cards can be very narrow
    yield from _burst(seconds, centre, length)
    # From just off the left of the screen, until the last bird has left on the right.
    lead = -length / 2 + (size[0] + 3.6 * length) * seconds / SECONDS
    for bird in range(-3, 4):
        x = lead - 0.85 * length * abs(bird)
        y = 0.4 * centre[1] + 0.3 * length * bird - 0.12 * (x - centre[0])
        beat = int(20 * seconds + 2 * abs(bird)) % len(_WINGBEAT)
        yield _centred(_goose(length, _WINGBEAT[beat]), x, y)


def _monument(seconds: float, apex: Point, size: Size, unit: float) -> Iterator[Stamp]:
    x, y = apex[0], apex[1] + 1.3 * unit
    if seconds > 0.7:  # by now there is enough stone to hide behind
        sun = _picture("sun", (round(2.35 * unit),) * 2)
        yield _centred(sun, x, y + unit * (2 - 1.9 * _eased(seconds, 0.7, 1.6)))
    width = round(4.6 * unit)
    courses = _slices("monument", (width, round(0.8 * width)), 1, _COURSES)
    for order, (course, (_, top)) in enumerate(reversed(courses)):
        if laid := _eased(seconds, 0.07 * order, 0.07 * order + 0.25):
            yield course, (round(x - width / 2), round(y - 0.6 * unit * (1 - laid)) + top)
    yield from _burst(seconds - 0.7, (x, y), unit)
    yield from _glints(seconds, (x, y + unit), 1.3 * unit)


def _burst_alone(seconds: float, centre: Point, size: Size, unit: float) -> Iterator[Stamp]:
    yield from _burst(seconds, centre, unit)
    yield from _glints(seconds, centre, unit)


_SHOWS: dict[str, _Show] = {
    "burst": _burst_alone,
    "flag": _flag_on_the_peak,
    "geese": _skein_of_geese,
    "monument": _monument,
}


def _burst(seconds: float, centre: Point, unit: float) -> Iterator[Stamp]:
    """Suits thrown out from a point, which slow, sink and dwindle within 1.1 seconds."""
    for index in range(36):
        age = seconds / (0.8 + 0.3 * _scatter(5 * index))
        if 0 < age < 1:
            angle = math.tau * _scatter(index)
            reach = unit * (1 + 2.6 * math.sqrt(index / 36)) * (1 - (1 - age) ** 3)
            side = _stepped(0.36 * unit, min(1, 8 * age, 3 * (1 - age)))
            yield _centred(
                pip(SUITS[index % len(SUITS)], side, _CONFETTI[index % len(_CONFETTI)]),
                centre[0] + reach * math.cos(angle),
                centre[1] + 0.8 * reach * math.sin(angle) + 1.2 * unit * age**2,
            )


def _glints(seconds: float, centre: Point, unit: float) -> Iterator[Stamp]:
    """Stars that swell and fade one after another, all of them within SECONDS."""
    for index in range(12):
        age = (seconds - 0.1 * index) / 0.6
        if 0 < age < 1:
            angle = math.tau * _scatter(index)
            reach = unit * (0.7 + 0.7 * _scatter(3 * index) + 0.2 * age)
            side = _stepped(0.5 * unit, math.sin(math.pi * age))
            yield _centred(
                _picture("glint", (side, side)),
                centre[0] + 1.3 * reach * math.cos(angle),
                centre[1] + 0.8 * reach * math.sin(angle),
            )


def _progress(seconds: float, start: float, end: float) -> float:
    return min(1, max(0, (seconds - start) / (end - start)))


def _eased(seconds: float, start: float, end: float) -> float:
    return 1 - (1 - _progress(seconds, start, end)) ** 3


def _scatter(index: int) -> float:
    """From 0 to 1, evenly spread but with no pattern that the eye can find."""
    return index * _GOLDEN % 1


def _stepped(full: float, share: float) -> int:
    return max(1, round(full * math.ceil(share * _SIZES) / _SIZES))


def _centred(surface: pygame.Surface, x: float, y: float) -> Stamp:
    return surface, (round(x - surface.width / 2), round(y - surface.height / 2))


def _load(name: str, size: Size) -> pygame.Surface:
    return svg(ART / "celebrations" / f"{name}.svg", size)


@lru_cache(maxsize=2 * _SIZES + 2)
def _picture(name: str, size: Size) -> pygame.Surface:
    return quick(_load(name, size))


@lru_cache(maxsize=2)
def _slices(name: str, size: Size, columns: int, rows: int) -> tuple[Stamp, ...]:
    """A picture cut into parts that can move separately, each with its place in the whole."""
    whole = _load(name, size)
    parts = []
    for row in range(rows):
        for column in range(columns):
            left, right = (size[0] * edge // columns for edge in (column, column + 1))
            top, bottom = (size[1] * edge // rows for edge in (row, row + 1))
            part = whole.subsurface(left, top, right - left, bottom - top).copy()
            parts.append((quick(part), (left, top)))
    return tuple(parts)


@lru_cache(maxsize=len(_WINGBEAT))
def _goose(length: int, lift: float) -> pygame.Surface:
    """A goose in the middle of a square, its wing raised by `lift`, or lowered if that is minus."""
    goose = pygame.Surface((length, length), pygame.SRCALPHA)
    goose.blit(*_centred(_load("goose", (length, round(0.4 * length))), length / 2, length / 2))
    wing = _load("wing", (length // 2, round(0.47 * length)))
    wing = pygame.transform.smoothscale(wing, (wing.width, round(wing.height * abs(lift))))
    shoulder = round(0.14 * length), length // 2
    if lift > 0:
        goose.blit(wing, wing.get_rect(bottomleft=shoulder))
    else:
        goose.blit(pygame.transform.flip(wing, False, True), shoulder)
    return quick(goose)
