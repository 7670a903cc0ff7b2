"""Actions that put another game on the table."""

from datetime import date

from ...core.cards import InputError, read_deal_number
from ...core.session import Session
from ...games.catalogue import GAMES
from ...sheets import games, menus
from ...ui.events import Link
from ..links import read_address
from ..playing import resume, sit_down
from ..stage import Stage
from .base import Actions, Request, complain

ACTIONS = Actions()


def follow(stage: Stage, link: Link) -> None:
    """Open an address. One that cannot be read leaves the game as it is."""
    try:
        named, number = read_address(link.address)
    except InputError as error:
        if not stage.seated:
            resume(stage, stage.game)
        complain(stage, "That link does not work", error)
        return
    shelf = stage.keeper.shelf(named or stage.game)
    shelf.current.refresh()
    stage.sheet = None
    if number and (found := shelf.find(number)):
        sit_down(stage, shelf.game, found)
    elif number and not (link.revisit and shelf.current.value):
        sit_down(stage, shelf.game, shelf.numbered_deal(number))
    else:
        resume(stage, shelf.game)


def _start(stage: Stage, session: Session) -> None:
    sit_down(stage, stage.game, session)
    stage.signal("shuffle")


@ACTIONS.add
def deal(stage: Stage, request: Request) -> None:
    stage.keeper.choose(kind=request.argument)
    again(stage, request)


@ACTIONS.add
def again(stage: Stage, _: Request) -> None:
    _start(stage, stage.shelf.fresh_deal(stage.settings.kind))


@ACTIONS.add
def replay(stage: Stage, request: Request) -> None:
    session = stage.session
    if session.in_progress and request.argument != "sure":
        stage.sheet = lambda: menus.confirm_replay(session)
    else:
        _start(stage, Session.begin(stage.game.original, session.deal, session.kind, session.day))


@ACTIONS.add
def go(stage: Stage, request: Request) -> None:
    try:
        number = read_deal_number(request.argument or request.fields["deal"])
    except InputError as error:
        sheet = games.by_number(stage.game, stage.session, str(error))
        stage.sheet = lambda: sheet
    else:
        follow(stage, Link(f"{stage.game.id}/{number}"))


@ACTIONS.add
def day(stage: Stage, request: Request) -> None:
    name, _, written = request.argument.partition(":")
    shelf = stage.keeper.shelf(GAMES[name])
    daily = shelf.daily_deal(date.fromisoformat(written))
    found = shelf.find(daily.deal)
    sit_down(stage, shelf.game, found if found and found.day == daily.day else daily)


@ACTIONS.add
def return_(stage: Stage, _: Request) -> None:
    stage.shelf.left.refresh()
    if left := stage.shelf.left.value:
        sit_down(stage, stage.game, left)


@ACTIONS.add
def game(stage: Stage, request: Request) -> None:
    resume(stage, GAMES[request.argument])
