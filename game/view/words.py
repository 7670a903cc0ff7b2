"""The table's words, for a host that has only pygame to set them with.

As on the page, words that are too long for their box wrap, and then shrink.
"""

from functools import lru_cache

from ..ui.scene import Box, Words
from .dialog import lettering
from .dialog.page import CENTRE, LEFT, Page, Style
from .dialog.theme import DARK, DialogStyle
from .looks import Stamp

_MEASURED_AT = 64  # pixels: large enough for rounding not to matter
_LEADING = 1.15
_SHRINK = 0.94
_ALIGN = {"left": LEFT, "centre": CENTRE}


def width_of(words: Words) -> float:
    return lettering.width(words.text, _MEASURED_AT, words.bold) * words.size / _MEASURED_AT


@lru_cache(maxsize=64)
def stamps(words: Words, box: Box, ratio: float) -> tuple[Stamp, ...]:
    """A picture of each line."""
    page = Page(DialogStyle(DARK, ratio, False), 0, 0)
    style = Style(words.size, words.colour, words.bold, _LEADING)
    paragraph = page.wrap(words.text, style, box.w)
    while paragraph.height > box.h and style.size > 0.3 * words.size:
        style = style._replace(size=style.size * _SHRINK)
        paragraph = page.wrap(words.text, style, box.w)
    page.write(paragraph, box, _ALIGN[words.align])
    return tuple(page.sprites)
