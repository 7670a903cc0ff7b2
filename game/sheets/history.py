"""History: the player's games, the unfinished ones first."""

from datetime import datetime
from itertools import groupby, islice

from ..core.formats import written_clock, written_day, written_time
from ..core.result import Result
from ..core.words import _, pgettext
from ..games.catalogue import GAMES, RULESETS
from ..journal.journal import Journal
from ..journal.records import Record, attempt_of
from ..ui.actions import Browse, Past
from ..ui.blocks import (
    Block,
    Button,
    Choice,
    Example,
    Examples,
    Figure,
    Figures,
    Heading,
    Item,
    Menu,
    Sheet,
    Text,
)
from . import wording
from .results import figures_of

PAGE = 20


def listing(journal: Journal, game: str, page: int) -> tuple[list[Block], tuple[Button, ...]]:
    """A page of one game's rows, or of every game's, and the buttons to its neighbours."""
    names = {"": pgettext("games", "All")} | {each.id: _(each.title) for each in GAMES.values()}
    options = tuple(Button(label, Browse("history", name)) for name, label in names.items())
    blocks: list[Block] = [Choice(_("Game"), options, list(names).index(game), quiet=True)]
    records = list(islice(journal.history(game, (page - 1) * PAGE), PAGE + 1))
    if page > 1 and not records:  # its last row has been deleted
        return listing(journal, game, page - 1)
    for heading, rows in groupby(records[:PAGE], _heading):
        blocks += Heading(heading), Menu(tuple(map(_item, rows)))
    if not records and journal.complete:
        blocks.append(Text(_("Your games will be listed here.")))
    buttons = []
    if page > 1:
        buttons.append(Button(_("Newer"), Browse("history", game, page=page - 1)))
    if len(records) > PAGE:
        buttons.append(Button(_("Older"), Browse("history", game, page=page + 1)))
    return blocks, tuple(buttons)


def one_game(record: Record) -> Sheet:
    rules, first = RULESETS[record.rules], record.first
    blocks: list[Block] = [
        Text(_standing(record), "triumph" if first and first.is_win else "lead"),
        Text(wording.facts(_deal(record), _day(record), _clock(record)), "note"),
    ]
    items, buttons = [], []
    if record.deal and (record.moves or not first):
        attempt = attempt_of(record)
        rows = GAMES[rules.game].table.miniature(attempt.state, attempt.states[0])
        result, millis = (first.result, first.millis) if first else (attempt.result, record.millis)
        figures = *figures_of(rules, result), Figure(_("Time"), written_time(millis))
        blocks += Examples((Example(rows, "", ""),)), Figures(figures)
        label = _("Open") if first else _("Continue")
        buttons.append(Button(label, Past("resume", record.id), "primary"))
    else:
        blocks.append(Text(_("Its moves were not kept.")))
    if record.cursor:
        items.append(wording.review(Past("review", record.id), bool(first)))
    if record.deal:
        items.append(Item(_("Replay"), Past("replay", record.id), "replay"))
    blocks.append(Menu((*items, Item(_("Delete"), Past("delete", record.id), "delete"))))
    return Sheet("past", wording.rules(rules), tuple(blocks), tuple(buttons))


def _heading(record: Record) -> str:
    return _day(record) if record.first else _("Unfinished")


def _item(record: Record) -> Item:
    first = record.first
    label = wording.facts(wording.rules(RULESETS[record.rules]), _deal(record))
    result = first.result if first else Result(False, record.score)
    score = figures_of(RULESETS[record.rules], result)[0].spoken
    when = _clock(record) if first else wording.facts(_day(record), _clock(record))
    icon = "play" if not first else "star-filled" if first.is_win or record.later_won else "give-up"
    return Item(label, Past("show", record.id), icon, wording.facts(_standing(record), score, when))


def _deal(record: Record) -> str:
    """A daily's date is left out where it is the one that is shown beside it."""
    deal = wording.deal(record.kind, record.deal, record.day) if record.deal else ""
    if record.day == str(_moment(record).date()):
        deal = wording.kind("daily")
    return wording.replayed(deal) if record.replay else deal


def _moment(record: Record) -> datetime:
    return datetime.fromtimestamp((record.first.at if record.first else record.touched) / 1000)


def _day(record: Record) -> str:
    return written_day(_moment(record).date())


def _clock(record: Record) -> str:
    return written_clock(_moment(record).time())


def _standing(record: Record) -> str:
    first = record.first
    if first and first.end == "won":
        return _("Won with help") if first.assisted else _("Won")
    if not first:
        outcome = _("In progress")
    elif first.beat_high:
        outcome = _("Beat the high score")
    else:
        outcome = _("Given up") if first.end == "given_up" else _("Not won")
    if record.later_won:
        return wording.facts(outcome, _("Later won with help"))
    return wording.facts(outcome, _("With help") if (first or record).assisted else "")
