"""Which language the game speaks, and that all of it does."""

import re
from datetime import date

import pytest

from game.core import formats, words
from game.core.cards import LAST_DEAL, numbered, read_deal_number
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.host.desktop.locales import BabelConventions, DesktopLocales
from game.play.language import Language
from game.ui.events import Activate

from ..play.conftest import sit as sit
from ..sheets import NAMES, every_sheet
from .pseudo import pseudo
from .tour import tour

# Devices' preferences, and the language that each gets. The loading screen is held to these too.
PREFERENCES = {
    "de-AT": "de",
    "pt-PT": "pt-BR",
    "zh-TW": "zh-CN",
    "zh-Hans-SG": "zh-CN",
    "es-419": "es",
    "nl-BE fr-BE en": "fr",
    "en-GB de": "en",
    "fil-PH": "en",
}
# The fields of a sheet's blocks that hold a name for the program, and not words for the player.
NOT_WORDS = {
    "name",
    "action",
    "style",
    "icon",
    "picture",
    "url",
    "back",
    "state",
    "layout",
    "language",
}


def desktop(monkeypatch, **variables):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    Language(DesktopLocales()).follow("system")


@pytest.mark.parametrize(("preferred", "language"), PREFERENCES.items())
def test_the_first_preference_that_we_have_is_spoken(monkeypatch, preferred, language):
    desktop(monkeypatch, LANGUAGE=preferred.replace(" ", ":").replace("-", "_"), LANG="it_IT")
    assert words.language() == language


@pytest.mark.parametrize(
    ("locale", "day", "number", "week"),
    [
        ("de_AT.UTF-8@euro", "30. Jän. 2027", "1.234,5", "Mo"),
        ("en_US.UTF-8", "Jan 30, 2027", "1,234.5", "Sun"),
        ("nl_NL", "30 Jan 2027", "1.234,5", "Mon"),
        ("ja_JP", "2027年1月30日", "1,234.5", "日"),
        ("de_JP", "30. Jan. 2027", "1.234,5", "Mo"),
        ("C.UTF-8", "Jan 30, 2027", "1,234.5", "Mon"),
    ],
)
def test_dates_numbers_and_weeks_are_the_locales(monkeypatch, locale, day, number, week):
    desktop(monkeypatch, LANG=locale)
    written = formats.written_day(date(2027, 1, 30)), formats.written_number(1234.5, 1)
    assert (*written, formats.weekdays()[0]) == (day, number, week)


@pytest.mark.parametrize("locale", ["de", "de-CH", "fr", "en-IN", "ru"])
def test_a_deal_number_can_be_typed_as_the_game_writes_it(locale):
    formats.adopt(BabelConventions(locale))
    assert read_deal_number(formats.written_number(LAST_DEAL)) == LAST_DEAL
    assert read_deal_number("＃６１７") == 617


def test_settings_changes_every_word_at_once_and_leaves_the_game(sit):
    seat = sit("mountain/617")
    seat.play(["d"])
    seat.send(Activate("hint"))
    seat.think()
    before, suggested = seat.attempt, seat.mode.suggested
    seat.choose("settings", "language", "choose:language:ru")
    seat.think()
    assert seat.sheet.title == "Язык" and "Deutsch" in seat.sheet_words
    assert seat.host.window.native.title == "Гора · Summit Solitaire"
    assert not re.search("[A-Za-z]", " ".join(table_words(seat.app.scene)))
    assert (seat.attempt.moves, seat.mode.suggested) == (before.moves, suggested)

    assert "Меню" in table_words(sit().app.scene)
    seat.answer("choose:language:system")
    assert "Menu" in table_words(seat.app.scene)


def test_a_language_that_this_release_lacks_leaves_it_to_the_device(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr_CA")
    Language(DesktopLocales()).follow("pl")
    assert words.language() == "fr"


def table_words(scene):
    controls = (control.label for control in (*scene.places, *scene.buttons))
    written = (sprite[0].text for sprite in scene.words)
    return [*controls, *written, *(caption.text for caption in scene.captions), *scene.names]


def sheet_words(part):
    if type(part).__name__ == "Example":
        part = part._replace(rows=())  # the codes of cards
    if hasattr(part, "_asdict"):
        part = tuple(value for field, value in part._asdict().items() if field not in NOT_WORDS)
    if isinstance(part, tuple):
        return [text for inner in part for text in sheet_words(inner)]
    return [part] if type(part) is str else []


def plain_letters(texts):
    """Those texts that hold a word which is not the pseudo-language's, a name or a test's own."""
    names = "|".join(map(re.escape, ("Summit Solitaire", *NAMES, "Error: ")))
    return [text for text in texts if re.search("[A-Za-w]", re.sub(names, "", text))]


def test_every_word_of_every_sheet_is_translated():
    words.speak(pseudo())
    sheets = [sheet for sheet in every_sheet().values() if sheet.name != "language"]
    assert plain_letters(sheet_words(tuple(sheets))) == []


def test_every_word_on_the_table_and_every_announcement_is_translated(sit, monkeypatch):
    seat, said = sit(), []
    monkeypatch.setattr(seat.host, "announce", said.append)
    words.speak(pseudo())
    formats.adopt(formats.NO_LOCALE)
    for _screen in tour(seat.app):
        said += table_words(seat.app.scene)
    assert len(said) > 3000 and plain_letters(said) == []


@pytest.mark.parametrize("key", ["mountain.open", "montana", "pyramid.three-pass"])
def test_whatever_is_given_as_a_card_can_be_declined(key):
    """A plain string in a card's field would fail only in a language that asks for its forms."""
    words.speak(DesktopLocales().translation("ru"))
    rules = RULESETS[key]
    game, number = GAMES[rules.game], deals.numbers(rules, "easy")[0]
    state, guide = rules.start(numbered(number)), game.guide()
    for move in deals.line(rules, number):
        said = [game.table.describe(state, move), game.table.narrate(state, move, state.play(move))]
        plays = set(state.legal) - {"d", "r", "s"}
        said += [guide.reason(state, (other,)) for other in {move, *plays}]
        assert not re.search("[A-Za-z{=]", " ".join(said))
        state = state.play(move)
