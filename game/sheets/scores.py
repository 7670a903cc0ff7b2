"""High scores and statistics. Each set of rules has its own."""

from datetime import date

from ..core.formats import written_day, written_number, written_share
from ..core.result import Board
from ..core.ruleset import ORIGINAL, Ruleset
from ..core.settings import KINDS
from ..core.words import _, pgettext, sentences
from ..games.catalogue import GAMES
from ..games.game import Game
from ..journal.journal import Journal
from ..journal.summary import High, Summary, Tally
from ..ui.actions import Browse, Do, Reset, Start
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
    Sheet,
    Text,
)
from . import starting, wording

_NONE = "–"


def title(game: Game) -> str:
    return _(game.boards[0].title) if len(game.boards) == 1 else _("Best scores")


def highs(journal: Journal, rules: Ruleset, kind: str, marked: str) -> Sheet:
    game, summary = GAMES[rules.game], journal.summary(rules)
    kinds = KINDS if rules.id == ORIGINAL else KINDS[:-1]
    kind = kind if kind in kinds else kinds[0]
    options = tuple(Button(wording.kind(name), Browse("scores", rules.key, name)) for name in kinds)
    blocks: list[Block] = [
        *starting.rules_choice(rules, lambda key: Browse("scores", key, kind)),
        Choice(_("Kind of deal"), options, kinds.index(kind), quiet=True),
    ]
    tops = [(board, top) for board in game.boards if (top := summary.top(board, kind))]
    for board, top in tops:
        rows = tuple(_row(rules, board, n, high, marked) for n, high in enumerate(top, 1))
        columns = "#", _("Name"), _(board.column), _("Date"), _("Deal")
        blocks.append(Grid(_(board.title) if len(game.boards) > 1 else "", columns, rows))
    if not tops:
        empty = _("Nothing here yet. Games played without help enter the top ten.")
        wins = _("Nothing here yet. Games won without help enter the top ten.")
        blocks.append(Text(wins if game.boards[0].wins_only else empty))
    blocks.append(Menu((Item(_("Reset score"), Reset(rules.key), "delete"),)))
    heading = wording.facts(_(game.title), title(game))
    return Sheet("scores", heading, tuple(blocks), (wording.done(),), back=Do.BACK)


def _row(rules: Ruleset, board: Board, place: int, high: High, marked: str) -> Row:
    figure = written_number(board.figure(high.result))
    cells = (
        str(place),
        high.name or _NONE,
        _("{score} (replay)").format(score=figure) if high.replay else figure,
        written_day(date.fromisoformat(high.date)) if high.date else "",
    )
    day = date.fromisoformat(high.day) if high.day else None
    again = Start(rules.key, high.kind, high.deal, day)
    return Row(cells, Button(f"#{high.deal}", again), high.id == marked)


def statistics(journal: Journal, rules: Ruleset) -> Sheet:
    game, summary = GAMES[rules.game], journal.summary(rules)
    shares = [
        _share(wording.kind(kind), summary.tallies[kind])
        for kind in KINDS
        if kind in summary.tallies
    ]
    shares.append(_share(_("All games"), summary.total)._replace(marked=True))
    won, played = pgettext("how many games", "Won"), pgettext("how many games", "Played")
    blocks: list[Block] = [
        *starting.rules_choice(rules, lambda key: Browse("statistics", key)),
        Grid("", (_("Deal"), _("Share won"), won, played), tuple(shares)),
        Figures(_figures(game, summary)),
    ]
    if summary.recent:
        bars = tuple(Bar(score, won) for score, won in summary.recent)
        told = (_("{score}, won").format(score=b.value) if b.won else str(b.value) for b in bars)
        spoken = wording.facts(_("Oldest first"), *told)
        blocks.append(
            Chart(_("Latest scores"), spoken, bars, game.top_score, (_("Won"), _("Not won")))
        )
    note = _(
        "Wins, winning streaks, and the best and mean score are of games played without help. "
        "A game that you leave is not counted until it ends."
    )
    blocks.append(Text(sentences(_(game.scored), note), "note"))
    heading = wording.facts(_(game.title), _("Statistics"))
    return Sheet("statistics", heading, tuple(blocks), (wording.done(),), back=Do.BACK)


def _share(label: str, tally: Tally) -> Row:
    share = written_share(tally.won, tally.played) if tally.played else _NONE
    return Row((label, share, written_number(tally.won), written_number(tally.played)))


def _figures(game: Game, summary: Summary) -> tuple[Figure, ...]:
    total = summary.total
    figures = [
        Figure(_("Current streak"), written_number(summary.streak)),
        Figure(_("Longest streak"), written_number(summary.longest)),
        Figure(pgettext("how many games", "Won with help"), written_number(total.assisted)),
        Figure(_("Lost"), written_number(total.lost)),
        Figure(_("Best score"), str(total.best) if total.fair else _NONE),
        Figure(
            _("Mean score"), written_number(total.points / total.fair, 1) if total.fair else _NONE
        ),
    ]
    for board in game.boards:
        if board.wins_only:
            best = summary.bests.get(board.aim)
            figure = written_number(board.figure(best)) if best else _NONE
            figures.append(Figure(_(board.title), figure))
    return tuple(figures)
