"""The figures: statistics, winning streaks and top tens, as one fold over the first results."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ..core.result import FirstResult, Result
from ..games.catalogue import GAMES, RULESETS
from . import codec
from .codec import Damaged, is_count
from .records import Record
from .skill import Trial, trial_of

TOP = 10
_TRIALS = 200  # how many of the latest trials to keep, for Progress's weeks and grades
# The row that caches the figures. Any change to how they are derived needs a new key, or a tab of
# the earlier release would keep overwriting the row.
FIGURES = "figures:3"


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    assisted: int = 0  # won with help
    lost: int = 0
    fair: int = 0  # how many scores are in `points` and `best`
    points: int = 0
    best: int = 0
    beat_high: int = 0  # won by beating Mountain's high score

    @classmethod
    def of(cls, first: FirstResult) -> "Tally":
        won, fair = first.end == "won", not first.assisted
        lost = not (won or first.beat_high)
        points = first.score * fair
        counts = 1, won and fair, won and not fair, lost, fair, points, points, first.beat_high
        return cls(*map(int, counts))

    @property
    def wins(self) -> int:
        """Wins of either kind, without help."""
        return self.won + self.beat_high

    def plus(self, other: "Tally") -> "Tally":
        sums = Tally(*map(int.__add__, self, other))
        return sums._replace(best=max(self.best, other.best))


class Totals(NamedTuple):
    """What version 1 had added up of one game's older results. Each part only ever grows."""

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
    """The figures of one set of rules."""

    tallies: dict[str, Tally] = field(default_factory=dict)  # by kind of deal; "" if not known
    streak: int = 0
    longest: int = 0
    trials: list[Trial] = field(default_factory=list)
    tops: dict[str, list[tuple[list[int], str]]] = field(default_factory=dict)  # sort key and id
    bests: dict[str, Result] = field(default_factory=dict)  # by board; Reset Score leaves these
    # By device, the time version 1's totals reach.
    tallied: dict[str, int] = field(default_factory=dict)

    @classmethod
    def starting_from(cls, totals: Totals) -> "Summary":
        total = Tally()
        for _, *tally in totals.tallies.values():
            total = total.plus(Tally(*tally))
        # Version 1 counted the Demo's games as played, and as nothing else.
        ended = total.won + total.assisted + total.lost
        total = total._replace(played=max(ended, total.fair))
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
        if trial := trial_of(record, first):
            self.trials = [*self.trials[1 - _TRIALS :], trial]
        if first.assisted or not first.score or not record.deal:
            return
        result, replaced = first.result, stand_in_id(record.id)
        for board in GAMES[RULESETS[record.rules].game].boards:
            if result.won or not board.wins_only:
                best = self.bests.get(board.aim, result)
                self.bests[board.aim] = min(best, result, key=board.order)
                if not record.score_reset:
                    entry = [*board.order(result), first.millis, first.serial], record.id
                    others = (e for e in self.tops.get(board.aim, ()) if e[1] != replaced)
                    self.tops[board.aim] = sorted([*others, entry])[:TOP]


@dataclass
class Figures:
    checksum: int = 0  # the sum of the digests of the results already counted
    serial: int = 0  # the highest serial among those results
    last: tuple[int, int] = (0, 0)  # the epoch and the time of the last result
    stand_ins: list[str] = field(default_factory=list)  # see stand_in_id
    summaries: defaultdict[str, Summary] = field(default_factory=lambda: defaultdict(Summary))

    def place_after(self, at: int) -> tuple[int, int]:
        """The serial and the epoch of a new result, which follows every result so far.

        While the clock is behind an earlier result, serials only count up, which says nothing of
        the order among devices. So those results go by their clocks within an epoch, and a new
        epoch begins each time that the clock is found to have gone back.
        """
        if at > self.serial:
            return at, 0
        epoch, last_at = self.last
        return self.serial + 1, epoch if at > last_at else self.serial + 1

    def add(self, records: Iterable[Record]) -> None:
        """Count the results of these records, which must come in the order of their serials."""
        for behind, run in groupby(records, lambda record: record.epoch > 0):
            for record in sorted(run, key=_place) if behind else run:
                if first := record.first:
                    self.serial, self.last = max(self.serial, first.serial), _place(record)
                    if record.rules in RULESETS and not first.demo:
                        self.summaries[record.rules].add(record, first)
                    if is_stand_in(record):
                        self.stand_ins.append(record.id)

    def ranked(self) -> set[str]:
        """The ids of the games in every top ten."""
        tops = (top for summary in self.summaries.values() for top in summary.tops.values())
        return {game for top in tops for _, game in top}

    def write(self) -> str:
        summaries = {rules: vars(summary) for rules, summary in self.summaries.items()}
        text = codec.dump([self.checksum, self.serial, self.last, self.stand_ins, summaries])
        return f"{_seal(text)}\n{text}"

    @classmethod
    def read(cls, cached: str) -> "Figures | None":
        """Parse cached figures. None if damaged, or from a release with other sets of rules."""
        seal, _, text = cached.partition("\n")
        if seal != _seal(text):
            return None
        checksum, serial, last, stand_ins, summaries = json.loads(text)
        figures = cls(checksum, serial, tuple(last), stand_ins)
        for rules, fields in summaries.items():
            summary = figures.summaries[rules] = Summary(**fields)
            summary.tallies = {kind: Tally(*tally) for kind, tally in fields["tallies"].items()}
            summary.trials = [Trial(*trial) for trial in fields["trials"]]
            summary.tops = {aim: list(map(tuple, top)) for aim, top in fields["tops"].items()}
            summary.bests = {aim: Result(*best) for aim, best in fields["bests"].items()}
        return figures


def digest(record: Record) -> int:
    """A checksum of all that the figures take from a record, or 0 if they take nothing."""
    if not record.first or record.deleted:
        return 0
    taken = record.id, record.deal, tuple(record.first), record.score_reset, record.tallied
    return 1 + codec.checksum(repr(taken)) + record.replay


def stand_in_id(game: str) -> str:
    """The id of the record that holds the high score of a game which was left in version 1.

    Such a game is unfinished again. Its stand-in is no game of its own: it only holds a place in
    the top ten, until the game sets a score.
    """
    return f"{codec.checksum(game):012x}"


def is_stand_in(record: Record) -> bool:
    return record.tallied == "/0" and record.id.startswith("0000") and not record.moves


def _place(record: Record) -> tuple[int, int]:
    assert record.first
    return record.epoch or record.first.serial, record.first.at


def _seal(text: str) -> str:
    return str(codec.checksum(f"{list(RULESETS)} {text}"))
