"""The figures: statistics, winning streaks and top tens, as one fold over the first results."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.result import FirstResult, Result
from ..games.catalogue import GAMES, RULESETS
from . import codec
from .codec import Damaged, is_count
from .records import Record

TOP = 10
RECENT = 30
_LAYOUT = 1  # raise it with any change to what is cached, or to how it is derived


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    assisted: int = 0  # won with help
    lost: int = 0
    fair: int = 0  # how many scores are in `points` and `best`
    points: int = 0
    best: int = 0
    beat_high: int = 0  # won in Mountain's second way

    @classmethod
    def of(cls, first: FirstResult) -> "Tally":
        won, fair = first.end == "won", not first.assisted
        lost = not (won or first.beat_high or first.demo)
        points = first.score * fair
        counts = 1, won and fair, won and not fair, lost, fair, points, points, first.beat_high
        return cls(*map(int, counts))

    @property
    def wins(self) -> int:
        """Of either kind, without help."""
        return self.won + self.beat_high

    def plus(self, other: "Tally") -> "Tally":
        sums = Tally(*map(int.__add__, self, other))
        return sums._replace(best=max(self.best, other.best))


class Totals(NamedTuple):
    """What version 1 had added up of one game. Each part only ever grows."""

    tallies: dict[str, list[int]]  # by device: the time of its last result, and then a Tally
    streak: list[int]  # the time of the first result that is not in a tally, and the wins before it
    longest: int

    @classmethod
    def read(cls, document: object) -> "Totals":
        def counts(value: object, length: int) -> bool:
            return isinstance(value, list) and len(value) == length and all(map(is_count, value))

        checks: dict[str, codec.Check] = {
            "tallies": lambda t: isinstance(t, dict) and all(counts(c, 8) for c in t.values()),
            "streak": lambda streak: counts(streak, 2),
            "longest": is_count,
        }
        if len(fields := codec.checked(document, checks)) < len(checks):
            raise Damaged
        return cls(**fields)

    def joined(self, other: "Totals") -> "Totals":
        tallies = dict(sorted((*self.tallies.items(), *other.tallies.items())))
        return Totals(tallies, max(self.streak, other.streak), max(self.longest, other.longest))


@dataclass
class Summary:
    """Of one set of rules."""

    tallies: dict[str, Tally] = field(default_factory=dict)  # by kind of deal; "" if not known
    streak: int = 0
    longest: int = 0
    recent: list[tuple[int, bool]] = field(default_factory=list)  # score, and whether a win
    tops: dict[str, list[tuple[list[int], str]]] = field(default_factory=dict)  # sort key and id
    bests: dict[str, Result] = field(default_factory=dict)  # by board; Reset Score leaves these
    tallied: dict[str, int] = field(default_factory=dict)  # how far version 1's totals go

    @classmethod
    def starting_from(cls, totals: Totals) -> "Summary":
        total = Tally()
        for _, *tally in totals.tallies.values():
            total = total.plus(Tally(*tally))
        tallied = {device: tally[0] for device, tally in totals.tallies.items()}
        return cls({"": total}, totals.streak[1], totals.longest, tallied=tallied)

    @property
    def total(self) -> Tally:
        total = Tally()
        for tally in self.tallies.values():
            total = total.plus(tally)
        return total

    def add(self, record: Record, first: FirstResult) -> None:
        device, _, at = record.tallied.partition("/")
        if not at or int(at) > self.tallied.get(device, 0):
            # Version 1 noted the kind of deal only for its high scores, which are no fair sample.
            kind, tally = "" if at else record.kind, Tally.of(first)
            self.tallies[kind] = self.tallies.get(kind, Tally()).plus(tally)
            self.streak = 0 if tally.lost else self.streak + tally.wins
            self.longest = max(self.longest, self.streak)
            self.recent = [*self.recent[1 - RECENT :], (first.score, first.is_win)]
        if first.assisted or not first.score or not record.deal:
            return
        result = first.result
        for board in GAMES[RULESETS[record.rules].game].boards:
            if result.won or not board.wins_only:
                best = self.bests.get(board.aim, result)
                self.bests[board.aim] = min(best, result, key=board.order)
                if not record.score_reset:
                    entry = [*board.order(result), first.millis, first.serial], record.id
                    self.tops[board.aim] = sorted([*self.tops.get(board.aim, ()), entry])[:TOP]


@dataclass
class Figures:
    checksum: int = 0  # of the results already counted, as the store adds it up
    serial: int = 0  # of the latest of them
    summaries: defaultdict[str, Summary] = field(default_factory=lambda: defaultdict(Summary))

    def add(self, record: Record) -> None:
        """Results must come in order."""
        if record.first and record.rules in RULESETS:  # a later release may have more
            self.serial = record.first.serial
            self.summaries[record.rules].add(record, record.first)

    def write(self) -> str:
        summaries = {rules: vars(summary) for rules, summary in self.summaries.items()}
        text = codec.dump([self.checksum, self.serial, summaries])
        return f"{_seal(text)}\n{text}"

    @classmethod
    def read(cls, cached: str) -> "Figures | None":
        """None unless it is exactly as a release with the same games and layout wrote it."""
        seal, _, text = cached.partition("\n")
        if seal != _seal(text):
            return None
        checksum, serial, summaries = json.loads(text)
        figures = cls(checksum, serial)
        for rules, fields in summaries.items():
            summary = figures.summaries[rules] = Summary(**fields)
            summary.tallies = {kind: Tally(*tally) for kind, tally in fields["tallies"].items()}
            summary.recent = [(score, won) for score, won in fields["recent"]]
            summary.tops = {aim: list(map(tuple, top)) for aim, top in fields["tops"].items()}
            summary.bests = {aim: Result(*best) for aim, best in fields["bests"].items()}
        return figures


def digest(record: Record) -> int:
    """A checksum of all that the figures take from a record, or 0 if they take nothing."""
    if not record.first or record.deleted:
        return 0
    taken = record.id, record.deal, tuple(record.first), record.score_reset, record.tallied
    return 1 + codec.checksum(repr(taken))


def _seal(text: str) -> str:
    return str(codec.checksum(f"{_LAYOUT} {list(RULESETS)} {text}"))
