"""Which language the game speaks: the one chosen in Settings, or else the device's.

A language, such as "de", picks the words. A locale, such as "de-AT", picks the way in which dates
and numbers are written, and is the device's own whenever the device asks for that language.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from ..core import formats, words
from ..core.formats import Conventions
from ..core.words import ENGLISH, SOURCE, Translation

_TAG = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?\b")
_WORLD = "001"  # Unicode's region for the world. With no region, English would be American.


class Locales(Protocol):
    """What a host knows of languages."""

    def preferred(self) -> Sequence[str]:
        """The device's locales, best first, in whatever spelling the device uses."""

    def translated(self) -> Sequence[str]:
        """The tags of the available languages, besides English."""

    def own_name(self, language: str) -> str: ...

    def translation(self, language: str) -> Translation | None:
        """A translation, or None if it must be fetched first. A LanguagesChanged then follows."""

    def conventions(self, locale: str) -> Conventions: ...

    def declare(self, language: str, chosen: str) -> None:
        """Tell the host the language in use, and the one chosen in Settings, if any."""


class Language:
    def __init__(self, locales: Locales) -> None:
        self.unreachable = False  # the wanted language could not be downloaded
        self._locales = locales
        self._setting: str | None = None  # the setting last passed to `follow`

    def names(self) -> dict[str, str]:
        """Every language under its own name, in the order of those names."""
        names = {tag: self._locales.own_name(tag) for tag in self._locales.translated()}
        return dict(sorted((names | {ENGLISH: "English"}).items(), key=lambda entry: entry[1]))

    def of_device(self) -> str:
        return best_match(tags(self._locales.preferred()), self._offered())

    def follow(self, setting: str) -> bool:
        """Switch to the language that this setting asks for. Returns whether that is a change."""
        if setting == self._setting:
            return False
        self._setting, self.unreachable, before = setting, False, words.language()
        chosen = setting if setting in self._offered() else ""
        wanted = chosen or self.of_device()
        if wanted == ENGLISH:
            words.speak(SOURCE)
        elif translation := self._locales.translation(wanted):
            words.speak(translation)
        locale = locale_for(words.language(), tags(self._locales.preferred()))
        formats.adopt(self._locales.conventions(locale))
        self._locales.declare(words.language(), chosen)
        return words.language() != before

    def reconsider(self) -> None:
        """Make the next `follow` choose afresh, even if the setting is unchanged."""
        self._setting = None

    def _offered(self) -> list[str]:
        return [ENGLISH, *self._locales.translated()]


def tags(spelt: Iterable[str]) -> list[str]:
    """Locales as the web spells them: "de_AT.UTF-8" becomes "de-AT", and "C" is left out."""
    found = (_TAG.match(locale.lower().replace("_", "-")) for locale in spelt)
    return [tag[1] + (tag[2] or "").title() + (tag[3] or "").upper() for tag in found if tag]


def best_match(preferred: Iterable[str], offered: Collection[str]) -> str:
    """The offered language that matches the earliest preference, in any regional variety.

    The loading screen has to choose before there is any Python, so web/shell/loading.js has this
    too. One table of cases tests both.
    """
    for tag in preferred:
        if kin := [language for language in offered if _base(language) == _base(tag)]:
            return tag if tag in kin else kin[0]
    return ENGLISH


def locale_for(language: str, preferred: Sequence[str]) -> str:
    """The locale for a language. As a fallback, English takes the first preference's region."""
    if language == ENGLISH and preferred and _base(preferred[0]) != ENGLISH:
        kin = (tag for tag in preferred if _base(tag) == _base(preferred[0]))
        regions = (tag.rpartition("-")[2] for tag in kin)
        return f"{ENGLISH}-{next(filter(str.isupper, regions), _WORLD)}"
    return next((tag for tag in preferred if _base(tag) == _base(language)), language)


def _base(tag: str) -> str:
    return tag.partition("-")[0]
