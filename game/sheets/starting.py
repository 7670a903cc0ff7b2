"""Choosing what to play next in one game: its rules, and a kind of deal or a number."""

from collections.abc import Callable

from ..core.cards import LAST_DEAL
from ..core.formats import written_number
from ..core.ruleset import Ruleset
from ..core.words import _
from ..games import deals
from ..games.catalogue import GAMES, PRESETS
from ..games.game import Game
from ..journal.journal import Journal
from ..ui.actions import Action, Do, Rules, Start
from ..ui.blocks import Block, Button, Choice, Field, Item, Menu, Sheet, Text
from . import wording

_ICONS = {"easy": "easy", "medium": "medium", "hard": "hard", "random": "shuffle"}


def rules_choice(chosen: Ruleset, action: Callable[[str], Action]) -> Choice:
    presets = GAMES[chosen.game].presets
    options = tuple(Button(_(preset.title), action(preset.rules.key)) for preset in presets)
    return Choice(_("Rules"), options, presets.index(PRESETS[chosen.key]), quiet=True)


def new_game(journal: Journal, game: Game, in_progress: bool) -> Sheet:
    rules, chosen = journal.preferences.chosen_rules(game), journal.preferences.chosen_kind(game)
    preset = PRESETS[rules.key]
    details = {grade: deals.description(rules, grade) for grade in deals.GRADES}
    details["random"] = _(preset.odds)
    kinds = (
        Item(wording.kind(kind), Start(rules.key, kind), _ICONS[kind], detail)
        for kind, detail in details.items()
    )
    blocks: list[Block] = [
        Text(_(game.tagline)),
        rules_choice(rules, Rules),
        Text(_(preset.differs), "note"),
        Menu(tuple(kinds)),
        Menu((Item(_("Play a deal by number"), Do.NUMBER, "number"),)),
    ]
    if in_progress and journal.saving:
        blocks.append(Text(_("Your game in progress will wait in History."), "note"))
    label = {
        "easy": _("New Easy game"),
        "medium": _("New Medium game"),
        "hard": _("New Hard game"),
        "random": _("New Random game"),
    }[chosen]
    buttons = (Button(label, Start(rules.key, chosen), "primary"),)
    return Sheet(
        "new", wording.facts(_(game.title), _("New game")), tuple(blocks), buttons, picture=game.id
    )


def by_number(rules: Ruleset) -> Sheet:
    label = _("Deal number, from 1 to {last}").format(last=written_number(LAST_DEAL))
    blocks = (
        Field("deal", label, numeric=True),
        Text(_("A number means the same cards on every device."), "note"),
    )
    buttons = wording.cancel(), Button(_("Play"), Do.GO, "primary")
    return Sheet("number", wording.rules(rules), blocks, buttons)
