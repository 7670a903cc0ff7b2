"""What is derived from the journal: statistics, streaks, high scores and the calendar.

A summary is made by adding entries one at a time, in the order in which they ended. Nothing is
counted at any other moment, so nothing can be counted twice or never.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from ..core.result import Board, Result
from .copies import WINS, Copy, Ending
from .entries import Entry

TOP = 10
RECENT = 30

Turn = tuple[int, str, int, str]  # an entry's place in the order of endings


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    assisted: int = 0
    lost: int = 0
    fair: int = 0  # how many scores are in `points` and `best`
    points: int = 0
    best: int = 0

    def plus(self, other: "Tally") -> "Tally":
        sums = Tally(*map(sum, zip(self, other, strict=True)))
        return sums._replace(best=max(self.best, other.best))


class High(NamedTuple):
    id: str
    deal: int
    kind: str
    day: str  # of a daily deal
    result: Result
    millis: int
    at: int
    date: str
    name: str
    replay: bool


@dataclass
class Summary:
    """Of one set of rules."""

    tallies: dict[str, Tally] = field(default_factory=dict)  # by kind of deal; "" if not known
    streak: int = 0
    longest: int = 0
    recent: list[tuple[int, bool]] = field(default_factory=list)  # score, and whether won
    highs: dict[str, list[High]] = field(default_factory=dict)  # by board and kind, best first
    bests: dict[str, Result] = field(default_factory=dict)  # by board; Reset Score leaves these
    days: dict[str, int] = field(default_factory=dict)  # each daily deal's marks

    @property
    def total(self) -> Tally:
        total = Tally()
        for tally in self.tallies.values():
            total = total.plus(tally)
        return total

    def top(self, board: Board, kind: str) -> list[High]:
        return self.highs.get(f"{board.aim}/{kind}", [])

    def copy(self) -> "Summary":
        """One that can be added to without changing this."""
        return Summary(
            dict(self.tallies),
            self.streak,
            self.longest,
            self.recent,
            dict(self.highs),
            dict(self.bests),
            dict(self.days),
        )

    def add(self, entry: Entry, boards: Iterable[Board]) -> None:
        endings = entry.endings
        counting = [ending for ending, _ in endings if ending.counts]
        if counting and not any(copy.folded for copy in entry.copies):
            self._count(entry.described.kind, counting)
        for ending, copy in endings:
            if copy.day:
                self.days[copy.day] = self.days.get(copy.day, 0) | ending.marks
        for board in boards:
            self._rank(board, [pair for pair in endings if _qualifies(board, pair[0])])

    def _count(self, kind: str, endings: list[Ending]) -> None:
        best = endings[0]
        scores = [ending.score for ending in endings if ending.fair]
        score = max(scores, default=0)
        tally = Tally(
            played=1,
            won=int(best.outcome == "won"),
            assisted=int(best.outcome == "assisted"),
            lost=int(best.outcome in ("lost", "left")),
            fair=int(bool(scores)),
            points=score,
            best=score,
        )
        self.tallies[kind] = self.tallies.get(kind, Tally()).plus(tally)
        self.streak = 0 if tally.lost else self.streak + tally.won
        self.longest = max(self.longest, self.streak)
        self.recent = [*self.recent[1 - RECENT :], (best.score, best.outcome in WINS)]

    def _rank(self, board: Board, endings: list[tuple[Ending, Copy]]) -> None:
        def order(high: High) -> tuple[tuple[int, ...], int, int, str]:
            return board.order(high.result), high.millis, high.at, high.id

        for ending, _ in endings:
            best = self.bests.get(board.aim, ending.result)
            self.bests[board.aim] = min(best, ending.result, key=board.order)
        if highs := [_high(ending, copy) for ending, copy in endings if not copy.struck]:
            high = min(highs, key=order)
            top = self.top(board, high.kind)
            if len(top) < TOP or order(high) < order(top[-1]):
                self.highs[f"{board.aim}/{high.kind}"] = sorted([*top, high], key=order)[:TOP]


def _qualifies(board: Board, ending: Ending) -> bool:
    return ending.ranks and ending.score > 0 and (ending.result.won or not board.wins_only)


def _high(ending: Ending, copy: Copy) -> High:
    return High(
        *(copy.id, copy.deal, copy.kind, copy.day),
        *(ending.result, ending.millis, ending.at, ending.date),
        name=copy.name,
        replay=copy.earlier > 0,
    )


def in_turn(entries: Iterable[Entry]) -> list[tuple[Turn, Entry]]:
    """Those that have ended, in the order in which they did.

    Clocks put the endings of different devices in order. A clock can be wrong, but no game ended
    after a later one on the same device, so a time from the future is brought back to that one's.
    """
    ended = [
        (entry.ending or endings[0][0], entry) for entry in entries if (endings := entry.endings)
    ]
    ended.sort(key=lambda pair: pair[0].serial, reverse=True)
    earliest: dict[str, int] = {}
    turns = []
    for ending, entry in ended:
        at = earliest[ending.device] = min(ending.at, earliest.get(ending.device, ending.at))
        turns.append(((at, ending.device, ending.serial, entry.id), entry))
    return sorted(turns, key=lambda pair: pair[0])


def daily_streak(days: Iterable[str], today: date) -> int:
    """Days in a row with a daily deal played out. Today does not break it while it is to come."""
    played = set(days)
    last = today if today.isoformat() in played else today - timedelta(1)
    streak = 0
    while (last - timedelta(streak)).isoformat() in played:
        streak += 1
    return streak
