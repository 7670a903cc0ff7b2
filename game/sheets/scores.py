"""High scores and statistics. Each set of rules has its own."""

from datetime import date
from typing import Literal

from ..core.formats import written_day, written_number, written_share
from ..core.result import Board
from ..core.ruleset import Ruleset
from ..core.settings import KINDS
from ..core.words import _, pgettext
from ..games.catalogue import GAMES
from ..games.game import Game
from ..journal.journal import Journal
from ..journal.records import Record
from ..journal.summary import Summary, Tally
from ..ui import screens
from ..ui.actions import Reset, Start
from ..ui.blocks import (
    Bar,
    Block,
    Button,
    Chart,
    Choice,
    Figure,
    Figures,
    Grid,
    Item,
    Menu,
    Row,
    Text,
)
from . import starting, wording

_NONE = "–"


def highs(journal: Journal, rules: Ruleset, marked: str) -> list[Block]:
    game, blocks = GAMES[rules.game], _choices("scores", rules)
    tops = [(board, top) for board in game.boards if (top := journal.top(rules, board))]
    for board, top in tops:
        rows = tuple(_row(board, place, record, marked) for place, record in enumerate(top, 1))
        columns = "#", _("Name"), _(board.column), _("Date"), _("Deal")
        blocks.append(Grid(_(board.title) if len(game.boards) > 1 else "", columns, rows))
    if tops:
        return [*blocks, Menu((Item(_("Reset score"), Reset(rules.key), "delete"),))]
    if game.boards[0].wins_only:
        return [*blocks, Text(_("Win a game without help, and it will be here."))]
    return [*blocks, Text(_("Finish a game without help, and your score will be here."))]


def statistics(journal: Journal, rules: Ruleset) -> list[Block]:
    blocks = _choices("statistics", rules)
    if not journal.complete:
        return blocks
    game, summary = GAMES[rules.game], journal.summary(rules)
    if not summary.total.played:
        return [*blocks, Text(_("Finish a game, and your figures will be here."))]
    blocks.append(Figures(_figures(game, summary)))
    if summary.recent:
        bars = tuple(Bar(score, won) for score, won in summary.recent)
        told = (_("{score}, won").format(score=b.value) if b.won else str(b.value) for b in bars)
        spoken, key = wording.facts(_("Oldest first"), *told), (_("Won"), _("Not won"))
        blocks.append(Chart(_("Latest scores"), spoken, bars, game.top_score, key))
    tallies = summary.tallies
    rows = [_rate(wording.kind(kind), tallies[kind]) for kind in KINDS if kind in tallies]
    rows.append(_rate(pgettext("games", "All"), summary.total)._replace(marked=True))
    won, played = pgettext("how many games", "Won"), pgettext("how many games", "Played")
    blocks.append(Grid("", (_("Deal"), played, won, _("Win rate")), tuple(rows)))
    note = _("Only games without help count towards wins, streaks, the best and the average.")
    return [*blocks, Text(note, "note")]


def _choices(at: Literal["scores", "statistics"], rules: Ruleset) -> list[Block]:
    games = tuple(Button(_(game.title), screens.Progress(at, game.id)) for game in GAMES.values())
    return [
        Choice(_("Game"), games, list(GAMES).index(rules.game), quiet=True),
        starting.rules_choice(rules, lambda key: screens.Progress(at, key)),
    ]


def _row(board: Board, place: int, record: Record, marked: str) -> Row:
    assert record.first
    figure = written_number(board.figure(record.first.result))
    cells = (
        str(place),
        record.name or _NONE,
        wording.replayed(figure) if record.replay else figure,
        written_day(date.fromisoformat(record.first.date)) if record.first.date else "",
    )
    day = record.daily.day if record.daily else None
    again = Start(record.rules, record.kind, record.deal, day)
    return Row(cells, Button(f"#{record.deal}", again), record.id == marked)


def _rate(label: str, tally: Tally) -> Row:
    rate = written_share(tally.wins, tally.played) if tally.played else _NONE
    return Row((label, written_number(tally.played), written_number(tally.wins), rate))


def _figures(game: Game, summary: Summary) -> tuple[Figure, ...]:
    total = summary.total
    figures = [
        Figure(_("Win rate"), written_share(total.wins, total.played)),
        Figure(_("Wins in a row"), written_number(summary.streak)),
        Figure(_("Longest streak"), written_number(summary.longest)),
    ]
    for board in game.boards:
        if board.wins_only:
            best = summary.bests.get(board.aim)
            figures.append(Figure(_(board.title), str(board.figure(best)) if best else _NONE))
        else:
            average = written_number(total.points / total.fair, 1) if total.fair else _NONE
            figures.append(Figure(_("Best score"), str(total.best) if total.fair else _NONE))
            figures.append(Figure(_("Average"), average))
    figures.append(
        Figure(pgettext("how many games", "Won with help"), written_number(total.assisted))
    )
    if game.high_score_wins:
        figures.append(Figure(_("Won at the peak"), written_number(total.won)))
        figures.append(Figure(_("Won by high score"), written_number(total.beat_high)))
    return tuple(figures)
