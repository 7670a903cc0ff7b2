"""The journal, as the rest of the game uses it.

Besides games and settings it holds *marks*: numbers that can only rise, such as a day's stars. A
mark is a row whose revision is its value, so no merge can take one away.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from enum import IntEnum
from itertools import count, islice, takewhile
from typing import Any

from ..core.attempt import Attempt
from ..core.result import Board, FirstResult
from ..core.ruleset import Ruleset
from ..core.settings import Settings
from ..games.catalogue import GAMES, RULESETS
from . import codec, formats
from .codec import Damaged, checksum
from .formats import Contents
from .records import Record, attempt_of, day_mark, fork_id, merged
from .settings import DEVICE, PINNED, Preferences, ResumePoint, now, value_row
from .store import Header, Row, Store, Stores
from .summary import Figures, Summary, Totals, digest

MARK, TOTALS = "mark:", "totals:"
_FIGURES = "figures"
_MIGRATED = "migrated"  # the old pages that have been read, which web/page/database.js skips
_ROWS = f"{DEVICE}rows"  # how many the database was last seen to hold

# From the game here, if any, the other version of it, and the two merged, to what is stored.
Adjust = Callable[[Record | None, Record, Record], Record]


class PuzzleMark(IntEnum):
    NEW, MISSED, SOLVED, FIRST_TRY = range(4)


def row_of(record: Record) -> Row:
    """Its tag is "rules/deal/day/standing"."""
    if record.deleted or not record.first:
        standing = "deleted" if record.deleted else "unfinished"
    else:
        standing = "ended" if record.turning_point is None or record.later_won else "retry"
    tag = f"{record.rules}/{record.deal}/{record.day}/{standing}"
    order = record.first.serial if record.first else record.touched
    header = Header(record.id, record.revision, tag, order, digest(record))
    return Row(header, codec.write_record(record))


class Journal:
    def __init__(self, stores: Stores) -> None:
        self.store = Store(stores, self._merged_rows)
        self.preferences = Preferences(self.store)
        self.writer = os.urandom(3).hex()  # this run's name in a version vector
        self.found_loss = False
        self._migrated: set[str] = set()
        self._figures: Figures | None = None
        self._counted = False
        self.refresh()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def choose(self, **choices: Any) -> None:
        self.preferences.choose(**choices)

    @property
    def saving(self) -> bool:
        """Whether everything so far is stored, or on its way."""
        return self.store.status == "ready" or self.store.saved

    @property
    def complete(self) -> bool:
        """Whether every game is within reach. If not, no figure may be passed off as whole."""
        if self.store.status == "none":
            return not self._rows_before and not formats.need_a_database(self._migrated)
        return self.store.status != "away"

    @property
    def bulky(self) -> bool:
        """Whether going through all of it would keep the player waiting."""
        return len(self.store.index) > 400

    def refresh(self, keys: Iterable[str] | None = None) -> None:
        """Take in the database's news, and other tabs' writes to these keys, or else to any."""
        store = self.store
        store.refresh(keys)
        self._migrate(local=keys is None)
        if store.status == "ready" and store.saved:
            # No row is ever removed, so a database that holds fewer than before has been cleared.
            rows = len(store.index)
            self.found_loss |= not self._counted and rows < self._rows_before
            self.preferences.set({_ROWS: max(rows, self._rows_before * self._counted)})
            self._counted = True
        self.preferences.refresh()
        self._pin()

    # Writing

    def save(self, attempt: Attempt) -> Attempt:
        """Store an attempt as it stands, and return it as the journal now knows it."""
        if not attempt.exists:
            return attempt
        self.store.refresh([attempt.id] if attempt.id else [])
        stored = self.read(attempt.id)
        if stored and stored.deleted:  # in another tab. It stays so, and any play on is a new game.
            if attempt.finished and attempt.first:
                return attempt
            stored, attempt = None, attempt._replace(id="", versions=(), first=None)
        before = stored or self._begun(attempt)
        if not attempt.first:  # another tab may have carried it on, or ended it
            outcome: dict[str, Any] = {"first": None, "later_won": False, "score_reset": False}
            before = before._replace(versions=attempt.versions, **outcome)
        record = before.at(attempt)
        ending = self._ending(attempt, record) if attempt.finished else None
        if ending and not record.first:
            record = record._replace(first=ending, name=self.settings.name)
        elif record.first and record.first.end != "won" and attempt.won:
            record = record._replace(later_won=True)
        if record._replace(millis=before.millis) != before or not stored:
            record = record._replace(touched=now()).changed_by(self.writer)
        ours, both = self._merged(record)
        self._put(both, is_new_result=bool(both.first and not (ours and ours.first)))
        if ending and record.day:
            self._raise_marks([day_mark(attempt.rules.game, record.day, ending.stars)])
        if both.at(attempt) != both:
            return attempt_of(both)
        known = {name: getattr(both, name) for name in "id versions first assisted demo".split()}
        return attempt._replace(**known)

    def add(self, contents: Contents, adjust: Adjust = lambda ours, theirs, both: both) -> None:
        """Merge in a file's or an earlier release's. `adjust` has the last word on each game."""
        store = self.store
        merges = ((theirs, *self._merged(theirs)) for theirs in contents.records)
        store.put(row_of(adjust(ours, theirs, both)) for theirs, ours, both in merges)
        for rules, totals in (pair for pair in contents.totals if pair[0] in RULESETS):
            if (joined := totals.joined(self.totals(rules) or totals)) != self.totals(rules):
                key, text = TOTALS + rules, codec.dump(joined._asdict())
                store.put([Row(Header(key, store.revision(key) + 1, digest=checksum(text)), text)])
        for text in contents.damaged:
            store.set_aside(text)
        store.put(value_row(key, *value) for key, value in contents.values.items())
        self._raise_marks(contents.marks)
        self.preferences.refresh()
        self._pin()

    def rename(self, game: str, name: str) -> None:
        """Put a name to a game's score."""
        self._amend([game], name=name)

    def delete(self, game: str) -> None:
        self._amend([game], deleted=True)
        self._unrank({game})

    def reset_scores(self, rules: Ruleset) -> None:
        """Take every score so far out of the high scores, and erase its name."""
        ended = {header.key for header in self._headers(f"{rules.key}/") if header.digest}
        self._amend(ended, score_reset=True, name="")
        self._unrank(ended)

    def note_puzzle(self, key: str, solved: bool) -> None:
        """A puzzle has been solved, or else missed: by a move that loses, or by asking."""
        mark = PuzzleMark.SOLVED if self.puzzle(key) else PuzzleMark.FIRST_TRY
        self._raise_marks([(f"puzzle/{key}", int(mark if solved else PuzzleMark.MISSED))])

    def set_resume_point(self, attempt: Attempt) -> None:
        """Make this what its rules, its game and the app come back to."""
        self.preferences.set_resume_point(ResumePoint.of(attempt))
        self._pin()

    # Reading

    def record(self, game: str) -> Record | None:
        """By its id, unless it has been deleted."""
        record = self.read(game)
        return record if record and not record.deleted and record.rules in RULESETS else None

    def read(self, game: str) -> Record | None:
        """By its id, whatever has become of it."""
        if text := self.store.get(game):
            try:
                return codec.read_record(codec.load(text))._replace(id=game)
            except Damaged:
                self.store.set_aside(text)
        return None

    def history(self, game: str = "", skip: int = 0) -> Iterator[Record]:
        """Every game, or one game's under all its rules: the unfinished first, latest first."""
        starts = tuple(f"{key}/" for key, rules in RULESETS.items() if game in ("", rules.game))
        shown = [header for header in self._headers(starts) if "deleted" not in header.tag]
        shown.sort(key=lambda header: not header.digest, reverse=True)
        return self._records(islice(shown, skip, None))

    def unfinished(self, rules: str = "", deal: int = 0, day: str = "") -> Iterator[Record]:
        """The latest first. Any argument that is given must match."""
        start = f"{rules}/{deal}/" if deal else rules and f"{rules}/"
        return self._records(self._headers(start, f"{day}/unfinished"))

    def at_deal(self, rules: Ruleset, deal: int) -> Iterator[Record]:
        """The latest first."""
        return self._records(self._headers(f"{rules.key}/{deal}/"))

    def to_continue(self, rules: Ruleset) -> Record | None:
        """The latest game under these rules, dailies apart, if it is unfinished."""
        latest = next(
            self._records(h for h in self._headers(f"{rules.key}/") if "//" in h.tag), None
        )
        return latest if latest and not latest.first else None

    def second_tries(self) -> Iterator[Record]:
        """Lost games that could have been won, and have not been since. The latest first."""
        return self._records(self._headers(end="/retry"))

    def deals_played(self, rules: Ruleset) -> Iterator[int]:
        """Each once for every game of it."""
        return (int(header.tag.split("/")[1]) for header in self._headers(f"{rules.key}/"))

    def summary(self, rules: Ruleset) -> Summary:
        return self._current_figures().summaries.get(rules.key) or Summary()

    @property
    def games_counted(self) -> int:
        return sum(self.summary(rules).total.played for rules in RULESETS.values())

    def top(self, rules: Ruleset, board: Board) -> list[Record]:
        """A top ten, best first. Each has its `first`."""
        ids = (game for _, game in self.summary(rules).tops.get(board.aim, ()))
        return list(filter(None, map(self.record, ids)))

    def champion(self, rules: Ruleset) -> Record | None:
        """The game that holds the High."""
        top = self.summary(rules).tops.get(GAMES[rules.game].boards[0].aim)
        return self.record(top[0][1]) if top else None

    def stars(self, game: str, day: date) -> int:
        return max(0, self._day_mark(game, day) - 1)

    def ended(self, day: date, game: str = "") -> bool:
        """Whether that game's daily has been ended, or with no game, any of the day's."""
        return any(self._day_mark(each, day) for each in GAMES if game in ("", each))

    def streak(self, today: date) -> int:
        """Days in a row with a daily ended. Today does not break it while it is still to come."""
        last = today if self.ended(today) else today - timedelta(1)
        return next(days for days in count() if not self.ended(last - timedelta(days)))

    def puzzle(self, key: str) -> PuzzleMark:
        return PuzzleMark(min(self.store.revision(f"{MARK}puzzle/{key}"), PuzzleMark.FIRST_TRY))

    def totals(self, rules: str) -> Totals | None:
        with suppress(Damaged):
            return Totals.read(codec.load(self.store.get(TOTALS + rules)))
        return None

    @property
    def _rows_before(self) -> int:
        rows = self.preferences.get(_ROWS)
        return rows if isinstance(rows, int) else 0

    def _day_mark(self, game: str, day: date) -> int:
        return min(self.store.revision(MARK + day_mark(game, day)[0]), 4)

    def _headers(self, start: str | tuple[str, ...] = "", end: str = "") -> list[Header]:
        """The games whose tags begin and end so, the latest first."""
        return [h for h in self.store.games if h.tag.startswith(start) and h.tag.endswith(end)]

    def _records(self, headers: Iterable[Header]) -> Iterator[Record]:
        return filter(None, (self.record(header.key) for header in headers))

    def _amend(self, games: Iterable[str], **changes: Any) -> None:
        records = filter(None, map(self.read, games))
        self.store.put(row_of(r._replace(**changes).changed_by(self.writer)) for r in records)

    def _unrank(self, games: set[str]) -> None:
        """While the figures cannot be made again, these must leave their top tens all the same."""
        if not self.complete:
            figures = self._current_figures()
            for top in (top for each in figures.summaries.values() for top in each.tops.values()):
                top[:] = [entry for entry in top if entry[1] not in games]
            self._cache(figures)

    def _raise_marks(self, marks: Iterable[tuple[str, int]]) -> None:
        self.store.put(Row(Header(MARK + name, value)) for name, value in marks)

    def _merged(self, theirs: Record) -> tuple[Record | None, Record]:
        ids = (fork_id(theirs.id, number) for number in count(1))
        taken = list(takewhile(self.store.index.__contains__, ids))
        forks = [ours for ours in map(self.read, taken) if ours and ours.rules == theirs.rules]
        return merged(forks, theirs, fork_id(theirs.id, len(taken) + 1))

    def _merged_rows(self, row: Row) -> list[Row]:
        try:
            return [row_of(self._merged(codec.read_record(codec.load(row.text)))[1])]
        except Damaged:
            self.store.set_aside(row.text)
            return []

    def _migrate(self, local: bool) -> None:
        """Pages are noted as read only once what they held is safe."""
        self._migrated.update(str(self.preferences.get(_MIGRATED) or "").split())
        if pages := formats.old_pages(self.store, self._migrated, local):
            from .formats import v2

            self.add(v2.from_pages(pages, self.read))
            self._migrated.update(pages)
        if self._migrated and self.store.saved:
            self.preferences.set({_MIGRATED: " ".join(sorted(self._migrated))})

    def _begun(self, attempt: Attempt) -> Record:
        rules, deal = attempt.rules.key, attempt.deal
        played = bool(self._headers(f"{rules}/{deal}/"))
        game = attempt.id or os.urandom(6).hex()
        return Record(
            game, rules, (), deal, attempt.kind, attempt.day, replay=played, first=attempt.first
        )

    def _ending(self, attempt: Attempt, record: Record) -> FirstResult:
        at, result, champion = now(), attempt.result, self.champion(attempt.rules)
        beat_high = bool(
            GAMES[attempt.rules.game].high_score_wins
            and not (result.won or attempt.given_up or record.assisted)
            and champion and champion.first and result.score > champion.first.score
        )  # fmt: skip
        return FirstResult(
            "won" if result.won else "given_up" if attempt.given_up else "over",
            at,
            max(at, self._current_figures().serial + 1),
            date.fromtimestamp(at / 1000).isoformat(),
            *(result.score, result.moves, result.shuffles, record.millis),
            *(record.assisted, record.demo, beat_high),
        )

    def _put(self, record: Record, is_new_result: bool) -> None:
        """A new result is added to the cached figures. Any other change leaves them out of date."""
        row, figures = row_of(record), self._current_figures() if is_new_result else None
        self.store.put([row])
        if figures and row.header.digest and row.header.order > figures.serial:
            figures.add(record)
            figures.checksum += row.header.digest
            self._cache(figures)

    def _current_figures(self) -> Figures:
        """While games are out of reach, figures that are cached are better than any made anew."""
        store, figures = self.store, self._figures
        if figures and figures.checksum == store.checksum:
            return figures
        figures = Figures.read(store.get(_FIGURES))
        if figures and (figures.checksum == store.checksum or not self.complete):
            self._figures = figures
            return figures
        figures = Figures(store.checksum)
        for rules in RULESETS:
            if totals := self.totals(rules):
                figures.summaries[rules] = Summary.starting_from(totals)
        for record in self._records(h for h in reversed(self._headers()) if h.digest):
            figures.add(record)
        if not self.complete:
            figures.checksum = -1  # so that they are made again
        self._cache(figures)
        return figures

    def _cache(self, figures: Figures) -> None:
        self._figures = figures
        revision = max(now(), self.store.revision(_FIGURES) + 1)
        self.store.put([Row(Header(_FIGURES, revision), figures.write())])
        self._pin()

    def _pin(self) -> None:
        """Settings, the games on the tables and the high scores never wait for the database."""
        figures = self._figures or Figures.read(self.store.get(_FIGURES)) or Figures()
        tops = (top for summary in figures.summaries.values() for top in summary.tops.values())
        points = filter(None, map(self.preferences.resume_point, RULESETS))
        games = *(game for top in tops for _, game in top), *(point.id for point in points)
        self.store.pin((*PINNED, _ROWS, _FIGURES, _MIGRATED, *games))
