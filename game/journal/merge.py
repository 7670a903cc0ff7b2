"""The one merge of games, used by tabs, imports and migrations.

A game can be carried to another device, or be open in two tabs, and go on in both places. So its
record has a version vector: how many changes each writer has made to it. Of two versions, one that
has all of the other's changes replaces it. If each has changes of its own, they are still one game
where they agree, and have otherwise become two *forks*. The order of the two never matters.
"""

import os
from collections.abc import Iterator, Sequence
from itertools import count, product

from ..core.attempt import Versions
from .records import Record


class Writer:
    """Counts this run's changes in version vectors.

    A writer's name is reused only on a record that holds that name's latest change. Any other
    change takes a new name: if two forks shared a name, one could seem to have all the changes of
    the other.
    """

    def __init__(self) -> None:
        self._last_changes: set[tuple[str, int]] = set()

    def changed(self, record: Record) -> Record:
        ours = self._last_changes.intersection(record.versions)
        name, changes = min(ours, default=(os.urandom(3).hex(), 0))
        self._last_changes.discard((name, changes))
        self._last_changes.add(change := (name, changes + 1))
        return record._replace(versions=_joined(record.versions, (change,)))


def fork_ids(game: str) -> Iterator[str]:
    """The ids that a game's forks take, in order: "ID", "ID-2", "ID-3" and so on."""
    yield (origin := game.partition("-")[0])
    yield from (f"{origin}-{number}" for number in count(2))


def paired(
    ours: Sequence[Record], theirs: Sequence[Record]
) -> Iterator[tuple[Record | None, Record]]:
    """Pairs each of their forks of a game with the one of ours that is the same game, if any.

    The surest pairs are made first. No fork is used twice, so two games there stay two here.
    """
    ids, theirs = {record.id for record in theirs}, list(theirs)
    ours = sorted(ours, key=lambda record: (record.deleted, record.id not in ids))
    for same_game in (_same_result, _same_version, _descended, _agree):
        for one, other in product(ours, theirs):
            if one in ours and other in theirs and same_game(one, other):
                ours.remove(one)
                theirs.remove(other)
                yield one, other
    yield from ((None, other) for other in theirs)


def merged(ours: Record, theirs: Record) -> Record:
    """Merge two versions of one game, keeping our id."""
    both = ours, theirs
    if _includes(ours, theirs) != _includes(theirs, ours):
        latest = ours if _includes(ours, theirs) else theirs
    else:
        latest = max(both, key=_progress)._replace(
            name=max(ours.name, theirs.name),
            score_reset=ours.score_reset or theirs.score_reset,
            deleted=ours.deleted or theirs.deleted,
        )
    if finished := [record for record in both if record.first]:
        game = min(finished, key=_precedence)
    else:
        game = latest._replace(
            assisted=ours.assisted or theirs.assisted, demo=ours.demo or theirs.demo
        )
    return game._replace(
        id=ours.id,
        versions=_joined(ours.versions, theirs.versions),
        rival=latest.rival,
        replay=ours.replay or theirs.replay,
        touched=latest.touched,
        millis=max(ours.millis, theirs.millis),
        practice=max(filter(None, (ours.practice, theirs.practice)), default=None),
        second_try=max(filter(None, (ours.second_try, theirs.second_try)), default=None),
        turning_point=latest.turning_point,
        idea=max(ours.idea, theirs.idea),
        later_won=ours.later_won or theirs.later_won,
        name=latest.name,
        score_reset=latest.score_reset,
        deleted=latest.deleted,
        tallied=max(ours.tallied, theirs.tallied),
        unknown=latest.unknown,
    )


def _includes(one: Record, other: Record) -> bool:
    """Whether one version has all of the other's changes."""
    counts = dict(one.versions)
    return all(counts.get(writer, 0) >= changes for writer, changes in other.versions)


def _same_result(one: Record, other: Record) -> bool:
    return bool(one.first and other.first and one.first.at == other.first.at)


def _same_version(one: Record, other: Record) -> bool:
    return one.versions == other.versions and _descended(one, other)


def _descended(one: Record, other: Record) -> bool:
    """Whether one version descends from the other. Results with different moves never do."""
    differ = one.first and other.first and one.moves and other.moves and not _agree(one, other)
    return not differ and (_includes(one, other) or _includes(other, one))


def _agree(one: Record, other: Record) -> bool:
    """Whether two versions ended alike, or one continues the other's moves and is not a loss."""
    behind, ahead = sorted((one, other), key=_progress)
    if behind.first and ahead.first:
        ends = {(f.end, f.result, f.assisted, f.demo) for f in (behind.first, ahead.first)}
        return behind.moves == ahead.moves and len(ends) == 1
    leads_there = f"{ahead.moves} ".startswith(f"{behind.moves} ".lstrip())
    return leads_there and (behind.deleted or not ahead.first or ahead.first.end == "won")


def _progress(record: Record) -> tuple[bool, int, int, int, int, str, str]:
    """A sort key for how far along a version is. The later parts only settle ties."""
    turn = -1 if record.turning_point is None else record.turning_point
    along = bool(record.first), len(record.moves), record.cursor
    return *along, turn, record.touched, record.rival, record.moves


def _precedence(record: Record) -> tuple[object, ...]:
    """A sort key for two versions of a result: the more complete first, and then the earlier."""
    at = record.first and record.first.at
    return not record.moves, not record.deal, at, record.first, record.moves


def _joined(ours: Versions, theirs: Versions) -> Versions:
    return tuple(dict(sorted(ours + theirs)).items())
