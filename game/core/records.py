"""One game's statistics, high scores and daily calendar.

Records stay small however much is played, and any two copies merge without counting a game twice.
The latest results are kept one by one, under their attempt's id. Older ones are folded into a
tally for the device that played them, and of two tallies for a device the later includes the other.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from .settings import KINDS

RECENT = 60
TOP = 10

# Each outcome, by how final it is. Only a more final one may replace an attempt's first result.
OUTCOMES = {"left": 0, "demo": 0, "lost": 1, "assisted": 2, "won": 3}
WINS = ("assisted", "won")
DAY_PLAYED, DAY_WON = 1, 2


class Result(NamedTuple):
    id: str
    device: str
    at: int  # milliseconds since 1970, but always later than every result before it
    outcome: str
    score: int
    fair: bool  # whether the score was made without assistance
    streak: int = 0  # wins in a row, as of this result

    @property
    def final(self) -> bool:
        """False for a game that was left or that the Demo played in, which may yet be finished."""
        return OUTCOMES[self.outcome] > 0

    def following(self, streak: int) -> "Result":
        """This result, coming after a streak of that length."""
        after = {"won": streak + 1, "lost": 0, "left": 0}
        return self._replace(streak=after.get(self.outcome, streak))


class Tally(NamedTuple):
    through: int = 0  # the time of the last result in it
    played: int = 0
    won: int = 0
    assisted: int = 0
    lost: int = 0
    fair: int = 0  # how many scores are in `points` and `best`
    points: int = 0
    best: int = 0
    longest: int = 0

    @classmethod
    def of(cls, result: Result) -> "Tally":
        score = result.score if result.fair else 0
        return cls(
            through=result.at,
            played=1,
            won=int(result.outcome == "won"),
            assisted=int(result.outcome == "assisted"),
            lost=int(result.outcome in ("lost", "left")),
            fair=int(result.fair),
            points=score,
            best=score,
            longest=result.streak,
        )

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(self, other, strict=True)))._replace(
            through=max(self.through, other.through),
            best=max(self.best, other.best),
            longest=max(self.longest, other.longest),
        )


class High(NamedTuple):
    id: str
    at: int
    day: str
    deal: int
    kind: str
    score: int
    moves: int = 0
    shuffles: int = 0
    name: str = ""
    named: int = 0  # when the name was last changed


class Board(NamedTuple):
    """A table of high scores."""

    title: str
    column: str
    order: Callable[[High], tuple[int, ...]]  # lowest first
    figure: Callable[[High], int]
    wins_only: bool = False


class Records(NamedTuple):
    results: tuple[Result, ...]  # oldest first
    tallies: dict[str, Tally]  # by device
    highs: tuple[High, ...]
    resets: int  # so that another tab's copy cannot bring back scores that were reset
    days: dict[str, str]  # a digit for each day of a month such as "2026-12"
    dealt: dict[int, int]  # how often each listed deal has come up

    @classmethod
    def empty(cls) -> "Records":
        return cls((), {}, (), 0, {}, {})

    @property
    def totals(self) -> Tally:
        total = Tally()
        for tally in (*self.tallies.values(), *map(Tally.of, self.results)):
            total = total.plus(tally)
        return total

    @property
    def streak(self) -> int:
        return self.results[-1].streak if self.results else 0

    @property
    def folded_through(self) -> int:
        return max((tally.through for tally in self.tallies.values()), default=0)

    def result(self, attempt: str) -> Result | None:
        return next((result for result in self.results if result.id == attempt), None)

    def with_result(self, new: Result) -> "Records":
        """Count an attempt, or bring its one result up to date."""
        results = list(self.results)
        at = max(new.at, results[-1].at + 1) if results else new.at
        index = len(results)
        if old := self.result(new.id):
            if old.final and (old.outcome in WINS or new.outcome not in WINS):
                return self
            if old.final:
                new = new._replace(outcome="assisted", fair=False)
            if old.fair and not new.fair:
                new = new._replace(score=old.score, fair=True)
            if new._replace(at=old.at, device=old.device, streak=old.streak) == old:
                return self
            index = results.index(old)
            del results[index]
        results.append(new._replace(at=at))
        for later in range(index, len(results)):
            results[later] = results[later].following(results[later - 1].streak if later else 0)
        return self._folded(results)

    def top(self, board: Board, kind: str) -> list[High]:
        highs = (high for high in self.highs if high.kind == kind)
        return sorted(highs, key=lambda high: (board.order(high), high.at, high.id))[:TOP]

    def with_highs(self, new: Iterable[High], boards: Sequence[Board]) -> "Records":
        ordered = sorted((*self.highs, *new), key=lambda high: (high.score, high.named, high))
        entered = self._replace(highs=tuple({high.id: high for high in ordered}.values()))
        kept = {high for board in boards for kind in KINDS for high in entered.top(board, kind)}
        return self._replace(highs=tuple(sorted(kept)))

    def without_highs(self) -> "Records":
        return self._replace(highs=(), resets=self.resets + 1)

    def day(self, day: date) -> int:
        return int(self.days.get(day.isoformat()[:7], "0" * 31)[day.day - 1])

    def with_day(self, day: date, mark: int) -> "Records":
        month = ("0" * (day.day - 1) + str(mark)).ljust(31, "0")
        return self._with_days({day.isoformat()[:7]: month})

    def daily_streak(self, today: date) -> int:
        """Days in a row whose deal was finished. Today's does not break it while it is to come."""
        last = today if self.day(today) else today - timedelta(1)
        streak = 0
        while self.day(last - timedelta(streak)):
            streak += 1
        return streak

    def with_dealt(self, deal: int) -> "Records":
        return self._replace(dealt=self.dealt | {deal: self.dealt.get(deal, 0) + 1})

    def merged(self, other: "Records", boards: Sequence[Board]) -> "Records":
        """Everything in either. Merging the same records again changes nothing."""
        tallies = dict(sorted((*self.tallies.items(), *other.tallies.items())))
        by_finality = sorted(
            (*self.results, *other.results), key=lambda r: (OUTCOMES[r.outcome], r.at, r)
        )
        results = (
            result
            for result in {result.id: result for result in by_finality}.values()
            if result.at > tallies.get(result.device, Tally()).through
        )
        resets = max(self.resets, other.resets)
        highs = (high for side in (self, other) if side.resets == resets for high in side.highs)
        dealt = dict(sorted((*self.dealt.items(), *other.dealt.items())))
        merged = Records((), tallies, (), resets, self.days, dealt)._with_days(other.days)
        return merged.with_highs(highs, boards)._folded(results)

    def _with_days(self, days: dict[str, str]) -> "Records":
        both = {m: "".join(map(max, marks, self.days.get(m, marks))) for m, marks in days.items()}
        return self._replace(days=self.days | both)

    def _folded(self, results: Iterable[Result]) -> "Records":
        recent = sorted(results, key=lambda result: (result.at, result.id))
        cutoff = recent[-RECENT - 1].at if len(recent) > RECENT else 0
        tallies = dict(self.tallies)
        while recent and recent[0].at <= cutoff:
            old = recent.pop(0)
            tallies[old.device] = tallies.get(old.device, Tally()).plus(Tally.of(old))
        return self._replace(results=tuple(recent), tallies=tallies)
