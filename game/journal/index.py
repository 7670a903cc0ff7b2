"""The index: a cache of what the bound volumes add up to, so that they need not be read.

The latest attempts each have a loose page. Older ones are bound into volumes, and their results
are *settled*: added to the index's summaries once and for all. Whatever is derived is then the
index plus the loose pages, which costs the same after ten games or a hundred thousand.

The index holds nothing that cannot be made again. It names the pages that it was made from, and
knows enough to tell when a loose page disagrees with it. In either case everything is bound anew.
"""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from ..core.result import Result
from ..games.catalogue import GAMES, RULESETS
from . import documents
from .documents import checksum
from .entries import Entry
from .opening import Openings
from .summary import High, Summary, Tally, Turn, in_turn

_LAYOUT = 1  # raise it with any change to what is kept here, or to how it is derived


# An unfinished attempt in a volume: its rules, deal and day, and which volume. There may be
# thousands, so they stay as they come from JSON.
Waiting = tuple[str, int, str, int]


@dataclass
class Index:
    covers: list[str] = field(default_factory=list)  # the pages that it was made from
    volumes: list[str] = field(default_factory=list)  # the oldest first
    summaries: dict[str, Summary] = field(default_factory=dict)  # by rules
    through: Turn = (0, "", 0, "")  # the last ending that is settled
    horizon: int = 0  # no attempt in a volume began after this
    loose: list[str] = field(default_factory=list)  # those left loose, however old
    waiting: dict[str, Waiting] = field(default_factory=dict)  # the oldest first
    held: dict[str, str] = field(default_factory=dict)  # of those two, what was settled of each
    dealt: dict[str, int] = field(default_factory=dict)  # attempts at each deal, and at each daily
    serials: dict[str, int] = field(default_factory=dict)  # each device's latest

    @classmethod
    def opened_with(cls, openings: Openings) -> "Index":
        index = cls(summaries={rules: opening.summary() for rules, opening in openings.items()})
        for rules, opening in openings.items():
            index.dealt |= {f"{rules}/{deal}": times for deal, times in opening.dealt.items()}
            index.dealt |= {f"{rules}/{day}": 1 for day in opening.days}
        return index

    def agrees_with(self, loose: Collection[Entry]) -> bool:
        """Whether these entries can simply be added to what is settled."""
        for entry in loose:
            if entry.id in self.held:
                if self.held[entry.id] != settlement(entry):
                    return False
            elif entry.began <= self.horizon and not self._expects(entry.id):
                return False
        return all(turn > self.through for turn, _ in self.unsettled(loose))

    def unsettled(self, loose: Iterable[Entry]) -> list[tuple[Turn, Entry]]:
        return in_turn(entry for entry in loose if entry.id not in self.held)

    def summary(self, rules: str, loose: Iterable[Entry]) -> Summary:
        """Of everything, settled or not."""
        summary = self.summaries.get(rules, Summary()).copy()
        for _, entry in self.unsettled(loose):
            if entry.rules == rules:
                summary.add(entry, GAMES[RULESETS[rules].game].boards)
        return summary

    def settle(self, turn: Turn, entry: Entry) -> None:
        self.through = turn
        if rules := RULESETS.get(entry.rules):  # a later release may have more
            self.summaries.setdefault(entry.rules, Summary()).add(entry, GAMES[rules.game].boards)

    def file(self, entry: Entry, volume: int) -> None:
        """Take note of an entry that goes into a volume."""
        self.horizon = max(self.horizon, entry.began)
        self.waiting.pop(entry.id, None)
        for copy in entry.unfinished[:1]:
            self.waiting[entry.id] = copy.rules, copy.deal, copy.day, volume
        note_deals(self.dealt, entry)
        note_serials(self.serials, entry)

    def _expects(self, attempt: str) -> bool:
        return attempt in self.waiting or attempt in self.loose


def settlement(entry: Entry) -> str:
    """A sign of all that a summary takes from an entry."""
    taken = [(ending, copy.name, copy.struck, copy.folded) for ending, copy in entry.endings]
    return checksum(repr(taken))


def note_deals(dealt: dict[str, int], entry: Entry) -> None:
    for copy in entry.copies:
        for which in () if copy.deleted else filter(None, (copy.deal, copy.day)):
            key = f"{copy.rules}/{which}"
            dealt[key] = max(dealt.get(key, 0), copy.earlier + 1)


def note_serials(serials: dict[str, int], entry: Entry) -> None:
    for copy in entry.copies:
        for ending in copy.endings:
            serials[ending.device] = max(serials.get(ending.device, 0), ending.serial)


def write_index(index: Index) -> str:
    summaries = {rules: vars(summary) for rules, summary in index.summaries.items()}
    text = documents.dump(vars(index) | {"summaries": summaries})
    return f"{_seal(text)}\n{text}"


def read_index(page: str) -> Index | None:
    """None unless it is exactly as a release with the same games and the same layout wrote it."""
    seal, _, text = page.partition("\n")
    if seal != _seal(text):
        return None
    fields = json.loads(text)
    summaries = {rules: _summary(summary) for rules, summary in fields["summaries"].items()}
    return Index(**fields | {"summaries": summaries, "through": tuple(fields["through"])})


def _seal(text: str) -> str:
    return f"{_LAYOUT} {checksum(' '.join(RULESETS))} {checksum(text)}"


def _summary(fields: documents.Document) -> Summary:
    def high(row: list[object]) -> High:
        high = High._make(row)
        return high._replace(result=Result(*high.result))

    summary = Summary(**fields)
    summary.tallies = {kind: Tally(*tally) for kind, tally in fields["tallies"].items()}
    summary.recent = [(score, won) for score, won in fields["recent"]]
    summary.highs = {key: [high(row) for row in rows] for key, rows in fields["highs"].items()}
    summary.bests = {aim: Result(*result) for aim, result in fields["bests"].items()}
    return summary
