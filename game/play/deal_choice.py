"""Choosing a deal, by what the journal says has been played."""

import random
from collections import Counter
from collections.abc import Container
from datetime import UTC, date, datetime, timedelta

from ..core.attempt import Attempt, Daily
from ..core.cards import LAST_DEAL
from ..core.ruleset import Ruleset
from ..games import deals, schedule
from ..games.catalogue import GAMES, RULESETS
from ..journal.journal import Journal
from ..journal.records import attempt_of, daily_of
from ..ui import screens

_EARLIEST_ZONE = timedelta(hours=14)  # from UTC
_SURE = 90  # the casual player's percentage on a deal that nearly any play wins


def fresh(journal: Journal, rules: Ruleset, passed: Container[int]) -> Attempt:
    """A deal of the kind last chosen: at random, or one of that grade's least played.

    A newcomer gets a forgiving deal. For others, the deals that are hard to lose come last.
    `passed` holds the deals that the player has just been dealt, and may have left unplayed.
    """
    kind = journal.preferences.chosen_kind(GAMES[rules.game])
    if kind not in deals.GRADES:
        return Attempt.begin(rules, random.randint(1, LAST_DEAL), "random")
    played = Counter(journal.deals_played(rules))
    newcomer = not journal.summary(rules).total.played

    def sort_key(deal: int) -> tuple[bool, int, int, float]:
        rate = deals.casual_rate(rules, deal)
        return deal in passed, played[deal], -rate if newcomer else rate >= _SURE, random.random()

    return Attempt.begin(rules, min(deals.numbers(rules, kind), key=sort_key), kind)


def by_number(journal: Journal, rules: Ruleset, deal: int, day: date | None = None) -> Attempt:
    """The latest unfinished attempt at a deal, or else a new one.

    The attempt is a daily only if it is that day's deal, and the day has begun somewhere on Earth.
    """
    asked, day = day, day or date.today()
    leg, latest = schedule.leg(rules, day), (datetime.now(UTC) + _EARLIEST_ZONE).date()
    is_daily = leg and leg.deal == deal and schedule.FIRST_DAY <= day <= latest
    if waiting := next(journal.unfinished(rules.key, deal, asked if is_daily else None), None):
        return attempt_of(waiting)
    if is_daily:
        return Attempt.begin(rules, deal, "daily", daily_of(rules, deal, day))
    return Attempt.begin(rules, deal, deals.grade_of(rules, deal) or "random")


def daily(journal: Journal, rules: Ruleset, day: date) -> Attempt:
    """A day's unfinished attempt, even at an earlier release's deal, or else a new one."""
    if waiting := next(journal.unfinished(rules.key, day=day), None):
        return attempt_of(waiting)
    leg = schedule.leg(rules, day)
    assert leg
    return Attempt.begin(rules, leg.deal, "daily", Daily(day, leg.grade))


def unplayed(screen: screens.Game) -> Attempt:
    rules = RULESETS[screen.rules]
    day = daily_of(rules, screen.deal, screen.day) if screen.day else None
    return Attempt.begin(rules, screen.deal, screen.kind, day)._replace(rival=screen.rival)
