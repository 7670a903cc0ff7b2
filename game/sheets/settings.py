"""Settings, the player's name, and what an import did."""

from collections.abc import Mapping

from ..core.formats import written_number
from ..core.names import MAX_NAME
from ..core.settings import TIMER_SECONDS, Settings
from ..core.words import _, ngettext, pgettext, sentences
from ..games.catalogue import GAMES
from ..games.game import Game
from ..journal.journal import Journal
from ..journal.transfer import Added
from ..ui.actions import Choose, Do
from ..ui.blocks import Block, Button, Choice, Field, Heading, Item, Menu, Sheet, Switch, Text
from ..ui.events import Viewport
from ..ui.zones import big_cards
from . import language, wording


def is_on(switch: str, chosen: Settings, viewport: Viewport) -> bool:
    return big_cards(chosen, viewport) if switch == "big_cards" else getattr(chosen, switch)


def options(game: Game, chosen: Settings, viewport: Viewport) -> list[Block]:
    """The optional settings that this game takes."""
    blocks: list[Block] = []
    if "timer" in game.options:
        seconds = TIMER_SECONDS[chosen.speed]
        pace = ngettext(
            "Draws for you every {count} second", "Draws for you every {count} seconds", seconds
        )
        speeds = {
            "slow": pgettext("speed", "Slow"),
            "medium": pgettext("speed", "Medium"),
            "fast": pgettext("speed", "Fast"),
        }
        blocks.append(_switch(chosen, "timer", _("Timer"), pace.format(count=seconds)))
        blocks.append(
            _choice(chosen, "speed", _("Timer speed"), speeds)._replace(enabled=chosen.timer)
        )
    if "big_cards" in game.options:
        shown = chosen._replace(big_cards=big_cards(chosen, viewport))
        blocks.append(
            _switch(shown, "big_cards", _("Big Cards"), _("Upright, the rows become columns"))
        )
    return blocks


def settings(journal: Journal, game: Game, viewport: Viewport, in_browser: bool) -> Sheet:
    chosen = journal.settings
    own = options(game, chosen, viewport)
    if len(game.boards) > 1:
        aims = {board.aim: _(board.title) for board in game.boards}
        own.append(_choice(chosen, "aim", _("What hints and the Demo aim at"), aims))
    themes = {"system": _("System"), "light": _("Light"), "dark": _("Dark")}
    blocks: list[Block] = [Menu((language.item(),))]
    if own:
        blocks += Heading(_(game.title)), *own
    blocks += [
        Heading(_("Look and feel")),
        _choice(chosen, "theme", _("Theme"), themes),
        _switch(chosen, "large_index", _("Large-index cards")),
        _switch(chosen, "four_colour", _("Four-colour suits")),
        _switch(chosen, "left_handed", _("Left-handed"), _("The stock and toolbar change sides")),
        _switch(
            chosen, "reduced_motion", _("Reduce motion"), _("Also follows your device's setting")
        ),
        _switch(chosen, "sound", _("Sound")),
    ]
    if in_browser:
        blocks.append(_switch(chosen, "haptics", _("Haptics"), _("Where the device has them")))
    marks = [mark for each in GAMES.values() for mark in each.marks]
    blocks += [
        Heading(_("Marks")),
        _switch(chosen, "mark_moves", _("Playable cards and slots")),
        *(_switch(chosen, mark.setting, _(mark.label), _(mark.detail)) for mark in marks),
        Heading(_("Your data")),
    ]
    if not journal.saving:
        blocks.append(Text(wording.unsaved(), "error"))
    if journal.pages.found_damage:
        blocks.append(Text(wording.damaged(), "error"))
    items = (
        Item(_("Your name"), Do.NAME, "name", chosen.name),
        Item(_("Export"), Do.EXPORT, "export", _("Games, scores and settings, as one file")),
        Item(_("Import"), Do.IMPORT, "import", _("Adds a file's games to what is here")),
    )
    return Sheet("settings", _("Settings"), (*blocks, Menu(items)), (wording.done(),), Do.BACK)


def name(current: str) -> Sheet:
    label = _("Your name, in up to {count} characters").format(count=MAX_NAME)
    buttons = (Button(_("Save"), Do.SAVE, "primary"),)
    return Sheet("name", _("Your name"), (Field("name", label, current),), buttons)


def imported(added: Added, saving: bool) -> Sheet:
    counts = (
        (
            ngettext(
                "Added {count} finished game.", "Added {count} finished games.", added.finished
            ),
            added.finished,
        ),
        (
            ngettext(
                "Added {count} unfinished game.",
                "Added {count} unfinished games.",
                added.unfinished,
            ),
            added.unfinished,
        ),
        (
            ngettext(
                "Brought {count} game up to date.",
                "Brought {count} games up to date.",
                added.updated,
            ),
            added.updated,
        ),
        (
            ngettext(
                "Took {count} setting that was not set here.",
                "Took {count} settings that were not set here.",
                added.settings,
            ),
            added.settings,
        ),
    )
    told = [Text(text.format(count=written_number(count))) for text, count in counts if count > 0]
    blocks = told or [Text(_("The file has no game that is not here already."))]
    if added.damaged:
        fault = _("Part of the file is damaged or cut off. Any games in that part are left out.")
        blocks.append(Text(fault, "error"))
    if not saving:
        blocks.append(Text(wording.unsaved(), "error"))
    return Sheet("imported", _("Imported"), tuple(blocks), (wording.ok(),))


def not_imported(cause: str) -> Sheet:
    text = sentences(_("That file cannot be imported."), cause, _("Nothing was changed."))
    return Sheet("message", _("Not imported"), (Text(text),), (wording.ok(),))


def _switch(chosen: Settings, setting: str, label: str, detail: str = "") -> Switch:
    return Switch(label, Choose(setting), getattr(chosen, setting), detail)


def _choice(chosen: Settings, setting: str, label: str, labels: Mapping[str, str]) -> Choice:
    buttons = tuple(Button(text, Choose(setting, value)) for value, text in labels.items())
    value = getattr(chosen, setting)
    return Choice(label, buttons, list(labels).index(value) if value in labels else 0)
