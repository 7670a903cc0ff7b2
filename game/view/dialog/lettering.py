"""One line of text in any script: measuring it, cutting it to fit, and drawing it. In pixels."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from ..fonts import font
from .fallback import face_with, system_font

_JOINER = "\u200d"
# Letters join only if SDL is told their script. Other scripts' tags are their first four letters.
_SCRIPT_TAGS = {
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TIBETAN": "Tibt",
}


class _Run(NamedTuple):
    text: str
    face: str | None
    leftward: bool


def clusters(text: str) -> list[str]:
    """The characters as a reader counts them: each with its accents and whatever it joins."""
    found: list[str] = []
    for character in text:
        attached = unicodedata.category(character)[0] == "M" or character == _JOINER
        if found and (attached or found[-1][-1] == _JOINER):
            found[-1] += character
        else:
            found.append(character)
    return found


def reads_leftward(text: str) -> bool:
    """Whether the text's first letter is of a right-to-left script, such as Arabic or Hebrew."""
    kinds = (unicodedata.bidirectional(character) for character in text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


@lru_cache(maxsize=2048)
def width(text: str, pixels: int, bold: bool = False) -> int:
    return sum(_font_for(run, pixels, bold).size(run.text)[0] for run in _runs(text))


def truncated(text: str, room: float, pixels: int) -> str:
    if width(text, pixels) <= room:
        return text
    kept = clusters(text)
    while kept and width("".join(kept) + "…", pixels) > room:
        kept.pop()
    return "".join(kept) + "…"


def line(text: str, pixels: int, colour: str, bold: bool = False) -> pygame.Surface:
    """Draw a line on a surface twice as tall as the type, to hold any script, capitals centred."""
    surface = pygame.Surface((width(text, pixels, bold), 2 * pixels), pygame.SRCALPHA)
    x, baseline = 0, round(1.36 * pixels)
    for run in _runs(text):
        face = _font_for(run, pixels, bold)
        if face.size(run.text)[0]:  # SDL refuses to draw text of no width
            glyphs = face.render(run.text, True, colour)
            surface.blit(glyphs, (x, baseline - face.get_ascent()))
            x += glyphs.width
    return surface


def _font_for(run: _Run, pixels: int, bold: bool) -> pygame.font.Font:
    if run.face is None:
        return font(pixels, bold)
    face = system_font(run.face, pixels, bold)
    script = unicodedata.name(run.text[0], "Unknown").split()[0]
    face.set_script(_SCRIPT_TAGS.get(script, script[:4].title().ljust(4)))
    face.set_direction(pygame.DIRECTION_RTL if run.leftward else pygame.DIRECTION_LTR)
    return face


@lru_cache(maxsize=2048)
def _runs(text: str) -> tuple[_Run, ...]:
    """Stretches of one font and one direction, from left to right."""
    if text.isascii() and text.isprintable():
        return (_Run(text, None, False),)
    # SDL raises on a null or on half a surrogate pair.
    letters = clusters("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text))
    base = reads_leftward(text)
    spans = []
    directed = zip(letters, _directions(letters, base), strict=True)
    for leftward, span in groupby(directed, key=lambda pair: pair[1]):
        by_face = groupby((letter for letter, _ in span), key=_face_of)
        runs = [_run(list(same), face, leftward) for face, same in by_face]
        spans.append(runs[::-1] if leftward else runs)
    return tuple(run for span in (spans[::-1] if base else spans) for run in span)


def _run(letters: list[str], face: str | None, leftward: bool) -> _Run:
    # Our font is shared with the table, so reverse the letters rather than set its direction.
    return _Run("".join(letters[::-1] if leftward and face is None else letters), face, leftward)


def _face_of(letter: str) -> str | None:
    return face_with(letter.replace(_JOINER, "").replace("\ufe0f", ""))


def _directions(letters: list[str], base: bool) -> list[bool]:
    """Which letters run leftward. Spaces and signs follow their neighbours, if those agree."""
    strong = {"L": False, "EN": False, "AN": False, "R": True, "AL": True}
    own = [strong.get(unicodedata.bidirectional(letter[0])) for letter in letters]
    settled: list[bool] = []
    for index, leftward in enumerate(own):
        if leftward is None:
            before = settled[-1] if settled else base
            after = next((later for later in own[index:] if later is not None), base)
            settled.append(before if before == after else base)
        else:
            settled.append(leftward)
    return settled
