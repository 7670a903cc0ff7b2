"""Translations straight from assets/languages/*.po, for the hosts that have those files.

Nothing is compiled ahead, so nothing can be out of date, and a corrected line shows at the next
start. Babel would read the files too, but pygbag's stock page does not have it.
"""

import re
from ast import literal_eval
from functools import cache

from ..core.files import ASSETS
from ..core.words import CONTEXT, Translation

FOLDER = ASSETS / "languages"

_STRING = r'"(?:[^"\\]|\\.)*"'
# A keyword and its strings, or the flag of a translation that is only a guess.
_PART = re.compile(rf"^(msg\S+)((?:\s*{_STRING})+)|^#,.*\bfuzzy\b", re.MULTILINE)


class PoFiles:
    """The translation methods of `Locales`, read from the .po files."""

    def translated(self) -> list[str]:
        return sorted(path.stem.replace("_", "-") for path in FOLDER.glob("*.po"))

    def own_name(self, language: str) -> str:
        return _read(language).get("English", [language])[0]

    def translation(self, language: str) -> Translation:
        texts = _read(language)
        plural = re.findall(r"plural=([^;\n]+)", texts[""][0])[0]
        return Translation.of(language, texts, plural)

    def declare(self, language: str, chosen: str) -> None:
        """A plain window has no page on which to declare its language."""


@cache
def _read(language: str) -> dict[str, list[str]]:
    return parse((FOLDER / f"{language.replace('-', '_')}.po").read_text("utf-8-sig"))


def parse(source: str) -> dict[str, list[str]]:
    """The finished translations, keyed by their English. The empty key holds the header."""
    texts: dict[str, list[str]] = {}
    context, fuzzy = "", False
    forms: list[str] = []
    for keyword, strings in _PART.findall(source):
        text = literal_eval(f"({strings})") if keyword else ""
        if not keyword:
            fuzzy = True
        elif keyword == "msgctxt":
            context = text + CONTEXT
        elif keyword == "msgid":
            forms = []
            if not (fuzzy and text):
                texts[context + text] = forms
            context, fuzzy = "", False
        elif keyword.startswith("msgstr"):
            forms.append(text)
    return {key: forms for key, forms in texts.items() if all(forms)}
