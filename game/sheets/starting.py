"""Choosing what to play next in one game: its rules, and a kind of deal or a number."""

from collections.abc import Callable
from datetime import date

from ..core.attempt import Attempt
from ..core.cards import LAST_DEAL
from ..core.formats import written_number
from ..core.ruleset import Ruleset
from ..core.words import _
from ..games import deals
from ..games.catalogue import GAMES, PRESETS
from ..journal.journal import Journal
from ..ui.actions import Action, Do, Rules, Start
from ..ui.blocks import Block, Button, Choice, Field, Item, Menu, Sheet, Text
from . import wording


def rules_choice(chosen: Ruleset, action: Callable[[str], Action] = Rules) -> list[Block]:
    """The choice between a game's sets of rules, if it has more than one."""
    presets = GAMES[chosen.game].presets
    if len(presets) == 1:
        return []
    options = tuple(Button(_(preset.title), action(preset.rules.key)) for preset in presets)
    return [Choice(_("Rules"), options, presets.index(PRESETS[chosen.key]), quiet=True)]


def rules_on_offer(chosen: Ruleset) -> list[Block]:
    """The choice, if the game has one, and a line that says what differs."""
    choice = rules_choice(chosen)
    return [*choice, Text(_(PRESETS[chosen.key].differs), "note")] if choice else []


def new_game(journal: Journal, attempt: Attempt) -> Sheet:
    game = GAMES[attempt.rules.game]
    rules, chosen = journal.chosen_rules(game), journal.chosen_kind(game)
    kinds = [
        Item(wording.kind(grade), Start(rules.key, grade), "new", deals.description(rules, grade))
        for grade in deals.GRADES
    ]
    odds = _(PRESETS[rules.key].odds)
    kinds.append(Item(wording.kind("random"), Start(rules.key, "random"), "shuffle", odds))
    others = (
        Item(_("Today's deal"), Start(game.original.key, day=date.today()), "calendar"),
        Item(_("Play a deal by number"), Do.NUMBER, "number"),
        Item(_("Replay this deal"), Do.REPLAY, "replay"),
    )
    blocks = [*rules_on_offer(rules), Menu(tuple(kinds)), Menu(others)]
    if attempt.in_progress and journal.saving:
        blocks.append(Text(_("Your game in progress will wait in History."), "note"))
    label = {
        "easy": _("New Easy game"),
        "medium": _("New Medium game"),
        "hard": _("New Hard game"),
        "random": _("New Random game"),
    }[chosen]
    buttons = (Button(label, Start(rules.key, chosen), "primary"),)
    return Sheet("new", _("New game"), tuple(blocks), buttons)


def by_number(rules: Ruleset) -> Sheet:
    label = _("Deal number, from 1 to {last}").format(last=written_number(LAST_DEAL))
    blocks = (
        Field("deal", label, numeric=True),
        Text(_("A number means the same cards on every device."), "note"),
    )
    buttons = wording.cancel(), Button(_("Play"), Do.GO, "primary")
    return Sheet("number", wording.rules(rules), blocks, buttons, back=Do.NEW)
