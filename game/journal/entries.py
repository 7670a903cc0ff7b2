"""An attempt as the player knows it: all its copies, seen as one entry of the journal.

It counts once, with its best ending. A copy that another has carried further is not shown, but one
that went its own way stays within reach.
"""

from collections.abc import Iterable
from typing import NamedTuple

from .copies import Copy, Ending


class Entry(NamedTuple):
    copies: tuple[Copy, ...]  # deleted ones too
    lines: tuple[Copy, ...]  # the copies whose moves can be reached, the latest first

    @property
    def id(self) -> str:
        return self.copies[0].id

    @property
    def rules(self) -> str:
        return self.copies[0].rules

    @property
    def touched(self) -> int:
        return max(copy.touched for copy in self.copies)

    @property
    def began(self) -> int:
        return min(copy.began for copy in self.copies)

    @property
    def deleted(self) -> bool:
        return all(copy.deleted for copy in self.copies)

    @property
    def unfinished(self) -> list[Copy]:
        return [copy for copy in self.lines if not copy.closed]

    @property
    def endings(self) -> list[tuple[Ending, Copy]]:
        """The best first. A game that format 1 called left is unfinished if we have its moves."""
        found = [
            (ending, copy)
            for copy in self.copies
            if not copy.deleted
            for ending in copy.endings
            if not (ending.outcome == "left" and ending.counts and self.lines)
        ]
        return sorted(found, key=lambda pair: (pair[0].merit, pair), reverse=True)

    @property
    def ending(self) -> Ending | None:
        """How it came out, if it has ended."""
        endings = [ending for ending, _ in self.endings]
        counting = next((ending for ending in endings if ending.counts), None)
        return counting or (endings[0] if endings and not self.lines else None)

    @property
    def described(self) -> Copy:
        """The copy that tells most: the one that ended best, if it has moves, or the latest."""
        ended = [copy for _, copy in self.endings if copy.moves]
        closed = [copy for copy in self.lines if copy.closed]
        return (*ended, *closed, *self.lines, max(self.copies, key=lambda copy: copy.deal))[0]


def entries_of(copies: Iterable[Copy], device: str) -> dict[str, Entry]:
    """By id. `device` is the one that is asking."""
    grouped: dict[str, list[Copy]] = {}
    for copy in copies:
        grouped.setdefault(copy.id, []).append(copy)
    return {
        attempt: Entry(tuple(sorted(group)), _reachable(group, device))
        for attempt, group in grouped.items()
    }


def _reachable(copies: list[Copy], device: str) -> tuple[Copy, ...]:
    played = [copy for copy in copies if copy.moves and not copy.deleted]
    if len(played) < 2:
        return tuple(played)
    played.sort(key=lambda copy: (copy.touched, copy.writer), reverse=True)
    lines = [c for c in played if not any(_overtakes(other, c, device) for other in played)]
    return tuple(lines or played[:1])  # three copies can overtake one another in a ring


def _overtakes(other: Copy, copy: Copy, device: str) -> bool:
    """Whether the other copy leaves nothing in this one to go back to."""
    ours, other_ours = copy.writer.startswith(device), other.writer.startswith(device)
    if other is copy or copy.source == other.version or (copy.won and not other.won):
        return False
    if other.source == copy.version and (other_ours or not ours):
        return True
    if ours and not copy.closed and other.closed and not other.won:
        return False  # a loss somewhere else does not end the game that waits here
    if other.moves == copy.moves:
        return (other.closed, other_ours, other.touched, other.writer) > (
            copy.closed,
            ours,
            copy.touched,
            copy.writer,
        )
    return other.moves.startswith(f"{copy.moves} ")
