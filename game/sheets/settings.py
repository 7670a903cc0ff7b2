"""Settings, and the player's name."""

from collections.abc import Mapping

from ..core.names import MAX_NAME
from ..core.settings import TIMER_SECONDS, Settings
from ..core.words import _, ngettext, pgettext
from ..games.catalogue import GAMES
from ..games.game import Game
from ..journal.journal import Journal
from ..ui.actions import Choose, Do
from ..ui.blocks import Block, Button, Choice, Field, Heading, Item, Menu, Sheet, Switch, Text
from ..ui.events import Installation, Viewport
from ..ui.zones import big_cards
from . import language, wording


def is_on(switch: str, chosen: Settings, viewport: Viewport) -> bool:
    return big_cards(chosen, viewport) if switch == "big_cards" else getattr(chosen, switch)


def options(game: Game, chosen: Settings, viewport: Viewport) -> list[Block]:
    """The options that the original game had, which are in its menu as well as in Settings."""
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
            _choice(chosen, "speed", _("Timer speed"), speeds)._replace(
                enabled=chosen.timer, quiet=True
            )
        )
    if "big_cards" in game.options:
        shown = chosen._replace(big_cards=big_cards(chosen, viewport))
        blocks.append(
            _switch(shown, "big_cards", _("Big Cards"), _("Upright, the rows become columns"))
        )
    return blocks


def _of_game(game: Game, chosen: Settings, viewport: Viewport) -> list[Block]:
    """The settings that only this game takes, under its name."""
    blocks = options(game, chosen, viewport)
    blocks += (_switch(chosen, mark.setting, _(mark.label)) for mark in game.marks)
    if len(game.boards) > 1:
        aims = {board.aim: _(board.title) for board in game.boards}
        blocks.append(_choice(chosen, "aim", _("Hints aim for"), aims))
    return [Heading(_(game.title)), *blocks] if blocks else []


def settings(
    journal: Journal, viewport: Viewport, installation: Installation, in_browser: bool
) -> Sheet:
    chosen = journal.settings
    themes = {"system": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    blocks: list[Block] = [
        Menu((language.item(), Item(_("Your name"), Do.NAME, "name", chosen.name))),
        Heading(_("Look and feel")),
        _choice(chosen, "theme", _("Theme"), themes)._replace(quiet=True),
        _switch(chosen, "felt", _("Plain table"), _("Green felt in place of the landscapes")),
        _switch(chosen, "mark_moves", _("Show what can be played")),
        _switch(chosen, "large_index", _("Large print on cards")),
        _switch(chosen, "four_colour", _("Four-colour suits")),
        _switch(chosen, "left_handed", _("Left-handed")),
        _switch(chosen, "reduced_motion", _("Reduce motion")),
        _switch(chosen, "sound", _("Sound")),
    ]
    if in_browser:
        blocks.append(_switch(chosen, "haptics", _("Vibration")))
    for game in GAMES.values():
        blocks += _of_game(game, chosen, viewport)
    blocks += Heading(_("Your games")), *wording.storage(journal)
    if journal.store.found_damage:
        blocks.append(Text(wording.damaged(), "error"))
    items = [
        Item(_("Export"), Do.EXPORT, "export", _("Games, scores and settings, as one file")),
        Item(_("Import"), Do.IMPORT, "import", _("Adds a file's games to what is here")),
    ]
    if installation.install:
        items.append(Item(_("Install"), Do.INSTALL, "install", _("Keep it on your home screen")))
    offline = _("Ready offline") if installation.offline else ""
    blocks += Menu(tuple(items)), Menu((Item(_("About"), Do.ABOUT, "about", offline),))
    return Sheet("settings", _("Settings"), tuple(blocks), (wording.done(),))


def name(current: str) -> Sheet:
    label = _("Your name, in up to {count} characters").format(count=MAX_NAME)
    buttons = (Button(_("Save"), Do.SAVE, "primary"),)
    return Sheet("name", _("Your name"), (Field("name", label, current),), buttons)


def _switch(chosen: Settings, setting: str, label: str, detail: str = "") -> Switch:
    return Switch(label, Choose(setting), getattr(chosen, setting), detail)


def _choice(chosen: Settings, setting: str, label: str, labels: Mapping[str, str]) -> Choice:
    buttons = tuple(Button(text, Choose(setting, value)) for value, text in labels.items())
    value = getattr(chosen, setting)
    return Choice(label, buttons, list(labels).index(value) if value in labels else 0)
