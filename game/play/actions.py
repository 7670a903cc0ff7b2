"""What each button, menu item and link does. An action is "name" or "name:argument"."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from ..address import read_address
from ..cards import InputError, read_deal_number
from ..catalogue import GAMES
from ..events import Link
from ..names import read_name
from ..session import Session
from ..sheets import games, menus, results, scores
from ..storage import transfer
from ..storage.documents import MAX_BYTES
from .demo import Demo
from .lesson import Lesson
from .playing import Playing, resume, show_result, sit_down
from .stage import Stage


class Request(NamedTuple):
    argument: str
    fields: dict[str, str]


Action = Callable[[Stage, Request], None]

ACTIONS: dict[str, Action] = {}
ASSISTS = {"undo", "hint", "verdict", "demo", "play_on"}


def perform(stage: Stage, action: str, fields: dict[str, str] | None = None) -> None:
    """The open sheet closes, unless the action shows one again."""
    name, _, argument = action.partition(":")
    stage.sheet = None
    if fields and "name" in fields and not _keep_name(stage, fields["name"], name):
        return
    if stage.mode.command(name, argument) or name not in ACTIONS:
        return
    if name in ASSISTS and not _applies(stage, name):
        return
    if name in ASSISTS and not stage.settings.warned:
        stage.sheet = lambda: menus.assist_warning(name)
        return
    ACTIONS[name](stage, Request(argument, fields or {}))


def follow(stage: Stage, link: Link) -> None:
    """Open an address. One that cannot be read changes nothing."""
    try:
        game, deal = read_address(link.address)
    except InputError as error:
        resume(stage, stage.game)
        _complain(stage, "That link does not work", error)
        return
    game = game or stage.game
    shelf = stage.keeper.shelf(game)
    shelf.current.refresh()
    stage.sheet = None
    if deal and (found := shelf.find(deal)):
        sit_down(stage, game, found)
    elif deal and not (link.revisit and shelf.current.value):
        displaced = shelf.current.value
        sit_down(stage, game, shelf.numbered_deal(deal))
        if displaced and displaced.in_progress:
            stage.say(f"Your game of deal {displaced.deal} is kept in the Menu.")
    else:
        resume(stage, game)


def take_in(stage: Stage, data: bytes) -> None:
    """Import a file."""
    stage.save_time()
    try:
        added = transfer.merge(stage.keeper, data)
    except InputError as error:
        _complain(stage, "Not imported", error)
        return
    resume(stage, stage.game)
    stage.sheet = lambda: menus.imported(added, stage.keeper.notices)


def _complain(stage: Stage, title: str, error: InputError) -> None:
    sheet = menus.message(title, str(error))
    stage.sheet = lambda: sheet


def _keep_name(stage: Stage, typed: str, action: str) -> bool:
    try:
        name = read_name(typed)
    except InputError as error:
        if action == "dismiss":
            return True
        show_result(stage, str(error))
        return False
    stage.shelf.name_high(stage.session, name)
    stage.keeper.choose(name=name)
    return True


def _applies(stage: Stage, assist: str) -> bool:
    if assist == "undo":
        return stage.session.can_undo
    return assist == "play_on" or not stage.session.finished


def _playing(stage: Stage) -> Playing:
    """Give the table back to the player, if they do not have it."""
    if not isinstance(stage.mode, Playing):
        stage.mode.command("stop", "")
    assert isinstance(stage.mode, Playing)
    return stage.mode


def _action(function: Action) -> Action:
    ACTIONS[function.__name__.strip("_")] = function
    return function


# Play


@_action
def _undo(stage: Stage, _: Request) -> None:
    _playing(stage).seek(stage.session.cursor - 1)


@_action
def _redo(stage: Stage, _: Request) -> None:
    if stage.session.can_redo:
        _playing(stage).seek(stage.session.cursor + 1)


@_action
def _accept(stage: Stage, request: Request) -> None:
    stage.keeper.choose(warned=True)
    perform(stage, request.argument)


@_action
def _hint(stage: Stage, _: Request) -> None:
    _playing(stage).hint()


@_action
def _verdict(stage: Stage, _: Request) -> None:
    _playing(stage).verdict()


@_action
def _show(stage: Stage, _: Request) -> None:
    stage.mode = Demo(stage, _playing(stage).winning_line)


@_action
def _demo(stage: Stage, _: Request) -> None:
    _playing(stage)
    stage.mode = Demo(stage)


@_action
def _lesson(stage: Stage, _: Request) -> None:
    stage.mode = Lesson(stage)


@_action
def _review(stage: Stage, _: Request) -> None:
    from .review import Review

    stage.mode = Review(stage)


@_action
def _play_on(stage: Stage, _: Request) -> None:
    stage.mode.command("take_over", "")


# Deals


def _start(stage: Stage, session: Session) -> None:
    sit_down(stage, stage.game, session)
    stage.signal("shuffle")


@_action
def _deal(stage: Stage, request: Request) -> None:
    stage.keeper.choose(kind=request.argument)
    _again(stage, request)


@_action
def _again(stage: Stage, _: Request) -> None:
    _start(stage, stage.shelf.fresh_deal(stage.settings.kind))


@_action
def _replay(stage: Stage, request: Request) -> None:
    session = stage.session
    if session.in_progress and request.argument != "sure":
        stage.sheet = lambda: menus.confirm_replay(session)
    else:
        _start(stage, Session.begin(stage.game.rules, session.deal, session.kind, session.day))


@_action
def _go(stage: Stage, request: Request) -> None:
    try:
        deal = read_deal_number(request.argument or request.fields["deal"])
    except InputError as error:
        sheet = games.by_number(stage.game, stage.session, str(error))
        stage.sheet = lambda: sheet
    else:
        follow(stage, Link(f"{stage.game.name}/{deal}"))


@_action
def _day(stage: Stage, request: Request) -> None:
    name, _, day = request.argument.partition(":")
    shelf = stage.keeper.shelf(GAMES[name])
    daily = shelf.daily_deal(date.fromisoformat(day))
    found = shelf.find(daily.deal)
    sit_down(stage, shelf.game, found if found and found.day == day else daily)


@_action
def _return(stage: Stage, _: Request) -> None:
    if left := stage.shelf.left.value:
        sit_down(stage, stage.game, left)


@_action
def _game(stage: Stage, request: Request) -> None:
    resume(stage, GAMES[request.argument])


# Sheets


@_action
def _menu(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: menus.menu(stage.shelf, stage.session, stage.settings, stage.installation)


@_action
def _games(stage: Stage, _: Request) -> None:
    shelves = [stage.keeper.shelf(game) for game in GAMES.values()]
    stage.sheet = lambda: games.chooser(shelves, stage.game, date.today())


@_action
def _new(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: games.new_game(stage.game, stage.session, stage.settings, date.today())


@_action
def _number(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: games.by_number(stage.game, stage.session)


@_action
def _calendar(stage: Stage, request: Request) -> None:
    month = date.fromisoformat(request.argument) if request.argument else date.today()
    stage.sheet = lambda: games.calendar(stage.shelf, month, date.today())


@_action
def _help(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: menus.rules(stage.game)


@_action
def _waste(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: menus.waste(stage.game.table.waste(stage.mode.state))


@_action
def _about(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: menus.about(in_browser=not stage.host.can_quit)


@_action
def _result(stage: Stage, _: Request) -> None:
    stage.mode.alarm = None
    show_result(stage)


@_action
def _scores(stage: Stage, request: Request) -> None:
    stage.sheet = lambda: scores.highs(
        stage.shelf, request.argument or stage.session.kind, stage.session
    )


@_action
def _statistics(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: scores.statistics(stage.shelf)


@_action
def _reset(stage: Stage, request: Request) -> None:
    if request.argument != "sure":
        stage.sheet = lambda: scores.confirm_reset(stage.game)
        return
    stage.shelf.records.change(lambda records: records.without_highs())
    stage.keeper.choose(name="")
    stage.say(f"{stage.game.title}'s high scores are reset.")


@_action
def _settings(stage: Stage, _: Request) -> None:
    stage.sheet = lambda: menus.settings(stage.game, stage.settings, stage.keeper.notices)


@_action
def _set(stage: Stage, request: Request) -> None:
    """The argument is the sheet to show again, the setting, and its value unless it is a switch."""
    sheet, name, *value = request.argument.split(":")
    stage.keeper.choose(**{name: value[0] if value else not getattr(stage.settings, name)})
    if isinstance(stage.mode, Playing) and not stage.session.finished:
        stage.mode.wind_timer()
    perform(stage, sheet)


# The world outside


@_action
def _share(stage: Stage, _: Request) -> None:
    stage.host.share(results.share_line(stage.game, stage.session), stage.address)


@_action
def _export(stage: Stage, _: Request) -> None:
    stage.save_time()
    stage.host.save_file(f"summit-solitaire-{date.today()}.json", transfer.export(stage.keeper))


@_action
def _import(stage: Stage, _: Request) -> None:
    stage.host.choose_file(MAX_BYTES)


@_action
def _install(stage: Stage, _: Request) -> None:
    if stage.installation.install == "prompt":
        stage.host.install()
    else:
        stage.sheet = menus.install_by_hand


@_action
def _update(stage: Stage, _: Request) -> None:
    stage.save_time()
    stage.host.update()


@_action
def _quit(stage: Stage, request: Request) -> None:
    stage.save_time()
    if stage.host.can_quit:
        stage.running = False
    else:
        _games(stage, request)
