"""A game's record, and the attempts that it stands for. docs/storage.md explains each field."""

from datetime import date
from typing import NamedTuple

from ..core.attempt import MAX_MOVES, Attempt, Daily, Versions
from ..core.result import FirstResult
from ..core.ruleset import Ruleset
from ..core.state import Refused
from ..games import schedule
from ..games.catalogue import RULESETS


class Line(NamedTuple):
    """Practice in a finished game."""

    touched: int  # comes first, since a merge keeps the greater of two lines
    moves: str = ""  # all the moves, starting from the deal
    cursor: int = 0
    demo: bool = False
    solved: bool = False  # the line has won, or reached the goal of Montana's second try


class Record(NamedTuple):
    id: str  # a fork has its game's id with a suffix, such as "-2"
    rules: str  # a Ruleset's key
    versions: Versions = ()
    deal: int = 0  # version 1 kept results without their deal
    kind: str = ""
    day: str = ""
    rival: str = ""
    replay: bool = False  # the deal had been played before
    touched: int = 0  # milliseconds since 1970
    # Where the game stands. Once the game has a result, these fields never change.
    moves: str = ""  # empty if an earlier release did not keep the result's moves
    cursor: int = 0
    score: int = 0
    millis: int = 0
    assisted: bool = False
    demo: bool = False
    given_up: bool = False
    first: FirstResult | None = None
    epoch: int = 0  # orders results made while the clock was behind: see Figures.place_after
    # What has happened since the result.
    practice: Line | None = None  # begun by Undo
    second_try: Line | None = None  # begun by Try again
    turning_point: int | None = None
    idea: str = ""  # the idea on which the game turned, as the lists of puzzles spell it
    later_won: bool = False
    name: str = ""
    score_reset: bool = False
    deleted: bool = False  # the record is kept but hidden, so that no stale copy can restore it
    tallied: str = ""  # "device/time", if version 1's totals may already count this game
    unknown: str = ""  # fields from a later release, as JSON

    @property
    def daily(self) -> Daily | None:
        if not self.day:
            return None
        return daily_of(RULESETS[self.rules], self.deal, date.fromisoformat(self.day))

    @property
    def revision(self) -> int:
        """Rises with every change, and with time played, which `versions` does not count."""
        return 1 + self.millis + sum(count for _, count in self.versions)

    def at(self, attempt: Attempt) -> "Record":
        """This record, updated to the attempt's position."""
        return self._replace(
            moves=" ".join(attempt.played if attempt.finished else attempt.moves),
            cursor=attempt.cursor,
            score=attempt.state.score,
            millis=max(attempt.millis, self.millis),
            assisted=attempt.assisted,
            demo=attempt.demo,
            given_up=attempt.given_up,
            rival=attempt.rival,
        )


def daily_of(rules: Ruleset, deal: int, day: date) -> Daily:
    return Daily(day, schedule.grade_of(rules, deal, day))


def attempt_of(record: Record) -> Attempt:
    """An unfinished game where it stands, or a finished one at its result.

    A finished game whose moves were not kept stands given up at the deal, so it takes no move.
    """
    attempt = _replayed(record, record.moves, record.cursor)
    return attempt._replace(
        millis=record.first.millis if record.first else record.millis,
        assisted=record.assisted,
        demo=record.demo,
        given_up=record.given_up or bool(record.first and not attempt.finished),
    )


def practice_of(record: Record, second_try: bool = False) -> Attempt | None:
    if not (line := record.second_try if second_try else record.practice):
        return None
    return _replayed(record, line.moves, line.cursor)._replace(assisted=True, demo=line.demo)


def _replayed(record: Record, line: str, cursor: int) -> Attempt:
    """Plays a line of moves through the rules, as far as they are legal."""
    attempt = Attempt.begin(RULESETS[record.rules], record.deal, record.kind, record.daily)
    states, moves = [attempt.state], []
    for move in line.split()[:MAX_MOVES]:
        try:
            states.append(states[-1].play(move))
        except Refused:
            break
        moves.append(attempt.state.read_move(move))
    return attempt._replace(
        states=tuple(states),
        moves=tuple(moves),
        cursor=min(cursor, len(moves)),
        rival=record.rival,
        first=record.first,
        replay=record.replay,
        id=record.id,
        versions=record.versions,
    )


def day_mark(game: str, day: date | str, stars: int = 0) -> tuple[str, int]:
    """The name and the value of the mark for a daily that has ended, even with no star."""
    return f"day/{day}/{game}", 1 + stars
