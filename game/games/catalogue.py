"""The list of games. The rest of the program finds the games only through this module."""

from ..core.cards import InputError
from ..core.ruleset import Ruleset
from ..core.words import _
from . import montana, mountain, pyramid
from .game import Game

GAMES = {game.id: game for game in (mountain.GAME, montana.GAME, pyramid.GAME)}
PRESETS = {preset.rules.key: preset for game in GAMES.values() for preset in game.presets}
RULESETS = {key: preset.rules for key, preset in PRESETS.items()}


def read_game(typed: str) -> Game:
    if game := GAMES.get(typed.strip().lower()):
        return game
    fault = _("There is no game called “{name}”. The games are {games}.")
    raise InputError(fault.format(name=typed[:24], games=", ".join(GAMES)))


def read_rules(game: Game, typed: str) -> Ruleset:
    named = {preset.rules.id: preset.rules for preset in game.presets}
    if rules := named.get(typed.strip().lower()):
        return rules
    fault = _("{game} has no rules called “{name}”. Its rules are {rules}.")
    raise InputError(fault.format(game=_(game.title), name=typed[:24], rules=", ".join(named)))
