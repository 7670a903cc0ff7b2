"""The daily climb: a day's three legs, its summit, and the calendar with its month's mountain."""

from datetime import date, timedelta

from ..core.attempt import Attempt
from ..core.formats import (
    first_weekday,
    spoken_day,
    weekdays,
    written_day,
    written_month,
    written_number,
)
from ..core.result import STAR_SHUFFLES
from ..core.words import _, later, ngettext
from ..games import schedule
from ..games.catalogue import GAMES
from ..games.schedule import Leg
from ..journal.journal import Journal
from ..ui import screens
from ..ui.actions import Do, ShareDay, Start
from ..ui.blocks import (
    Block,
    Button,
    Camp,
    Cell,
    Cells,
    Climb,
    Figure,
    Figures,
    Goals,
    Group,
    Item,
    Menu,
    Mosaic,
    Sheet,
    Step,
    Stepper,
    Text,
)
from . import wording

_STARS, _PERFECT = 3, 9  # the most stars for a leg, and for a day
_ROWS = 10  # rows of the month's mountain, so that a hundred stars fill it
_UNAIDED = later("Win without help")
_WINNING = {
    "mountain": (later("Reach the peak"), _UNAIDED),
    "montana": (later("Bring all 48 home"), later("No help, 3 shuffles at most")),
    "pyramid": (later("Clear the pyramid"), _UNAIDED),
}


def next_leg(journal: Journal, day: date) -> Leg | None:
    """The day's first leg that has not been ended, or None if the player is at the summit."""
    legs = schedule.climb(day)
    return next((leg for leg in legs if not journal.marks.ended(day, leg.rules.game)), None)


def onward(journal: Journal, day: date) -> Button:
    """The one button that leads on: to the next leg, or to the summit."""
    leg = next_leg(journal, day)
    if not leg:
        label = _("See the summit")
    elif journal.marks.ended(day) or next(journal.unfinished(day=day), None):
        label = _("Climb on: {game}").format(game=_title(leg))
    else:
        label = _("Start with {game}").format(game=_title(leg))
    action = Start(leg.rules.key, day=day) if leg else screens.Day(day)
    return Button(label, Do.CLIMB if day == date.today() else action, "primary")


def marks(stars: int) -> tuple[bool, ...]:
    """For each of a daily's stars, whether it is among this many."""
    return tuple(star < stars for star in range(_STARS))


def earned(journal: Journal, game: str, day: date) -> tuple[bool, ...]:
    return marks(journal.marks.stars(game, day))


def in_signs(stars: tuple[bool, ...]) -> str:
    return "".join("★" if mark else "☆" for mark in stars)


def goals(journal: Journal, leg: Leg, day: date) -> Goals:
    return Goals(_goals(leg.rules.game), earned(journal, leg.rules.game, day))


def briefing(daily: Attempt) -> str:
    """The daily's three goals, shown on the table until its first move."""
    goals = wording.facts(*_goals(daily.rules.game))
    return _("Three stars to earn: {goals}").format(goals=goals)


def with_star_shuffles(figures: list[Figure], attempt: Attempt) -> list[Figure]:
    """Replace the last figure with the shuffles left for a daily's third star, while in reach."""
    used = attempt.state.counters.get("shuffles")
    if not attempt.daily or attempt.assisted or used is None or used > STAR_SHUFFLES:
        return figures
    left = STAR_SHUFFLES - used
    value = ngettext("{count} left", "{count} left", left).format(count=left)
    return [*figures[:-1], Figure(_("3-star shuffles"), value)]


def picture(journal: Journal, day: date) -> Climb:
    camps, current = [], next_leg(journal, day)
    for leg in schedule.climb(day):
        stars, grade = earned(journal, leg.rules.game, day), wording.kind(leg.grade)
        spoken = wording.facts(_title(leg), grade, _counted(sum(stars)))
        reached = journal.marks.ended(day, leg.rules.game)
        camps.append(Camp(_title(leg), grade, spoken, stars, reached, leg == current))
    return Climb(tuple(camps), day.toordinal())


def streak(journal: Journal) -> str:
    """The streak in words, if there is one and every day's result can be read."""
    count = journal.marks.streak(date.today()) if journal.complete else 0
    label = ngettext("{count}-day streak", "{count}-day streak", count)
    return label.format(count=written_number(count)) if count else ""


def week(journal: Journal, day: date) -> Cells:
    """The seven days up to this one, as cells that cannot be pressed."""
    days = [day - timedelta(ago) for ago in reversed(range(7))]
    cells = tuple(_cell(journal, each)._replace(action=None) for each in days)
    return Cells(cells, 7, tuple(weekdays()[_column(each)] for each in days))


