"""Actions that put another game on the table."""

from collections.abc import Callable
from datetime import date

from ...core.attempt import Attempt
from ...core.cards import read_deal_number
from ...games.catalogue import GAMES, RULESETS
from ...sheets import climb, home, results, starting
from ...ui import screens
from ...ui.actions import Do, Start
from .. import arriving, deal_choice
from ..links import is_link, read_link
from ..mode import Mode
from ..playing import Playing
from ..stack import HOME
from ..stage import Stage


def start(stage: Stage, action: Start) -> None:
    journal, rules = stage.journal, RULESETS[action.rules]
    if action.number:
        again = screens.Game(rules.key, action.number, action.kind, action.day)
        begin(stage, deal_choice.unplayed(again))
    elif action.day:
        begin(stage, deal_choice.daily(journal, rules, action.day))
    elif not action.kind and (waiting := home.left_on_table(journal, GAMES[rules.game])):
        stage.open(home.resumed(journal, waiting) or waiting)
    else:
        kind = action.kind or home.offered_kind(journal, rules)
        journal.preferences.choose_kind(GAMES[rules.game], kind)
        begin(stage, deal_choice.fresh(journal, rules, stage.dealt))


def begin(stage: Stage, attempt: Attempt) -> None:
    stage.open(screens.Game.of(attempt))
    if not attempt.moves:
        stage.attended = True
        stage.signal("shuffle")


def go_to_number(stage: Stage, mode: Mode | None, typed: str) -> None:
    """Open a typed deal number, or a link: links cannot open an iPhone's installed app.

    Raises InputError.
    """
    if is_link(typed):
        arriving.open_address(stage, read_link(typed))
    elif mode:
        rules = stage.journal.preferences.chosen_rules(mode.game)
        begin(stage, deal_choice.by_number(stage.journal, rules, read_deal_number(typed)))


def _next_game(mode: Mode) -> None:
    stage = mode.stage
    if above := results.next_grade(stage.journal, mode.attempt):
        stage.journal.preferences.choose_kind(mode.game, above)
    begin(stage, deal_choice.fresh(stage.journal, mode.attempt.rules, stage.dealt))


def _replay(mode: Mode) -> None:
    """Deal the same cards again. A game with no move is kept, with any help that it has had."""
    if isinstance(mode, Playing):
        game = mode.own_game
        begin(mode.stage, game.again() if game.moves or game.first else game)


def _climb(stage: Stage) -> None:
    today = date.today()
    if leg := climb.next_leg(stage.journal, today):
        start(stage, Start(leg.rules.key, day=today))
    else:
        stage.open(screens.Day(today))


def _new(mode: Mode) -> None:
    waits = isinstance(mode, Playing) and mode.own_game.in_progress
    mode.stage.show(lambda: starting.new_game(mode.stage.journal, mode.game, waits))


def _number(mode: Mode) -> None:
    preferences = mode.stage.journal.preferences
    mode.stage.show(lambda: starting.by_number(preferences.chosen_rules(mode.game)))


ANYWHERE: dict[Do, Callable[[Stage], object]] = {
    Do.GAMES: lambda stage: stage.go(HOME),
    Do.CLIMB: _climb,
}
AT_A_TABLE: dict[Do, Callable[[Mode], object]] = {
    Do.NEW: _new,
    Do.NUMBER: _number,
    Do.NEXT_GAME: _next_game,
    Do.REPLAY: _replay,
}
