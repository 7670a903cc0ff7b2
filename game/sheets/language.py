"""The sheet for choosing a language. It must be usable by someone who cannot read the
current one."""

from collections.abc import Mapping

from ..core import words
from ..core.settings import SYSTEM
from ..core.words import _
from ..ui.actions import Choose, Do
from ..ui.blocks import Block, Button, Item, Menu, Sheet, Text
from . import wording


def item() -> Item:
    """The menu item that opens the sheet. Its globe can be recognised in any language."""
    # Translators: Not a translation, but your language's name for itself.
    return Item(_("Language"), Do.LANGUAGE, "language", _("English"))


def unreachable() -> str:
    return _("The language could not be downloaded. Check your connection.")


def languages(names: Mapping[str, str], of_device: str, setting: str, failed: bool) -> Sheet:
    chosen = setting if setting in names else SYSTEM
    if failed and chosen != SYSTEM:
        chosen = words.language()

    def row(value: str, label: str, detail: str = "", language: str = "") -> Item:
        icon = "check" if value == chosen else "language"
        action = Choose("language", value)
        return Item(label, action, icon, detail, language=language, current=value == chosen)

    system = row(SYSTEM, _("Same as this device"), names[of_device])
    each = (row(tag, name, language=tag) for tag, name in names.items())
    blocks: list[Block] = [Text(unreachable(), "error")] if failed else []
    blocks += Menu((system,)), Menu(tuple(each)), Text(wording.model_made(), "note")
    return Sheet("language", _("Language"), tuple(blocks), (Button(_("Done"), Do.BACK, "primary"),))
