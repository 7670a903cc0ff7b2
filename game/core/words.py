"""Text for players. Each message is a whole sentence or label with named fields, looked up when it
is shown, so that a translation may put its parts in any order. No logic depends on the result.

The only word that is ever put into a sentence from outside is a name, and a card's name has to
bend to its sentence: Russian declines it, and Italian fuses its article with a preposition. So a
card's name is a `Noun`. Its translation lists whatever forms the language needs, and each sentence
asks for one by name, as in "{card:acc}".
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, reduce
from typing import NamedTuple

ENGLISH = "en"
CONTEXT = "\x04"  # between a context and its message, as in gettext


class Translation(NamedTuple):
    language: str  # its tag, such as "pt-BR"
    texts: Mapping[str, Sequence[str]]  # keyed by the English; a message with a count has several
    plural: Callable[[int], int]  # the index of the plural form that goes with a count

    @classmethod
    def of(cls, language: str, texts: Mapping[str, Sequence[str]], plural: str) -> "Translation":
        """`plural` is the expression in the Plural-Forms header of a .po file."""
        from gettext import c2py  # imported late, since English does not need gettext

        return cls(language, texts, c2py(plural))


SOURCE = Translation(ENGLISH, {}, lambda count: 0 if count == 1 else 1)
_in_use = [SOURCE]


def speak(translation: Translation) -> None:
    _in_use[0] = translation


def language() -> str:
    """The tag of the current language. Any cache of translated text must be keyed by it."""
    return _in_use[0].language


def _(message: str) -> str:
    return _in_use[0].texts.get(message, (message,))[0]


def ngettext(one: str, many: str, count: int) -> str:
    translation = _in_use[0]
    if one in translation.texts:
        return translation.texts[one][translation.plural(count)]
    return (one, many)[SOURCE.plural(count)]


def pgettext(context: str, message: str) -> str:
    """Translate a short label whose `context` tells it apart from others with the same English."""
    return _in_use[0].texts.get(context + CONTEXT + message, (message,))[0]


def later(message: str) -> str:
    """Marks a message in a constant for translators. Pass it to `_` when it is shown."""
    return message


def sentences(*whole: str) -> str:
    """Join whole sentences, leaving out empty ones."""
    # Translators: Two whole sentences. Leave the space out if your script has none there.
    both = _("{sentence} {next}")
    given = [sentence for sentence in whole if sentence] or [""]
    return reduce(lambda text, more: both.format(sentence=text, next=more), given)


class Noun(str):
    """A name in its plain form. "{:acc}" formats it in another, and "{:Acc}" adds a capital."""

    forms: Mapping[str, str]

    def __format__(self, form: str) -> str:
        text = self.forms.get(form.lower(), str(self))
        return text[0].upper() + text[1:] if form.istitle() else text


def forms_of(translated: str) -> dict[str, str]:
    """Parse a translation such as "nom=дама; acc=даму". The first form is the plain one."""
    listed = (entry.rpartition("=") for entry in translated.split(";"))
    return {form.strip(): text.strip() for form, _equals, text in listed}


@cache
def noun(translated: str, within: str = "{rank}") -> Noun:
    """Build a Noun from a rank's translation, putting each form into the template `within`."""
    forms = {form: within.format(rank=text) for form, text in forms_of(translated).items()}
    name = Noun(next(iter(forms.values())))
    name.forms = forms
    return name
