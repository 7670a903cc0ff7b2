"""The end of a game."""

from datetime import date

from ..core.names import MAX_NAME
from ..core.session import Session
from ..games import deals
from ..games.game import Game
from ..storage.shelf import Shelf
from ..ui.blocks import Block, Button, Field, Figure, Figures, Item, Menu, Sheet, Text
from .games import in_words
from .menus import scores_title


def headline(game: Game, session: Session) -> str:
    if not session.state.won:
        return "Game over."
    return "Won, with the computer's help." if session.demo else game.triumph


def is_best(shelf: Shelf, session: Session) -> bool:
    """Whether this attempt has just taken the top of a table."""
    tops = (shelf.records.value.top(board, session.kind) for board in shelf.game.boards)
    return not session.assisted and any(top and top[0].id == session.id for top in tops)


def _figures(session: Session) -> dict[str, str]:
    minutes, seconds = divmod(session.millis // 1000, 60)
    counts = session.state.counters if session.state.won else {}
    counts = counts or {"score": session.state.score, **session.state.counters}
    return {name: str(count) for name, count in counts.items()} | {
        "time": f"{minutes}:{seconds:02}"
    }


def result(shelf: Shelf, session: Session, error: str) -> Sheet:
    game, high = shelf.game, None if session.assisted else shelf.high_of(session)
    blocks: list[Block] = []
    if not session.state.won:
        blocks.append(Text(game.table.ending(session.state)))
    if is_best(shelf, session):
        blocks.append(Text("New high score!", "lead"))
    elif high:
        tops = (shelf.records.value.top(board, session.kind) for board in game.boards)
        place = min(top.index(high) + 1 for top in tops if high in top)
        blocks.append(Text(f"Number {place} in your {session.kind.title()} top ten.", "lead"))
    blocks.append(Figures(tuple(Figure(k.title(), v) for k, v in _figures(session).items())))
    notes = [game.table.praise(session.state)] if session.state.won and not session.demo else []
    if game.par and (par := deals.par(game.original, session.deal)):
        notes.append(f"Par for this deal is {game.par.format(par)}.")
    if session.assisted:
        notes.append("This game was assisted, so this score stays out of the high scores.")
    if note := " ".join(filter(None, notes)):
        blocks.append(Text(note, "note"))
    if high:
        label = f"Your name, in up to {MAX_NAME} characters"
        blocks.append(Field("name", label, high.name, error=error, optional=True))
    items = (
        Item("Replay game", "replay", "replay"),
        Item(scores_title(game), "scores", "scores"),
        Item("Share", "share", "share"),
    )
    blocks.append(Menu(items))
    buttons = [Button("Review", "review"), Button("New game", "again")]
    buttons += [Button("Save", "save")] * bool(high)
    buttons[-1] = buttons[-1]._replace(style="primary")
    title = headline(game, session).removesuffix(".")
    return Sheet("result", title, tuple(blocks), tuple(buttons), picture=game.id)


def share_line(game: Game, session: Session) -> str:
    day = f"daily for {in_words(date.fromisoformat(session.day))}" if session.day else ""
    deal = f"Summit Solitaire, {game.title} {day or f'#{session.deal}'}"
    if not session.finished:
        return f"{deal}. Can you win it?"
    figures = ", ".join(f"{name} {value}" for name, value in _figures(session).items())
    outcome = "won" if session.state.won else "not won"
    return f"{deal}: {outcome}{' with help' * session.assisted}, {figures}."
