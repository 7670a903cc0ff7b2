"""Players' names: any script, kept as typed."""

import unicodedata

from .cards import InputError
from .words import _

MAX_NAME = 24
_MAX_CODE_POINTS = 8 * MAX_NAME


def read_name(typed: str) -> str:
    name = typed.strip()
    kinds = [unicodedata.category(point) for point in name[: _MAX_CODE_POINTS + 1]]
    # Accents, vowel signs and joiners belong to the character before them.
    length = sum(kind[0] != "M" and kind != "Cf" for kind in kinds)
    if length > MAX_NAME or len(name) > _MAX_CODE_POINTS:
        fault = _("That name is too long: the limit is {limit} characters.")
        raise InputError(fault.format(limit=MAX_NAME))
    if "Cc" in kinds or "Cs" in kinds:
        raise InputError(_("A name cannot hold tabs, line breaks or other control characters."))
    return name
