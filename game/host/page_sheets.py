"""Converts a sheet to the JSON that web/page/sheet-types.js describes."""

from typing import Any

from ..core.cards import CARDS
from ..core.words import _
from ..ui.actions import Action
from ..ui.blocks import Example, Sheet


def plain(value: Any, actions: dict[str, Action]) -> Any:
    """Convert a sheet for JSON. Each block becomes an object that names its type. Each action
    becomes its name, and is recorded under that name in `actions`."""
    if isinstance(value, Action):
        actions[str(value)] = value
        return str(value)
    if hasattr(value, "_asdict"):
        fields = {name: plain(field, actions) for name, field in value._asdict().items()}
        return {"type": type(value).__name__, **fields, **_words_of(value)}
    return [plain(item, actions) for item in value] if isinstance(value, tuple) else value


def _words_of(block: object) -> dict[str, object]:
    """What a screen reader calls the parts of a block that are only pictures."""
    if isinstance(block, Sheet):
        return {"backLabel": _("Back"), "closeLabel": _("Close")}
    if isinstance(block, Example):
        names = {code: CARDS[code].name for row in block.rows for code in row if code in CARDS}
        return {"names": names | {"_": _("gap")}}
    return {}
