"""Choosing what to play: the game, the kind of deal, a number or a day."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal

from ..core.cards import LAST_DEAL
from ..core.session import Session
from ..core.settings import KINDS, Settings
from ..games.deals import FIRST_DAY
from ..games.game import Game
from ..storage.shelf import Shelf
from ..ui.blocks import (
    Block,
    Button,
    Calendar,
    Day,
    Field,
    Figure,
    Figures,
    Item,
    Menu,
    Sheet,
    Text,
    Tile,
    Tiles,
)
from ..ui.table import counted
from .menus import CANCEL, leaving

DAY_RESULTS: tuple[Literal["", "played", "won"], ...] = ("", "played", "won")
GRADES = {
    "easy": "Simple play wins it",
    "medium": "Can be won, with some thought",
    "hard": "Can be won, but there are few ways",
}


def in_words(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def chooser(shelves: Sequence[Shelf], current: Game, today: date) -> Sheet:
    tiles = tuple(_tile(shelf, shelf.game is current, today) for shelf in shelves)
    return Sheet("games", "Summit Solitaire", (Tiles(tiles),))


def _tile(shelf: Shelf, current: bool, today: date) -> Tile:
    game, session, records = shelf.game, shelf.current.value, shelf.records.value
    facts = []
    if session and session.in_progress:
        facts.append(f"In progress: move {session.cursor}, score {session.state.score}")
    board = game.boards[0]
    if records.highs:
        best = board.figure(min(records.highs, key=board.order))
        facts.append(f"{board.title if board.wins_only else 'Best score'}: {best}")
    daily = ("Today's deal", "Today's deal: played", "Today's deal: won")[records.day(today)]
    extra = Button(daily, f"day:{game.id}:{today}")
    return Tile(game.title, game.id, game.tagline, tuple(facts), f"game:{game.id}", extra, current)


def new_game(game: Game, session: Session, chosen: Settings, today: date) -> Sheet:
    details = GRADES | {"random": f"A plain shuffle. {game.presets[0].odds}"}
    kinds = tuple(
        Item(kind.title(), f"deal:{kind}", "shuffle" if kind == "random" else "new", details[kind])
        for kind in KINDS
        if kind in details
    )
    others = (
        Item("Today's deal", f"day:{game.id}:{today}", "calendar"),
        Item("Play a deal by number", "number", "number"),
        Item("Replay this deal", "replay:sure", "replay"),
    )
    buttons = CANCEL, Button(f"New {chosen.kind.title()} game", "again", "primary")
    blocks: list[Block] = [*leaving(session), Menu(kinds), Menu(others)]
    return Sheet("new", "New game", tuple(blocks), buttons)


def by_number(game: Game, session: Session, error: str = "") -> Sheet:
    blocks: tuple[Block, ...] = (
        Field("deal", f"Deal number, from 1 to {LAST_DEAL:,}", numeric=True, error=error),
        Text("A number means the same cards on every device.", "note"),
        *leaving(session),
    )
    buttons = CANCEL, Button("Play", "go", "primary")
    return Sheet("number", f"Play a {game.title} deal", blocks, buttons, back="new")


def calendar(shelf: Shelf, month: date, today: date) -> Sheet:
    game, records = shelf.game, shelf.records.value
    first = month.replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    days = []
    for day in (first + timedelta(n) for n in range((following - first).days)):
        result = DAY_RESULTS[records.day(day)]
        label = f"{in_words(day)}, {result or 'not played'}"
        action = f"day:{game.id}:{day}" if day <= today else ""
        days.append(Day(day.day, label, action, result, day == today))
    figures = (
        Figure("Streak", counted(records.daily_streak(today), "day")),
        Figure("Played this month", str(sum(bool(day.result) for day in days))),
        Figure("Won this month", str(sum(day.result == "won" for day in days))),
    )
    grid = Calendar(
        f"{first:%B %Y}",
        first.weekday(),
        tuple(days),
        f"calendar:{first - timedelta(1)}" if first > FIRST_DAY else "",
        f"calendar:{following}" if following <= today else "",
    )
    note = Text("Every daily deal can be won. Finishing one, won or not, keeps the streak.", "note")
    play = Button("Play today's deal", f"day:{game.id}:{today}", "primary")
    return Sheet("calendar", f"Daily {game.title}", (Figures(figures), grid, note), (play,), "menu")
