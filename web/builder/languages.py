"""The translations, compiled by Babel from assets/languages/*.po into the form that the site loads.

A .mo file repeats all the English, which would nearly double each language's download. So en.json
lists the English once, and each other file lists only its own texts, in the same order.
"""

import json
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable
from io import BytesIO

from babel import Locale
from babel.localedata import locale_identifiers
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from . import files
from .files import Files
from .steps import BuildError

FOLDER = "assets/languages"


def loading_words(_: Callable[[str], str]) -> dict[str, str]:
    """The loading screen's words. They are needed before any download, so go in index.html."""
    return {
        "name": _("English"),
        "loading": _("Loading"),
        "opening": _("One moment: the game is still opening."),
        "retry": _("Retry"),
        "browser": _(
            "This browser cannot run the game. It needs WebAssembly, as in Chrome 112, "
            "Firefox 113, Safari 16.4 or later."
        ),
        "file": _("The game cannot run from a file. Open it through a web server."),
        "download": _("The game could not be downloaded. Check your connection and try again."),
        "stalled": _(
            "The download has stalled. Keep waiting, or check your connection and try again."
        ),
        "start": _("The game could not start. Closing other tabs may help."),
    }


def read() -> dict[str, Catalog]:
    """The catalogs by their tags, such as "pt-BR"."""
    catalogs = {}
    for name, source in sorted(files.read(files.PROJECT / FOLDER, "*.po").items()):
        try:
            catalog = read_po(BytesIO(source.removeprefix(BOM_UTF8)), abort_invalid=True)
        except (PoFileError, UnicodeError) as error:
            raise BuildError(f"{FOLDER}/{name} cannot be read: {error}") from None
        catalogs[name.removesuffix(".po").replace("_", "-")] = catalog
    return catalogs


def texts(catalog: Catalog) -> dict[str, list[str]]:
    """The finished translations, by their context and English as gettext joins them."""
    forms = {key_of(message): forms_in(message) for message in catalog if not message.fuzzy}
    return {key: each for key, each in forms.items() if key and all(each)}


def key_of(message: Message) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}\x04{english}" if message.context else english


def forms_in(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def compiled(catalogs: dict[str, Catalog]) -> Files:
    translations = {tag: texts(catalog) for tag, catalog in catalogs.items()}
    english = list(dict.fromkeys(key for each in translations.values() for key in each))
    documents: dict[str, object] = {"en": english}
    for tag, each in translations.items():
        ordered = [each.get(key, []) for key in english]
        documents[tag] = {"plural": catalogs[tag].plural_expr, "texts": ordered}
    return {
        f"{tag}.json": json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
        for tag, document in documents.items()
    }


def plan(catalogs: dict[str, Catalog]) -> dict[str, object]:
    """What the page knows of the languages before it has fetched any."""
    languages = {"en": loading_words(str)} | {tag: _loading(catalogs[tag]) for tag in catalogs}
    return {"languages": languages, "firstDays": _first_days(languages)}


def _loading(catalog: Catalog) -> dict[str, str]:
    known = texts(catalog)
    return loading_words(lambda english: known.get(english, [english])[0])


def _first_days(tags: Iterable[str]) -> dict[str, int]:
    """The week's first day (1 is Monday) in each region of these languages, unless it is Monday."""
    spoken = tuple(f"{tag.partition('-')[0]}_" for tag in tags)
    locales = (Locale.parse(name) for name in locale_identifiers() if name.startswith(spoken))
    days = {each.territory: each.first_week_day + 1 for each in locales if each.territory}
    return {region: day for region, day in sorted(days.items()) if day != 1}
