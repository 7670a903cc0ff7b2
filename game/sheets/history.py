"""History: the player's games, the unfinished ones first."""

from datetime import datetime
from itertools import groupby, islice

from ..core.formats import written_clock, written_day
from ..core.result import Result
from ..core.words import _, pgettext
from ..games.catalogue import GAMES, RULESETS
from ..journal.journal import Journal
from ..journal.records import Record, attempt_of
from ..ui import screens
from ..ui.actions import Delete, Start
from ..ui.blocks import (
    Block,
    Button,
    Choice,
    Example,
    Examples,
    Figures,
    Heading,
    Item,
    Menu,
    Sheet,
    Text,
)
from . import menus, wording

PAGE = 20


def listing(journal: Journal, game: str, page: int) -> tuple[list[Block], tuple[Button, ...]]:
    """A page of one game's rows, or of every game's, and the buttons to its neighbours."""
    names = {"": pgettext("games", "All")} | {each.id: _(each.title) for each in GAMES.values()}
    options = tuple(
        Button(label, screens.Progress("history", name)) for name, label in names.items()
    )
    blocks: list[Block] = [Choice(_("Game"), options, list(names).index(game), quiet=True)]
    records = list(islice(journal.history(game, (page - 1) * PAGE), PAGE + 1))
    if page > 1 and not records:  # the page's last row has been deleted
        return listing(journal, game, page - 1)
    for heading, rows in groupby(records[:PAGE], _heading):
        blocks += Heading(heading), Menu(tuple(map(_item, rows)))
    if not records and journal.complete:
        blocks.append(Text(_("Your games will be listed here.")))
    buttons = []
    if page > 1:
        buttons.append(Button(_("Newer"), screens.Progress("history", game, page=page - 1)))
    if len(records) > PAGE:
        buttons.append(Button(_("Older"), screens.Progress("history", game, page=page + 1)))
    return blocks, tuple(buttons)


def one_game(record: Record | None) -> Sheet:
    """A game's own position and figures, and any practice that lies beside it."""
    if not record:
        return menus.message(_("History"), _("That game is no longer here."))
    rules, first = RULESETS[record.rules], record.first
    blocks: list[Block] = [
        Text(_standing(record), "triumph" if first and first.is_win else "lead"),
        Text(wording.facts(_deal(record), _day(record), _clock(record)), "note"),
    ]
    items, buttons = menus.practice_items(record), []
    game = attempt_of(record) if record.deal else None
    if game and not game.lacks_moves:
        rows = GAMES[rules.game].table.miniature(game.state, game.states[0])
        blocks.append(Examples((Example(rows, "", ""),)))
        label = _("Open") if first else _("Continue")
        buttons.append(Button(label, screens.Game.of(game), "primary"))
        if first and game.cursor:
            items.append(Item(_("Step through"), screens.Review(record.id), "review"))
    else:
        blocks.append(Text(_("Its moves were not kept.")))
    if game:
        result, millis = (first.result, first.millis) if first else (game.result, record.millis)
        blocks.append(Figures((*wording.figures(rules, result), wording.time_taken(millis))))
        again = Start(
            record.rules, record.kind, record.deal, game.daily.day if game.daily else None
        )
        items.append(Item(_("Replay"), again, "replay"))
    blocks.append(Menu((*items, Item(_("Delete"), Delete(record.id), "delete"))))
    return Sheet("past", wording.rules(rules), tuple(blocks), tuple(buttons))


def _heading(record: Record) -> str:
    return _day(record) if record.first else _("Unfinished")


def _item(record: Record) -> Item:
    first = record.first
    label = wording.facts(wording.rules(RULESETS[record.rules]), _deal(record))
    result = first.result if first else Result(False, record.score)
    score = wording.figures(RULESETS[record.rules], result)[0].spoken
    when = _clock(record) if first else wording.facts(_day(record), _clock(record))
    icon = "play" if not first else "star-filled" if first.is_win or record.later_won else "give-up"
    return Item(
        label, screens.PastGame(record.id), icon, wording.facts(_standing(record), score, when)
    )


def _deal(record: Record) -> str:
    """A game's deal in words. A daily's date is left out if it was played on that day."""
    daily = record.daily
    deal = wording.deal(record.kind, record.deal, daily) if record.deal else ""
    if daily and daily.day == _moment(record).date():
        deal = wording.facts(wording.kind("daily"), daily.grade and wording.kind(daily.grade))
    return wording.replayed(deal) if record.replay else deal


def _moment(record: Record) -> datetime:
    return datetime.fromtimestamp((record.first.at if record.first else record.touched) / 1000)


def _day(record: Record) -> str:
    return written_day(_moment(record).date())


def _clock(record: Record) -> str:
    return written_clock(_moment(record).time())


def _standing(record: Record) -> str:
    first = record.first
    if (first or record).demo:
        ended = _("Won") if first and first.end == "won" else _("Not won")
        return wording.facts(ended if first else _("In progress"), _("With the Demo"))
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
