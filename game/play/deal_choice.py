"""Choosing a deal, by what the journal says has been played."""

import random
from collections import Counter
from collections.abc import Container
from datetime import UTC, date, datetime, timedelta

from ..core.attempt import Attempt
from ..core.cards import LAST_DEAL
from ..core.ruleset import Ruleset
from ..games import deals, schedule
from ..journal.journal import Journal
from ..journal.records import attempt_of
from ..journal.settings import ResumePoint

_EARLIEST_ZONE = timedelta(hours=14)  # from UTC
_SURE = 100  # the casual player's percentage on a deal that holds no real choice


def fresh(journal: Journal, rules: Ruleset, kind: str, passed: Container[int]) -> Attempt:
    """A random deal, or one of a grade's least played, so that none repeats before its time.

    A newcomer gets one of the most forgiving. After that, those that cannot be lost come last.
    `passed` holds the deals that the player has just been dealt, and may have left unplayed.
    """
    if kind not in deals.GRADES:
        return Attempt.begin(rules, random.randint(1, LAST_DEAL), "random")
    played = Counter(journal.deals_played(rules))
    newcomer = not journal.summary(rules).total.played

    def sort_key(deal: int) -> tuple[bool, int, int, float]:
        rate = deals.casual_rate(rules, deal)
        return deal in passed, played[deal], -rate if newcomer else rate == _SURE, random.random()

    return Attempt.begin(rules, min(deals.numbers(rules, kind), key=sort_key), kind)


def by_number(journal: Journal, rules: Ruleset, deal: int, day: date | None = None) -> Attempt:
    """The latest unfinished attempt at a deal, or else a new one.

    It is a daily only if it is that day's deal, and the day has begun somewhere on Earth.
    """
    asked, day = str(day or ""), day or date.today()
    leg, latest = schedule.leg(rules, day), (datetime.now(UTC) + _EARLIEST_ZONE).date()
    is_daily = leg and leg.deal == deal and schedule.FIRST_DAY <= day <= latest
    if waiting := next(journal.unfinished(rules.key, deal, asked if is_daily else ""), None):
        return attempt_of(waiting)
    if is_daily:
        return Attempt.begin(rules, deal, "daily", str(day))
    return Attempt.begin(rules, deal, deals.grade_of(rules, deal) or "random")


def daily(journal: Journal, rules: Ruleset, day: date) -> Attempt:
    """A day's unfinished attempt, even at a deal of version 2's, or else a new one."""
    if waiting := next(journal.unfinished(rules.key, day=str(day)), None):
        return attempt_of(waiting)
    leg = schedule.leg(rules, day)
    assert leg
    return Attempt.begin(rules, leg.deal, "daily", str(day))


def resumed(journal: Journal, point: ResumePoint | None) -> Attempt | None:
    """What a resume point has on its table, unless that is deleted or out of reach."""
    if point and point.id:
        record = journal.record(point.id)
        return attempt_of(record) if record and record.deal else None
    return point.unplayed() if point else None
