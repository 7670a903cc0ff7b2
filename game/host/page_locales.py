"""The site's languages. web/page/locales.js is the other half."""

import json
from typing import Any

from ..core.words import Translation
from .intl import Intl


class PageLocales:
    def __init__(self, locales: Any) -> None:
        self._page = locales

    def preferred(self) -> list[str]:
        return list(self._page.preferred().split())

    def translated(self) -> list[str]:
        return list(self._page.translated().split())

    def own_name(self, language: str) -> str:
        return str(self._page.ownName(language))

    def translation(self, language: str) -> Translation | None:
        if not (files := self._page.translation(language)):
            return None
        english, compiled = json.loads(files)  # as web/builder/languages.py writes them
        texts = {key: forms for key, forms in zip(english, compiled["texts"], strict=True) if forms}
        return Translation.of(language, texts, compiled["plural"])

    def conventions(self, locale: str) -> Intl:
        return Intl(self._page.window, locale, self._page.firstDay(locale))

    def declare(self, language: str, chosen: str) -> None:
        self._page.declare(language, chosen)
