"""Export and import of everything, as one file."""

import json
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from ..core.cards import InputError
from ..core.records import Records
from ..core.session import Session, latest
from ..games.catalogue import GAMES
from ..games.game import Game
from . import documents, formats
from .documents import MAX_BYTES, VERSION, Damaged, Document
from .keeper import Keeper
from .shelf import Shelf

T = TypeVar("T")

APP = "summit-solitaire"
MAX_RECORDS = 120_000  # characters for one game; years of play on dozens of devices take less


class _Parcel(NamedTuple):
    """One game's part of a file."""

    records: Records
    current: Session | None
    left: Session | None


class Merged(NamedTuple):
    results: int  # how many were added
    crowded: tuple[str, ...]  # the games with more unfinished attempts than there is room for


def export(keeper: Keeper) -> str:
    games = {}
    keeper.refresh()
    for name, game in GAMES.items():
        shelf = keeper.shelf(game)
        sessions = {"game": shelf.current.value, "left": shelf.left.value}
        games[name] = {"records": formats.write_records(shelf.records.value)} | {
            role: formats.write_session(session) for role, session in sessions.items() if session
        }
    settings = formats.write_settings(keeper.choices.value)
    document = {"app": APP, "version": VERSION, "settings": settings, "games": games}
    return json.dumps(document, indent=1) + "\n"


def merge(keeper: Keeper, data: bytes) -> Merged:
    """Add a file to what is kept. All or nothing."""
    keeper.refresh()
    try:
        document = _open(data)
        choices = _whole(formats.read_settings, document.get("settings"), "settings")
        games = document.get("games")
        if not isinstance(games, dict) or not games.keys() <= GAMES.keys():
            raise Damaged("its list of games is damaged")
        parcels = {name: _parcel(keeper.shelf(GAMES[name]), part) for name, part in games.items()}
    except InputError as error:
        raise InputError(f"That file cannot be imported: {error}. Nothing was changed.") from None
    keeper.choices.change(lambda ours: choices | ours)
    each = [_shelve(keeper.shelf(GAMES[name]), parcel) for name, parcel in parcels.items()]
    return Merged(sum(m.results for m in each), tuple(title for m in each for title in m.crowded))


def _open(data: bytes) -> Document:
    if len(data) > MAX_BYTES:
        raise Damaged("it is over 2 MB")
    try:
        document = documents.load(data.decode())
    except UnicodeDecodeError:
        raise Damaged("it is not UTF-8 text, as an export is") from None
    if document.get("app") != APP:
        raise Damaged("it is not from Summit Solitaire")
    documents.check_version(document)
    return document


def _whole(read: Callable[[Document], tuple[T, bool]], part: object, what: str) -> T:
    try:
        if isinstance(part, dict):
            value, whole = read(part)
            if whole:
                return value
    except Damaged:
        pass
    raise Damaged(f"the part with the {what} is damaged")


def _parcel(shelf: Shelf, part: object) -> _Parcel:
    game, parts = shelf.game, part if isinstance(part, dict) else {}
    read_records = partial(formats.read_records, game)
    records = _whole(read_records, parts.get("records"), f"{game.title} records")
    merged = _merged(game, records, shelf.records.value)
    if len(documents.dump(formats.write_records(merged))) > MAX_RECORDS:
        raise Damaged(f"it would take the {game.title} records past {MAX_RECORDS // 1000} KB")
    current, left = (
        _whole(partial(formats.read_session, game), parts[role], f"{game.title} game")
        if role in parts
        else None
        for role in ("game", "left")
    )
    return _Parcel(records, current, left)


def _merged(game: Game, theirs: Records, ours: Records) -> Records:
    """Reset Score on one device does not reach through a file to another."""
    return ours.merged(theirs._replace(resets=ours.resets), game.boards)


def _shelve(shelf: Shelf, parcel: _Parcel) -> Merged:
    before, table, left = shelf.records.value, shelf.current.value, shelf.left.value
    shelf.records.change(partial(_merged, shelf.game, parcel.records))
    incoming = [_news(before, session) for session in (parcel.current, parcel.left)]
    copies = latest((table, left, *incoming))

    table = copies[table.id] if table else None
    if incoming[0] and _takes_the_table(copies[incoming[0].id], table):
        table = copies[incoming[0].id]
    shelf.current.change(lambda _: table)
    # Of the games that are not on the table, the latest waits in the menu.
    others = [s for s in copies.values() if s.in_progress and s is not table]
    waiting = max(others, key=lambda session: session.saved, default=None)
    shelf.set_left(waiting, table)
    added = shelf.records.value.totals.played - before.totals.played
    return Merged(added, (shelf.game.title,) * (len(others) > 1))


def _news(ours: Records, session: Session | None) -> Session | None:
    """A game from the file, unless it is an old save of one that has since ended here."""
    if not session or not session.in_progress:
        return session
    if (result := ours.result(session.id)) and result.final and result.at > session.saved:
        return None
    if not result and session.saved < ours.folded_through:  # too old to tell, so count it no more
        return session._replace(counted=session.counted or session.saved)
    return session


def _takes_the_table(theirs: Session, ours: Session | None) -> bool:
    """A game in progress here never gives way to another."""
    if not ours:
        return True
    return bool(theirs.moves) and (not ours.moves or (ours.finished and theirs.saved > ours.saved))
