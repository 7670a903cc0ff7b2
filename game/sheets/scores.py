"""High scores and statistics."""

from datetime import date

from ..core.records import WINS, Board, High
from ..core.session import Session
from ..core.settings import KINDS
from ..games.game import Game
from ..storage.shelf import Shelf
from ..ui.blocks import Bar, Block, Button, Chart, Choice, Figure, Figures, Grid, Row, Sheet, Text
from .games import in_words
from .menus import CANCEL, DONE, scores_title

CHARTED = 30


def highs(shelf: Shelf, kind: str, session: Session) -> Sheet:
    game = shelf.game
    kinds = tuple(Button(name.title(), f"scores:{name}") for name in KINDS)
    blocks: list[Block] = [Choice("Kind of deal", kinds, KINDS.index(kind))]
    for board in game.boards:
        if top := shelf.records.value.top(board, kind):
            rows = tuple(_row(board, place, high, session) for place, high in enumerate(top, 1))
            caption = board.title if len(game.boards) > 1 else ""
            blocks.append(Grid(caption, ("#", "Name", board.column, "Date", "Replay"), rows))
    if len(blocks) == 1:
        blocks.append(Text("Nothing here yet. Games played without help enter the top ten."))
    buttons = Button("Reset score", "reset", "danger"), DONE
    return Sheet("scores", scores_title(game), tuple(blocks), buttons, back="menu")


def _row(board: Board, place: int, high: High, session: Session) -> Row:
    day = in_words(date.fromisoformat(high.day)) if high.day else ""
    cells = str(place), high.name or "–", str(board.figure(high)), day
    return Row(cells, Button(f"#{high.deal}", f"go:{high.deal}"), high.id == session.id)


def confirm_reset(game: Game) -> Sheet:
    text = Text(f"This erases every {game.title} high score and its name. Statistics are kept.")
    buttons = CANCEL._replace(style="primary"), Button("Reset score", "reset:sure", "danger")
    return Sheet("reset", "Reset the high scores?", (text,), buttons)


def statistics(shelf: Shelf, today: date) -> Sheet:
    game, records = shelf.game, shelf.records.value
    totals = records.totals
    figures = {
        "Played": totals.played,
        "Won": totals.won,
        "Assisted wins": totals.assisted,
        "Lost": totals.lost,
        "Current streak": records.streak,
        "Longest streak": totals.longest,
        "Best score": totals.best if totals.fair else "–",
        "Mean score": f"{totals.points / totals.fair:.1f}" if totals.fair else "–",
        "Daily streak": records.daily_streak(today),
    }
    for board in game.boards:
        if board.wins_only:
            figures[board.title] = min(map(board.figure, records.highs), default="–")
    blocks: list[Block] = [Figures(tuple(Figure(k, str(v)) for k, v in figures.items()))]
    if recent := records.results[-CHARTED:]:
        bars = tuple(Bar(result.score, result.outcome in WINS) for result in recent)
        summary = ", ".join(f"{bar.value}{' won' * bar.won}" for bar in bars)
        blocks.append(Chart("Latest scores", f"Oldest first: {summary}", bars, game.top_score))
    note = (
        f"The score is {game.scored}. "
        "Won, the winning streaks, and the best and mean score are of games played without help. "
        "A game that you leave counts as lost, unless the Demo played in it."
    )
    blocks.append(Text(note, "note"))
    return Sheet("statistics", f"{game.title} statistics", tuple(blocks), (DONE,), back="menu")
