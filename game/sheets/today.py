"""Today, which is the home screen, and the calendar of daily deals behind it."""

from datetime import date, timedelta

from ..core.formats import (
    first_weekday,
    spoken_day,
    weekdays,
    written_day,
    written_month,
    written_number,
)
from ..core.words import _, ngettext, pgettext, sentences
from ..games import deals
from ..games.catalogue import GAMES
from ..games.game import Game
from ..journal.copies import FINISHED, MATCHED, PLAYED, WON, WON_ON_REPLAY
from ..journal.journal import Journal
from ..journal.summary import daily_streak
from ..ui.actions import Browse, Do, Start
from ..ui.blocks import (
    Block,
    Button,
    Calendar,
    Day,
    Figure,
    Figures,
    Item,
    Menu,
    Pip,
    Sheet,
    Step,
    Text,
    Tile,
    Tiles,
)
from . import starting, wording

STARS = FINISHED, WON, MATCHED
_ANY_WIN = WON | WON_ON_REPLAY


def today(journal: Journal) -> Sheet:
    now = date.today()
    count = streak(journal)
    if count:
        label = ngettext("{count}-day streak", "{count}-day streak", count)
        label = label.format(count=written_number(count))
    else:
        label = _("Calendar")
    items = [
        Item(label, Browse("calendar"), "calendar"),
        Item(_("History"), Browse("history"), "history"),
    ]
    tiles = Tiles(tuple(_tile(journal, game, now) for game in GAMES.values()))
    blocks: list[Block] = [tiles, Menu((*items, Item(_("Settings"), Do.SETTINGS, "settings")))]
    if not journal.saving:
        blocks.insert(0, Text(wording.unsaved(), "error"))
    return Sheet("today", _("Today, {date}").format(date=spoken_day(now)), tuple(blocks))


def streak(journal: Journal) -> int:
    days = (journal.summary(game.original).days for game in GAMES.values())
    return daily_streak((day for marks in days for day in marks), date.today())


def marks_of(journal: Journal, game: Game, day: date) -> int:
    return journal.summary(game.original).days.get(str(day), 0)


def stars(marks: int) -> tuple[bool, ...]:
    return tuple(bool(marks & star) for star in STARS)


def marks_in_words(marks: int) -> str:
    if marks & WON:
        return _("Won, and kept up with the guide") if marks & MATCHED else _("Won")
    if marks & WON_ON_REPLAY:
        return _("Won on a replay")
    if marks & FINISHED:
        return _("Finished, and kept up with the guide") if marks & MATCHED else _("Finished")
    return _("Played, with no stars") if marks & PLAYED else _("Not played")


def replay_note() -> str:
    return _("This is a replay. Only a day's first attempt earns stars.")


def _tile(journal: Journal, game: Game, day: date) -> Tile:
    rules = journal.chosen_rules(game)
    label = _("Continue") if journal.to_continue(rules) else _("Play")
    blocks = starting.rules_on_offer(rules)
    if rules == game.original:
        blocks[1:] = [Text(_(game.tagline), "note")]
    blocks.append(Menu((_daily(journal, game, day, _("Today's deal")),)))
    return Tile(_(game.title), game.id, Button(label, Start(rules.key), "primary"), tuple(blocks))


def _daily(journal: Journal, game: Game, day: date, label: str) -> Item:
    rules, marks = game.original, marks_of(journal, game, day)
    waiting = next(journal.unfinished(rules.key, day=str(day)), None)
    standing = _("In progress") if waiting and not marks & _ANY_WIN else marks_in_words(marks)
    # A day that was begun under an earlier list keeps its deal, whose grade is not known.
    same_deal = not waiting or waiting.deal == deals.daily(rules, day)
    grade = wording.kind(deals.daily_grade(day)) if same_deal else ""
    original = "" if journal.chosen_rules(game) == rules else _("Original rules")
    detail = wording.facts(original, grade, standing)
    return Item(label, Start(rules.key, day=day), "", detail, stars(marks))


def dailies(journal: Journal, day: date) -> Sheet:
    items = tuple(_daily(journal, game, day, _(game.title)) for game in GAMES.values())
    blocks = Menu(items), Text(_marks_explained(), "note")
    return Sheet("dailies", written_day(day), blocks, back=Browse("calendar", day=day))


def calendar(journal: Journal, month: date) -> Sheet:
    now, first = date.today(), month.replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    days = [first + timedelta(n) for n in range((following - first).days)]
    marks = [marks_of(journal, game, day) for day in days for game in GAMES.values()]
    figures = (
        Figure(_("Days in a row"), written_number(streak(journal))),
        Figure(_("Won this month"), str(sum(bool(each & _ANY_WIN) for each in marks))),
        Figure(_("Stars this month"), str(sum(sum(stars(each)) for each in marks))),
    )
    earlier = Browse("calendar", day=first - timedelta(1)) if first > deals.FIRST_DAY else None
    later = Browse("calendar", day=following) if following <= now else None
    grid = Calendar(
        written_month(first),
        weekdays(),
        (first.weekday() - first_weekday()) % 7,
        tuple(_day(journal, day, now) for day in days),
        Step(_("Earlier month"), earlier),
        Step(_("Later month"), later),
        (_("Won"), _("Played")),
    )
    note = _("Playing any one of a day's deals to its end keeps the streak, even on a later day.")
    blocks = Figures(figures), grid, Text(sentences(note, _marks_explained()), "note")
    return Sheet("calendar", pgettext("title", "Daily deals"), blocks, back=Do.BACK)


def _day(journal: Journal, day: date, now: date) -> Day:
    marks = {game.title: marks_of(journal, game, day) for game in GAMES.values()}
    told = (
        _("{game}: {result}").format(game=_(title), result=marks_in_words(each))
        for title, each in marks.items()
        if each
    )
    action = Browse("dailies", day=day) if day <= now or any(marks.values()) else None
    pips = tuple(map(_pip, marks.values())) if any(marks.values()) else ()
    return Day(day.day, wording.facts(written_day(day), *told), action, pips, day == now)


def _pip(marks: int) -> Pip:
    if marks & _ANY_WIN:
        return "won"
    return "played" if marks else ""


def _marks_explained() -> str:
    return _("A first attempt earns a star for finishing, for winning and for matching the guide.")
