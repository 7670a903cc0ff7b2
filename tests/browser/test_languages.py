"""The site in other languages: which one it loads, changing it, and whether the words fit."""

import gzip
import json
import re
from collections import defaultdict
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.driver import wait_until_playable
from game.core import formats, words
from game.core.cards import CARDS
from game.host.desktop.locales import DesktopLocales
from game.host.page_sheets import plain
from tools.languages import NOUNS, template
from web.builder.languages import key_of

from ..languages import tour
from ..languages.pseudo import pseudo
from ..languages.test_speaking import PREFERENCES
from ..sheets import every_sheet
from . import sheet_words, table_words
from .hosting import DEAL, draw, missing, send, wait_for_status, waste
from .player import Player

SMALL = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "reduced_motion": "reduce"}
OLDER_INTL = "delete Intl.Locale.prototype.getWeekInfo"
FIND_THE_APP = """
import gc
from game.play.app import App
gc.unfreeze()
app = next(thing for thing in gc.get_objects() if isinstance(thing, App))
"""


def fetched(hosting):
    return sorted(Path(path).stem for path in hosting.requests if "/languages/" in path)


def expect_calendar(player, locale, week):
    month = DesktopLocales().conventions(locale).day(date.today(), "yMMMM")
    expect(player.dialog).to_contain_text(month)
    expect(player.dialog).to_contain_text(f"{week}1")


def test_each_language_is_small(site):
    sizes = {f.stem: len(gzip.compress(f.read_bytes(), 6)) for f in site.glob("*/languages/*")}
    page = (site / "index.html").read_text("utf-8")
    for tag, loading in json.loads(re.search(r'json">(.*)</script>', page)[1])["languages"].items():
        sizes[tag] += len(gzip.compress(json.dumps(loading, ensure_ascii=False).encode(), 6))
    assert len(sizes) >= 9 and max(sizes.values()) <= 15_000


def test_an_austrian_plays_in_german_and_changes_language_offline(hosting, visit, problems, axe):
    page = visit(DEAL, url=hosting.url, locale="de-AT", service_workers="allow")
    player, html = Player(page), page.locator("html")
    asked = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert sorted(Path(url).stem for url in asked if "/languages/" in url) == ["de", "en"]
    expect(html).to_have_attribute("lang", "de")
    expect(page).to_have_title("Pyramide · Summit Solitaire")
    card = draw(page)
    expect(page.get_by_role("log")).to_contain_text("gezogen. Noch 23 Karten.")
    player.choose("progress")
    expect_calendar(player, "de-AT", "MoDiMiDoFrSaSo")
    player.answer("dismiss")

    wait_for_status(page, "offline")
    hosting.close()
    player.choose("settings", "language", "choose:language:ja")
    expect(html).to_have_attribute("lang", "ja")
    expect(page).to_have_title("ピラミッド · Summit Solitaire")
    expect(page.get_by_role("button", name="Русский")).to_have_attribute("lang", "ru")
    assert axe(page) == []
    player.answer("dismiss")
    expect(waste(page)).to_have_attribute("data-card", card)
    expect(waste(page)).to_have_accessible_name(re.compile("^捨て札"))

    page.reload(wait_until="commit")
    expect(html).to_have_attribute("lang", "ja")
    wait_until_playable(page)
    player.choose("progress")
    expect_calendar(player, "ja", "日月火水木金土")


def test_english_loads_no_language_and_a_failed_one_can_be_tried_again(hosting, visit, problems):
    problems.allow("fr.json")
    hosting.faults["fr.json"] = missing
    player = Player(visit(DEAL, url=hosting.url, locale="en-US", init_script=OLDER_INTL))
    assert fetched(hosting) == []
    player.choose("progress")
    expect_calendar(player, "en", "SunMonTueWedThuFriSat")
    player.page.evaluate("""() => {
        Object.defineProperty(navigator, "languages", { value: ["nl-NL", "nl", "en-US", "en"] });
        dispatchEvent(new Event("languagechange"));
    }""")
    expect_calendar(player, "en-NL", "MonTueWedThuFriSatSun")
    player.answer("dismiss")
    player.choose("settings", "language", "choose:language:fr")
    expect(player.dialog).to_contain_text("could not be downloaded")
    expect(player.page.locator("html")).to_have_attribute("lang", "en")
    hosting.faults.clear()
    player.answer("choose:language:fr")
    expect(player.dialog.get_by_role("heading")).to_have_text("Langue")


