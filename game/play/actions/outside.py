"""Actions that reach beyond the game: files, sharing, installing and quitting."""

from datetime import date

from ...core.cards import InputError
from ...sheets import menus, results
from ...storage import transfer
from ...storage.documents import MAX_BYTES
from ..playing import resume
from ..stage import Stage
from . import sheets
from .base import Actions, Request, complain

ACTIONS = Actions()


def take_in(stage: Stage, data: bytes) -> None:
    """Import the file that the player chose."""
    try:
        merged = transfer.merge(stage.keeper, data)
    except InputError as error:
        complain(stage, "Not imported", error)
        return
    resume(stage, stage.game)
    stage.sheet = lambda: menus.imported(merged, stage.keeper.notices)


@ACTIONS.add
def import_(stage: Stage, _: Request) -> None:
    stage.host.choose_file(MAX_BYTES)


@ACTIONS.add
def export(stage: Stage, _: Request) -> None:
    stage.save_time()
    stage.host.save_file(f"summit-solitaire-{date.today()}.json", transfer.export(stage.keeper))


@ACTIONS.add
def share(stage: Stage, _: Request) -> None:
    stage.host.share(results.share_line(stage.game, stage.session), stage.address)


@ACTIONS.add
def install(stage: Stage, _: Request) -> None:
    if stage.installation.install == "prompt":
        stage.host.install()
    else:
        stage.sheet = menus.install_by_hand


@ACTIONS.add
def update(stage: Stage, _: Request) -> None:
    stage.save_time()
    stage.host.update()


@ACTIONS.add
def quit_(stage: Stage, request: Request) -> None:
    stage.save_time()
    if stage.host.in_browser:
        sheets.games_(stage, request)
    else:
        stage.running = False
