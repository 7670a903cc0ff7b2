"""The .po files. If one is behind the source, run `python -m tools.languages` and fill it in."""

import gettext
import re
from io import BytesIO

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.core import words
from game.core.cards import CARDS
from game.host import po
from tools.languages import faults, template
from web.builder import languages

CATALOGS = languages.read()


def test_there_are_nine_languages():
    assert {*CATALOGS} >= {"de", "es", "fr", "it", "ja", "pt-BR", "ru", "zh-CN"}


@pytest.mark.parametrize("tag", CATALOGS)
def test_no_message_is_missing_stale_or_mismatched(tag):
    assert list(faults(CATALOGS[tag], template())) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('msgstr "Меню"', 'msgstr ""', "missing: 'Menu'"),
        ('msgid "Menu"', 'msgid "Bill of fare"', "stale: 'Bill of fare'"),
        ('msgid "Menu"', '#, fuzzy\nmsgid "Menu"', "stale: 'Menu'"),
        ('"It holds {count} cards."', '"It has {count}."', "stale: 'It holds {count} card.'"),
        ('"Счёт {score}."', '"Счёт {счёт}"', "has the fields ['счёт'], not ['score']"),
        ('"Счёт {score}."', '"Счёт"', "has the fields [], not ['score']"),
        ('"Счёт {score}."', '"Счёт {score."', "unmatched brace"),
        ('"Счёт {score}."', '"Счёт {score:acc}."', "{score} has no form called acc"),
        ("; ins=дамой", "", "{one} has no form called ins"),
        ('msgstr[2] "В нём {count} карт."\n', "", "missing: 'It holds {count} card.'"),
    ],
)
def test_each_kind_of_fault_is_found(old, new, fault):
    text = (po.FOLDER / "ru.po").read_text("utf-8")
    assert old in text
    spoilt = read_po(BytesIO(text.replace(old, new).encode()))
    assert any(found.startswith(fault) for found in faults(spoilt, template()))


@pytest.mark.parametrize("tag", CATALOGS)
def test_the_window_and_the_site_read_a_file_as_gettext_does(tag):
    compiled = BytesIO()
    write_mo(compiled, CATALOGS[tag])
    theirs = gettext.GNUTranslations(BytesIO(compiled.getvalue()))
    ours = po.PoFiles().translation(tag)
    assert {key: forms for key, forms in ours.texts.items() if key} == languages.texts(
        CATALOGS[tag]
    )
    words.speak(ours)
    for message in CATALOGS[tag]:
        if message.pluralizable:
            for count in (0, 1, 2, 5, 11, 21, 104):
                assert words.ngettext(*message.id, count) == theirs.ngettext(*message.id, count)
        elif message.context:
            asked = message.context, message.id
            assert words.pgettext(*asked) == theirs.pgettext(*asked)
        elif message.id:
            assert words._(message.id) == theirs.gettext(message.id)


def test_a_file_may_be_saved_as_any_editor_saves_it():
    saved = (
        'msgid ""\r\n"Two "\r\n"lines"\r\nmsgstr ""\r\n"Zwei \\"Zeilen\\""\r\n\r\n'
        '#, fuzzy, python-brace-format\r\n#| msgid "Old"\r\nmsgid "Guessed"\r\nmsgstr "Geraten"\r\n'
        'msgctxt "deal"\r\nmsgid "Easy"\r\nmsgstr "Leicht"\r\n'
        'msgid "Empty"\r\nmsgstr ""\r\n#~ msgid "Gone"\r\n#~ msgstr "Weg"\r\n'
    )
    assert po.parse(saved) == {"Two lines": ['Zwei "Zeilen"'], "deal\x04Easy": ["Leicht"]}


@pytest.mark.parametrize(
    ("tag", "sentence"),
    [
        ("en", "The queen of hearts does not fit on the ace of spades and the 8 of clubs."),
        ("de", "Herz-Dame passt nicht auf Pik-Ass und Kreuz-8."),
        ("it", "La donna di cuori non va sopra l’asso di picche e l’8 di fiori."),
        ("ru", "Дама червей не идёт на туза пик и восьмёрку треф."),
    ],
)
def test_a_card_takes_the_form_that_its_sentence_needs(tag, sentence):
    words.speak(words.SOURCE if tag == "en" else po.PoFiles().translation(tag))
    card, left, right = (CARDS[code].name for code in ("QH", "AS", "8C"))
    refusal = words._("The {card} does not fit on the {left} and the {right}.")
    assert refusal.format(card=card, left=left, right=right) == sentence


@pytest.mark.parametrize(
    ("tag", "left"),
    [
        ("de", "rest|noch"),
        ("es", "restantes"),
        ("fr", "restants"),
        ("it", "rimast"),
        ("ja", "残り"),
        ("pt-BR", "resta"),
        ("ru", "ещё"),
        ("zh-CN", "剩余"),
    ],
)
def test_a_figure_that_counts_down_says_so(tag, left):
    """A bare "Passes 2" would read as the second pass."""
    for label in ("Passes left", "Shuffles left"):
        assert re.search(left, CATALOGS[tag][label].string, re.IGNORECASE)