def one_day(journal: Journal, day: date) -> Sheet:
    """A day's sheet: its legs, to be played in any order, or its summit once all have ended."""
    top: list[Block] = [*wording.storage(journal), picture(journal, day)]
    legs = [_leg(journal, leg, day) for leg in schedule.climb(day)]
    if next_leg(journal, day):
        title = _("Today's climb") if day == date.today() else spoken_day(day)
        note = Text(_("Try as often as you like. Your best stars stay."), "note")
        blocks = *top, *legs, *_missed(journal, day), note
        return Sheet(f"climb {day}", title, blocks, (onward(journal, day),))
    stars = _stars_of(journal, day)
    if journal.complete:
        days = journal.marks.streak(date.today())
        run = ngettext("{count} day", "{count} days", days).format(count=written_number(days))
        figures = Figure(spoken_day(day), _out_of(stars, _PERFECT)), Figure(_("Streak"), run)
        top += Figures(figures), week(journal, day), *_missed(journal, day), _mountain(journal, day)
    if all(journal.marks.stars(leg.rules.game, day) for leg in schedule.climb(day)):
        title = _("A perfect climb!") if stars == _PERFECT else _("You reached the summit!")
    else:  # A leg was given up, or left to the Demo.
        title = _("The climb is over")
    buttons = Button(_("Done"), Do.DISMISS), Button(_("Share"), ShareDay(day), "primary")
    return Sheet(f"summit {day}", title, (*top, *legs), buttons)


def share_text(journal: Journal, day: date) -> str:
    """A day's stars and the streak, which give away no card."""
    legs = (
        f"{in_signs(earned(journal, leg.rules.game, day))} {_title(leg)}"
        for leg in schedule.climb(day)
    )
    title = wording.facts("Summit Solitaire", written_day(day))
    return "\n".join(filter(None, (title, *legs, streak(journal))))


def calendar(journal: Journal, month: date) -> list[Block]:
    days, now = _days_of(month), date.today()
    before, after = days[0] - timedelta(1), days[-1] + timedelta(1)
    earlier = screens.Progress(day=before) if before >= schedule.FIRST_DAY else None
    following = screens.Progress(day=after) if after <= now else None
    steps = Step(_("Earlier month"), earlier), Step(_("Later month"), following)
    cells = Cells(tuple(_cell(journal, day) for day in days), 7, weekdays(), _column(days[0]))
    key = _("Gold is all nine stars. Missed a day? Pick it: it still joins your streak.")
    blocks: list[Block] = [Stepper(written_month(month), *steps), cells, Text(key, "note")]
    blocks += _missed(journal, now)
    if label := streak(journal):
        blocks.append(Text(label, "triumph"))
    return [*blocks, _mountain(journal, month)] if journal.complete else blocks


def _leg(journal: Journal, leg: Leg, day: date) -> Group:
    waiting = next(journal.unfinished(leg.rules.key, day=day), None)
    # A daily that an earlier release began keeps its deal, whose grade may not be known.
    grade = schedule.grade_of(leg.rules, waiting.deal, day) if waiting else leg.grade
    stars = _counted(journal.marks.stars(leg.rules.game, day))
    standing = stars if journal.marks.ended(day, leg.rules.game) else ""
    detail = wording.facts(
        grade and wording.kind(grade), standing, _("In progress") if waiting else ""
    )
    item = Item(_title(leg), Start(leg.rules.key, day=day), "play", detail)
    return Group((Menu((item,)), goals(journal, leg, day)))


def _missed(journal: Journal, day: date) -> list[Block]:
    """A way to play the day before, if missing that one day has broken a streak."""
    before, ended = day - timedelta(1), journal.marks.ended
    if not journal.complete or ended(before) or not ended(before - timedelta(1)):
        return []
    item = Item(_("Make up a missed day"), screens.Day(before), "streak", spoken_day(before))
    return [Menu((item,))]


def _mountain(journal: Journal, month: date) -> Mosaic:
    stars = sum(_stars_of(journal, day) for day in _days_of(month))
    if not stars:
        caption = _("Each star of the month's climbs colours this mountain.")
    elif stars < _ROWS**2:
        caption = wording.facts(written_month(month), _out_of(stars, _ROWS**2))
    else:
        caption = wording.facts(written_month(month), _counted(stars), _("Complete!"))
    return Mosaic(month.year, month.month, stars, _ROWS, caption)


def _cell(journal: Journal, day: date) -> Cell:
    stars, ended, now = _stars_of(journal, day), journal.marks.ended(day), date.today()
    cell = Cell(str(day.day), written_day(day), current=day == now)
    if ended or day <= now:
        cell = cell._replace(action=screens.Day(day))
    if not ended:
        return cell
    spoken = wording.facts(cell.spoken, _counted(stars))
    cell = cell._replace(spoken=spoken, stars=stars)
    return cell._replace(state="gold" if stars == _PERFECT else "done")


def _goals(game: str) -> tuple[str, ...]:
    return _("Play to the end"), *map(_, _WINNING[game])


def _title(leg: Leg) -> str:
    return _(GAMES[leg.rules.game].title)


def _stars_of(journal: Journal, day: date) -> int:
    return sum(journal.marks.stars(leg.rules.game, day) for leg in schedule.climb(day))


def _out_of(stars: int, every: int) -> str:
    return _("{count} of {all} stars").format(count=stars, all=every)


def _counted(stars: int) -> str:
    return ngettext("{count} star", "{count} stars", stars).format(count=stars)


def _days_of(month: date) -> list[date]:
    days = (month.replace(day=1) + timedelta(n) for n in range(31))
    return [day for day in days if day.month == month.month]


def _column(day: date) -> int:
    return (day.weekday() - first_weekday()) % 7
