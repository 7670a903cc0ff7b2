"""Statistics: skill, the totals and the high scores. Each set of rules has its own."""

from datetime import date

from ..core.formats import written_day, written_number
from ..core.result import Board
from ..core.ruleset import Ruleset
from ..core.words import _, pgettext
from ..games.catalogue import GAMES
from ..journal.journal import Journal
from ..journal.records import Record
from ..ui.actions import Reset, Start
from ..ui.blocks import Block, Button, Choice, Figure, Grid, Heading, Item, Menu, Row, Text
from ..ui.screens import Progress
from . import skill, starting, wording


def statistics(journal: Journal, view: Progress, rules: Ruleset, marked: str) -> list[Block]:
    """The Statistics tab. The high scores come last, unless the player asked for them."""
    games = tuple(Button(_(game.title), Progress(view.tab, game.id)) for game in GAMES.values())
    choices: list[Block] = [
        Choice(_("Game"), games, list(GAMES).index(rules.game), quiet=True),
        starting.rules_choice(rules, lambda key: Progress(view.tab, key)),
    ]
    figures, highs = _figures(journal, rules), _highs(journal, rules, marked)
    return choices + (highs + figures if view.tab == "scores" else figures + highs)


def _figures(journal: Journal, rules: Ruleset) -> list[Block]:
    if not journal.complete:
        return []
    game, summary = GAMES[rules.game], journal.summary(rules)
    blocks = skill.shown(journal, rules) if rules == game.original else []
    if (total := summary.total).played:
        counts = {
            pgettext("how many games", "Played"): total.played,
            pgettext("how many games", "Won"): total.wins,
            pgettext("wins in a row", "Streak"): summary.streak,
        }
        if not (board := game.boards[0]).wins_only:
            counts[_("Best score")] = total.best
        elif best := summary.bests.get(board.aim):
            counts[_(board.title)] = board.figure(best)
        extras = {
            _("Longest streak"): summary.longest,
            _("Won by high score"): total.beat_high,
            pgettext("how many games", "Won with help"): total.assisted,
        }
        blocks += Heading(_("All games")), Text(_line(counts))
        if extra := _line({label: count for label, count in extras.items() if count}):
            blocks.append(Text(extra, "note"))
    return blocks


def _line(counts: dict[str, int]) -> str:
    return wording.facts(*(Figure(k, written_number(n)).spoken for k, n in counts.items()))


def _highs(journal: Journal, rules: Ruleset, marked: str) -> list[Block]:
    boards, blocks = GAMES[rules.game].boards, list[Block]()
    for board in boards:
        if top := journal.top(rules, board):
            rows = tuple(_row(board, place, record, marked) for place, record in enumerate(top, 1))
            columns = "#", _("Name"), _(board.column), _("Date"), _("Deal")
            blocks.append(Grid(_(board.title), columns, rows))
    if blocks:
        return [*blocks, Menu((Item(_("Reset score"), Reset(rules.key), "delete"),))]
    if boards[0].wins_only:
        empty = _("Win a game without help, and it will be here.")
    else:
        empty = _("Finish a game without help, and your score will be here.")
    return [Heading(_("High scores")), Text(empty)]


def _row(board: Board, place: int, record: Record, marked: str) -> Row:
    assert record.first
    figure = written_number(board.figure(record.first.result))
    cells = (
        str(place),
        record.name or "–",
        wording.replayed(figure) if record.replay else figure,
        written_day(date.fromisoformat(record.first.date)) if record.first.date else "",
    )
    day = record.daily.day if record.daily else None
    again = Start(record.rules, record.kind, record.deal, day)
    return Row(cells, Button(f"#{record.deal}", again), record.id == marked)
