"""Choosing a deal, by what the journal says has been played."""

import random
from collections.abc import Container
from datetime import date

from ..core.attempt import Attempt
from ..core.cards import LAST_DEAL
from ..core.ruleset import ORIGINAL, Ruleset
from ..games import deals
from .journal import Journal
from .recording import attempt_of

_FORGIVING = 3  # the Easy list begins with so many for a newcomer


def fresh(journal: Journal, rules: Ruleset, kind: str, passed: Container[int]) -> Attempt:
    """A random deal, or one of a grade's least played, so that none repeats before its time.

    `passed` holds those that the player has just been dealt, and may have left unplayed.
    """
    if kind not in deals.GRADES:
        return Attempt.begin(rules, random.randint(1, LAST_DEAL), "random")
    listed = deals.numbers(rules, kind)
    first = listed[:_FORGIVING] if kind == deals.GRADES[0] else ()

    def lateness(deal: int) -> tuple[bool, int, float]:
        played = journal.attempts_at(rules, deal)
        place = first.index(deal) - len(first) if deal in first and not played else random.random()
        return deal in passed, played, place

    return Attempt.begin(rules, min(listed, key=lateness), kind)


def by_number(journal: Journal, rules: Ruleset, deal: int, day: date | None = None) -> Attempt:
    """The latest unfinished attempt at a deal, or else a new one."""
    if rules.id != ORIGINAL:
        day = None  # daily deals use the original rules
    if waiting := next(journal.unfinished(rules.key, deal, str(day or "")), None):
        return attempt_of(waiting)
    if rules.id == ORIGINAL and not day and deal == deals.daily(rules, date.today()):
        day = date.today()
    if day:
        return Attempt.begin(rules, deal, "daily", str(day))
    return Attempt.begin(rules, deal, deals.grade_of(rules, deal) or "random")


def daily(journal: Journal, rules: Ruleset, day: date) -> Attempt:
    """A day's unfinished attempt, even at the deal of an earlier list, or else a new one."""
    waiting = next(journal.unfinished(rules.key, day=str(day)), None)
    return (
        attempt_of(waiting) if waiting else by_number(journal, rules, deals.daily(rules, day), day)
    )


def seated(journal: Journal, rules: Ruleset) -> Attempt | None:
    """What was last on the table under these rules."""
    seat = journal.seat_of(rules)
    return journal.attempt_at(seat) if seat else None
