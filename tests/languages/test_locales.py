"""Whose dates and weeks a device gets."""

from datetime import time

import pytest

from game.core import formats
from game.host.desktop.locales import BabelConventions
from game.play.language import locale_for


@pytest.mark.parametrize(
    ("language", "preferred", "locale"),
    [
        ("en", "nl-NL nl en-US en", "en-NL"),
        ("en", "nl nl-BE en-US", "en-BE"),
        ("en", "nl en-US en", "en-001"),
        ("en", "en-US nl-NL", "en-US"),
        ("de", "nl-NL de-AT", "de-AT"),
        ("ja", "de-AT", "ja"),
    ],
)
def test_english_takes_the_region_of_the_language_that_it_stands_in_for(
    language, preferred, locale
):
    assert locale_for(language, preferred.split()) == locale


@pytest.mark.parametrize(("locale", "written"), [("de", "14:05"), ("en-US", "2:05 PM")])
def test_a_time_of_day(locale, written):
    formats.adopt(BabelConventions(locale))
    assert formats.written_clock(time(14, 5)).split() == written.split()
