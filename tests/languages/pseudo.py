"""A made-up language: English, 40% longer, with an accent on every letter.

So a plain letter on the screen has not come through gettext.
"""

import re
from functools import cache
from string import ascii_letters

from game.core.words import Translation
from tools.languages import english_of, template
from web.builder.languages import key_of

_ACCENTED = str.maketrans(ascii_letters, "áþçďéŧğĥíĵķĺŵñóþĝŕšţúűŵżýžÁßÇĎÉŦĞĤÍĴĶĹŴÑÓÞĜŔŠŢÚŰŴŻÝŽ")


def _disguised(found):
    word = found[1]
    return (
        (word + word[: round(0.4 * len(word))].lower()).translate(_ACCENTED) if word else found[0]
    )


def _stretched(english):
    """Spaces and stops are not stretched, so the letters make up for them."""
    text = re.sub(r"\{\w+\}|([A-Za-z]+)", _disguised, english)
    wanting = round(1.4 * len(_prose(english))) - len(_prose(text))
    return f"{text} {'é' * (wanting - 1)}" if wanting > 1 and text != english else text


def _prose(text):
    return re.sub(r"\{\w+\}", "", text)


@cache
def pseudo():
    texts = {key_of(m): list(map(_stretched, english_of(m))) for m in template() if m.id}
    return Translation.of("xx", texts, "n != 1")
