"""A game's record, its first result, and the merge.

A game can be carried to another device, or be open in two tabs, and go on in both places. So its
record has a version vector: how many changes each running copy of the app has made to it. Of two
versions, one that has all of the other's changes replaces it. If each has changes of its own, they
are still one game where they agree, and have otherwise become two.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from ..core.attempt import MAX_MOVES, Attempt, Versions
from ..core.result import FirstResult
from ..core.state import Refused
from ..games.catalogue import RULESETS


class Record(NamedTuple):
    id: str  # a game that has become two gives the second the same id with "-2" after it
    rules: str  # a Ruleset's key
    versions: Versions = ()
    deal: int = 0  # version 1 kept results without their deal
    kind: str = ""
    day: str = ""
    rival: str = ""
    replay: bool = False  # the deal had been played before
    touched: int = 0  # milliseconds since 1970
    # Where it stands
    moves: str = ""
    cursor: int = 0
    score: int = 0
    millis: int = 0
    assisted: bool = False
    demo: bool = False
    given_up: bool = False
    turning_point: int | None = None
    # How it came out
    first: FirstResult | None = None
    later_won: bool = False
    name: str = ""
    score_reset: bool = False
    deleted: bool = False  # it is kept out of sight, so that no stale copy can bring it back
    tallied: str = ""  # the "device/time" by which version 1's totals may already count it
    unknown: str = ""  # fields from a later release, as JSON

    @property
    def revision(self) -> int:
        """It rises with every change. Time alone is no change to the versions."""
        return 1 + self.millis + sum(count for _, count in self.versions)

    def includes(self, other: "Record") -> bool:
        ours = dict(self.versions)
        return all(ours.get(writer, 0) >= count for writer, count in other.versions)

    def changed_by(self, writer: str) -> "Record":
        change = writer, dict(self.versions).get(writer, 0) + 1
        return self._replace(versions=_joined(self.versions, (change,)))

    def at(self, attempt: Attempt) -> "Record":
        """Brought to where an attempt stands. Help that it has had is never forgotten."""
        return self._replace(
            moves=" ".join(attempt.moves),
            cursor=attempt.cursor,
            score=attempt.state.score,
            millis=max(attempt.millis, self.millis),
            assisted=attempt.assisted or self.assisted,
            demo=attempt.demo or self.demo,
            given_up=attempt.given_up,
            turning_point=attempt.turning_point,
            rival=attempt.rival,
        )


def attempt_of(record: Record) -> Attempt:
    """Replays the moves through the rules, as far as they are legal."""
    attempt = Attempt.begin(RULESETS[record.rules], record.deal, record.kind, record.day)
    states, moves = [attempt.state], []
    for move in record.moves.split()[:MAX_MOVES]:
        try:
            states.append(states[-1].play(move))
        except Refused:
            break
        moves.append(attempt.state.read_move(move))
    shared = "millis assisted demo given_up turning_point rival first id versions".split()
    return attempt._replace(
        states=tuple(states),
        moves=tuple(moves),
        cursor=min(record.cursor, len(moves)),
        **{name: getattr(record, name) for name in shared},
    )


def day_mark(game: str, day: date | str, stars: int = 0) -> tuple[str, int]:
    """The name and the value of the mark for a daily that has ended, even with no star."""
    return f"day/{day}/{game}", 1 + stars


def fork_id(game: str, number: int) -> str:
    """The id of the first, second and so on of the games that one has become."""
    origin = game.partition("-")[0]
    return origin if number == 1 else f"{origin}-{number}"


def merged(forks: Sequence[Record], theirs: Record, free_id: str) -> tuple[Record | None, Record]:
    """Which of a game's forks another version of it belongs to, if any, and what that becomes."""
    forks = sorted(forks, key=lambda ours: ours.deleted)
    for belongs in (Record.includes, lambda ours, theirs: theirs.includes(ours), _agree):
        for ours in forks:
            if belongs(ours, theirs):
                return ours, _combined(ours, theirs)
    return None, theirs._replace(id=free_id)


def _agree(one: Record, other: Record) -> bool:
    if one.first and other.first and one.first.at == other.first.at:
        return True  # whatever was played after that
    if any(record.tallied and not record.moves for record in (one, other)):
        return True  # version 1 kept only its result
    behind, ahead = sorted((one, other), key=_progress)
    if behind.first and ahead.first:
        ends = {(first.end, first.result, first.assisted) for first in (behind.first, ahead.first)}
        return behind.moves == ahead.moves and len(ends) == 1
    leads_there = f"{ahead.moves} ".startswith(f"{behind.moves} ".lstrip())
    return leads_there and (behind.deleted or not ahead.first or ahead.first.end == "won")


def _progress(record: Record) -> tuple[bool, bool, bool, int, int]:
    return bool(record.deal), record.later_won, bool(record.first), len(record.moves), record.cursor


def _combined(ours: Record, theirs: Record) -> Record:
    if ours.includes(theirs):
        latest = ours
    elif theirs.includes(ours):
        latest = theirs
    else:
        latest = max(ours, theirs, key=_progress)._replace(
            name=ours.name or theirs.name,
            score_reset=ours.score_reset or theirs.score_reset,
            deleted=ours.deleted or theirs.deleted,
        )
    return latest._replace(
        id=ours.id,
        versions=_joined(ours.versions, theirs.versions),
        millis=max(ours.millis, theirs.millis),
        assisted=latest.assisted or (not latest.first and (ours.assisted or theirs.assisted)),
        first=ours.first or theirs.first,
        tallied=ours.tallied or theirs.tallied,
    )


def _joined(ours: Versions, theirs: Versions) -> Versions:
    return tuple(dict(sorted(ours + theirs)).items())
