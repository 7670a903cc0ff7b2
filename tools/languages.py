"""Bring assets/languages/*.po up to date with the source, and say what is left to do.

python -m tools.languages            every language
python -m tools.languages pl         add Polish, too
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import write_po

from game.core.cards import RANK_NAMES
from game.core.words import forms_of
from web.builder import files, languages
from web.builder.languages import forms_in, key_of

SOURCES = ("game/**/*.py", "web/builder/languages.py")
# The fields that hold a card's name or a rank, and so may ask for one of its forms.
NOUNS = {"card", "before", "left", "right", "one", "other"}


@cache
def template() -> Catalog:
    """Every message in the source, in the order of the files."""
    catalog = Catalog(project="Summit Solitaire")
    keywords = {**DEFAULT_KEYWORDS, "later": None}
    for pattern in SOURCES:
        for path, source in sorted(files.read(files.PROJECT, pattern).items()):
            found = extract("python", BytesIO(source), keywords, ["Translators:"], None, True)
            for _line, message, comments, context in found:
                catalog.add(message, None, [(path, 0)], auto_comments=comments, context=context)
    return catalog


def faults(catalog: Catalog, wanted: Catalog) -> Iterator[str]:
    """Everything that keeps a language from being complete and sound."""
    ours = {key_of(message): message for message in catalog if message.id}
    source = {key_of(message): message for message in wanted if message.id}
    ranks = [set(forms_of(forms_in(ours[rank])[0])) for rank in RANK_NAMES if rank in ours]
    forms = set.intersection(*ranks) if ranks else set()
    for key in ours.keys() - source.keys():
        yield f"stale: {key!r}"
    for key, original in source.items():
        message = ours.get(key)
        if not message or not all(forms_in(message)):
            yield f"missing: {key!r}"
        elif message.fuzzy or english_of(message) != english_of(original):
            yield f"stale: {key!r}"
        elif message.pluralizable and len(forms_in(message)) != catalog.num_plurals:
            yield f"needs {catalog.num_plurals} plural forms: {key!r}"
        else:
            yield from (f"{fault}: {key!r}" for fault in _field_faults(message, forms))


def english_of(message: Message) -> list[str]:
    return [message.id] if isinstance(message.id, str) else list(message.id)


def _fields(text: str) -> list[tuple[str, str]]:
    parts = Formatter().parse(text)
    return [(name, form or "") for _text, name, form, _conversion in parts if name is not None]


def _field_faults(message: Message, forms: set[str]) -> Iterator[str]:
    wanted = {name for english in english_of(message) for name, _form in _fields(english)}
    for text in forms_in(message):
        try:
            fields = _fields(text)
        except ValueError:
            yield "unmatched brace"
            continue
        if (names := {name for name, _form in fields}) != wanted:
            yield f"has the fields {sorted(names)}, not {sorted(wanted)}"
        for name, form in fields:
            if form and (name not in NOUNS or form.lower() not in forms):
                yield f"{{{name}}} has no form called {form}"


def save(tag: str, catalog: Catalog) -> None:
    text = BytesIO()
    write_po(text, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    # These would only make every update a change, and a conflict.
    lines = re.sub(rb'"(POT-Creation|PO-Revision)-Date: .*\n', b"", text.getvalue())
    files.write(files.PROJECT / languages.FOLDER, {f"{tag.replace('-', '_')}.po": lines})


def blank(tag: str) -> Catalog:
    catalog = Catalog(tag.replace("-", "_"), project="Summit Solitaire", fuzzy=False)
    assert catalog.locale
    catalog.header_comment = f"# Summit Solitaire in {catalog.locale.english_name}.\n#"
    return catalog


def main(new: list[str]) -> int:
    wanted = template()
    catalogs = {tag.replace("_", "-"): blank(tag) for tag in new} | languages.read()
    left = []
    for tag, catalog in catalogs.items():
        catalog.update(wanted)
        save(tag, catalog)
        left += [f"{tag}: {fault}" for fault in faults(catalog, wanted)]
    print("\n".join(left) or "Every language is complete.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
