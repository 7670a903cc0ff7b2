"""Actions that open a sheet, or change what one shows."""

from datetime import date

from ...core.records import Records
from ...games.catalogue import GAMES
from ...sheets import games, menus, scores
from ..playing import Playing, show_result
from ..stage import Stage
from .base import Actions, Request

ACTIONS = Actions()


@ACTIONS.add
def menu(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: menus.menu(stage.shelf, stage.session, stage.settings, stage.installation)


@ACTIONS.add
def games_(stage: Stage, _: Request) -> None:
    shelves = [stage.keeper.shelf(game) for game in GAMES.values()]
    stage.sheet = lambda: games.chooser(shelves, stage.game, date.today())


@ACTIONS.add
def new(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: games.new_game(stage.game, stage.session, stage.settings, date.today())


@ACTIONS.add
def number(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: games.by_number(stage.game, stage.session)


@ACTIONS.add
def calendar(stage: Stage, request: Request) -> None:
    month = date.fromisoformat(request.argument) if request.argument else date.today()
    stage.sheet = lambda: games.calendar(stage.shelf, month, date.today())


@ACTIONS.add
def help_(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: menus.rules(stage.game)


@ACTIONS.add
def waste(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: menus.waste(stage.game.table.waste(stage.mode.state))


@ACTIONS.add
def about(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: menus.about(stage.host.in_browser)


@ACTIONS.add
def result(stage: Stage, _: Request) -> None:
    stage.mode.alarm = None
    show_result(stage)


@ACTIONS.add
def scores_(stage: Stage, request: Request) -> None:
    kind = request.argument or stage.session.kind
    stage.sheet = lambda: scores.highs(stage.shelf, kind, stage.session)


@ACTIONS.add
def statistics(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: scores.statistics(stage.shelf, date.today())


@ACTIONS.add
def reset(stage: Stage, request: Request) -> None:
    if request.argument != "sure":
        stage.sheet = lambda: scores.confirm_reset(stage.game)
        return
    stage.shelf.records.change(Records.without_highs)
    stage.keeper.choose(name="")
    stage.say(f"{stage.game.title}'s high scores are reset.")


@ACTIONS.add
def settings(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: menus.settings(
        stage.game, stage.settings, stage.keeper.notices, stage.host.in_browser
    )


@ACTIONS.add
def set_(stage: Stage, request: Request) -> None:
    """The argument is the sheet to show again, the setting, and its value unless it is a switch."""
    sheet, name, *value = request.argument.split(":")
    stage.keeper.choose(**{name: value[0] if value else not getattr(stage.settings, name)})
    if isinstance(stage.mode, Playing) and not stage.session.finished:
        stage.mode.wind_timer()
    ACTIONS[sheet](stage, request)
