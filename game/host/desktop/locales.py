"""The desktop's languages, with dates and numbers from Babel."""

import os
from datetime import date, time

import pygame
from babel import Locale, UnknownLocaleError, dates, numbers

from ...core.formats import Skeleton
from ..po import PoFiles

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in the order that gettext reads them


class BabelConventions:
    def __init__(self, locale: str) -> None:
        try:
            self._locale = Locale.parse(locale, sep="-")
        except UnknownLocaleError:  # a language with a country where it is not spoken
            self._locale = Locale(locale.partition("-")[0])
        self.first_weekday = self._locale.first_week_day

    def day(self, day: date, parts: Skeleton) -> str:
        return dates.format_skeleton(parts, day, locale=self._locale)

    def clock(self, moment: time) -> str:
        return dates.format_time(moment, "short", locale=self._locale)

    def number(self, number: float, decimals: int) -> str:
        # Not format_decimal, which takes Switzerland's apostrophes for quotation marks.
        signs = numbers.get_group_symbol(self._locale), numbers.get_decimal_symbol(self._locale)
        return f"{number:,.{decimals}f}".translate({ord(","): signs[0], ord("."): signs[1]})


class DesktopLocales(PoFiles):
    def conventions(self, locale: str) -> BabelConventions:
        return BabelConventions(locale)

    def preferred(self) -> list[str]:
        if named := next(filter(None, map(os.environ.get, _VARIABLES)), ""):
            return named.split(":")
        system = pygame.system.get_pref_locales()  # Windows and macOS set no variable
        return [f"{locale['language']}-{locale['country'] or ''}" for locale in system]
