"""Opening balances: what format 1 had added up, and so knows no more of game by game."""

from typing import NamedTuple

from .copies import FINISHED, INHERITED, PLAYED, WON, Copy
from .documents import Damaged, Document, is_count, is_day, is_id, matches
from .summary import Summary, Tally

_TALLY = ("through", *Tally._fields)
_DAY_MARKS = {1: PLAYED | FINISHED, 2: PLAYED | FINISHED | WON}


class Opening(NamedTuple):
    """One game's. Each part only ever grows, so of two the greater includes the lesser."""

    tallies: dict[str, list[int]]  # by device: the time of its last result, and then a Tally
    days: dict[str, int]  # 1 for a daily deal finished, 2 for one that was won
    dealt: dict[str, int]  # how often each listed deal had come up
    streak: list[int]  # the time of the first result that is not in a tally, and the wins before it
    longest: int = 0

    def joined(self, other: "Opening") -> "Opening":
        return Opening(
            dict(sorted((*self.tallies.items(), *other.tallies.items()))),
            dict(sorted((*self.days.items(), *other.days.items()))),
            dict(sorted((*self.dealt.items(), *other.dealt.items()))),
            max(self.streak, other.streak),
            max(self.longest, other.longest),
        )

    @property
    def played(self) -> int:
        return self.summary().total.played

    def includes(self, copy: Copy) -> bool:
        return copy.writer.startswith(INHERITED) and any(
            ending.counts and ending.at <= self.tallies.get(ending.device, [0])[0]
            for ending in copy.endings
        )

    def summary(self) -> Summary:
        total = Tally()
        for _, *tally in self.tallies.values():
            total = total.plus(Tally(*tally))
        days = {day: _DAY_MARKS[mark] for day, mark in self.days.items()}
        return Summary({"": total}, self.streak[1], self.longest, days=days)


Openings = dict[str, Opening]  # by the key of the game's original rules


def joined(*all_openings: Openings) -> Openings:
    both: Openings = {}
    for openings in all_openings:
        for rules, opening in openings.items():
            both[rules] = both.get(rules, opening).joined(opening)
    return both


def write_openings(openings: Openings) -> Document:
    return {rules: opening._asdict() for rules, opening in sorted(openings.items())}


def read_openings(document: object) -> Openings:
    def counts(value: object, length: int) -> bool:
        return isinstance(value, list) and len(value) == length and all(map(is_count, value))

    try:
        openings = {
            rules: Opening(*(fields[name] for name in Opening._fields))
            for rules, fields in document.items()  # type: ignore[attr-defined]
        }
        sound = all(
            all(is_id(device) and counts(t, len(_TALLY)) for device, t in opening.tallies.items())
            and all(
                day and is_day(day) and mark in _DAY_MARKS for day, mark in opening.days.items()
            )
            and all(matches("[0-9]{1,10}")(n) and is_count(k) for n, k in opening.dealt.items())
            and counts(opening.streak, 2)
            and is_count(opening.longest)
            for opening in openings.values()
        )
    except (AttributeError, KeyError, TypeError):
        sound = False
    if not sound:
        raise Damaged
    return openings
