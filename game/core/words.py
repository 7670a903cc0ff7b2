"""Text for players. Each message is a whole sentence or label with named fields, looked up when it
is shown, so that a translation may put its parts in any order. No logic depends on the result.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """For a short label that could be translated in more than one way."""
    return _catalogue.pgettext(context, message)


def later(message: str) -> str:
    """Marks a message in a constant for translators. Pass it to `_` when it is shown."""
    return message