def test_the_loading_screen_speaks_as_the_game_will(hosting, visit, problems):
    problems.allow("loader.js")
    hosting.faults["loader.js"] = missing
    quiet = "window.fetch = () => new Promise(() => {})"  # nothing more is needed
    listed = "Object.defineProperty(navigator, 'languages', {get: () => window.name.split(' ')})"
    page = visit(url=hosting.url, wait=False, init_script=f"{quiet}; {listed}")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    for preferred, language in PREFERENCES.items():
        page.evaluate("(preferred) => { window.name = preferred }", preferred)
        page.reload()
        expect(page.locator("html")).to_have_attribute("lang", language)
    page.evaluate("localStorage['summit:language'] = 'ru'")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Не удалось загрузить игру")
    expect(page.get_by_role("button", name="Повторить")).to_be_visible()


@pytest.fixture
def small(hosting, visit):
    page = visit(DEAL, url=hosting.url, **SMALL)
    python(page, FIND_THE_APP + Path(tour.__file__).read_text("utf-8"))
    return page


def python(page, code):
    return page.evaluate("(code) => pyodide.runPython(code)", code)


def longest_reason(translation):
    keys = (key_of(m) for m in template() if any("reasons" in file for file, _line in m.locations))
    fields = defaultdict(lambda: 12, dict.fromkeys(NOUNS, CARDS["QD"].name))
    return max((translation.texts.get(key, [""])[-1].format_map(fields) for key in keys), key=len)


def faults_in(page, tag, translation):
    """On every sheet and every screen of the table."""
    python(page, f"app.stage.journal.choose(language={tag!r})")
    page.evaluate("dispatchEvent(new Event('languagechange'))")
    expect(page.locator("html")).to_have_attribute("lang", tag)
    words.speak(translation)
    formats.adopt(DesktopLocales().conventions(tag))
    for name, sheet in every_sheet().items():
        python(page, f"app.stage.host._page.show({json.dumps(plain(sheet, {}))!r})")
        for fault in sheet_words.unreadable(page, whole=translation is not pseudo()):
            yield f"{tag}, {name}: {fault}"
    python(page, f"app.stage.host.show(None); screens = tour(app, {longest_reason(translation)!r})")
    while screen := python(page, "next(screens, '')"):
        yield from (f"{tag}, {screen}: {fault}" for fault in table_words.unreadable(page))


def test_no_language_clips_or_overlaps_on_a_small_phone(small, site):
    tags = sorted({file.stem for file in site.glob("*/languages/*")} - {"en"})
    translation = DesktopLocales().translation
    found = [fault for tag in tags for fault in faults_in(small, tag, translation(tag))]
    assert len(tags) >= 8 and not found, "\n".join(found)


def test_longer_words_than_any_language_has_would_fit_too(small, hosting, site):
    english = json.loads(next(site.glob("*/languages/en.json")).read_bytes())
    texts = [pseudo().texts.get(key, []) for key in english]
    made_up = json.dumps({"plural": "n != 1", "texts": texts}).encode()
    hosting.faults["it.json"] = lambda handler, _content: send(handler, made_up)
    found = list(faults_in(small, "it", pseudo()))
    assert not found, "\n".join(found)

    Player(small).choose("settings")  # and words that do not fit would have been found
    small.add_style_tag(content=".sheet-foot button { max-width: 1em; white-space: nowrap }")
    assert any(fault.startswith("spills: ") for fault in sheet_words.unreadable(small))
