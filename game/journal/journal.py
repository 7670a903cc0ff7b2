"""The journal, as the rest of the game uses it: games, their figures, settings and marks."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, filterfalse, islice, takewhile
from typing import Any

from ..core.attempt import Attempt
from ..core.result import Board, FirstResult
from ..core.ruleset import Ruleset
from ..core.settings import Settings
from ..games.catalogue import GAMES, RULESETS
from ..ui import screens
from . import codec, formats, marks
from .codec import Damaged, checksum
from .formats import Contents
from .merge import Writer, fork_ids, merged, paired
from .played_on import RETRY, with_second_try
from .records import Line, Record, attempt_of, day_mark
from .settings import DEVICE, PINNED, Preferences, now, value_row
from .store import Header, Row, Standing, Store, Stores
from .summary import FIGURES, Figures, Summary, Totals, digest, is_stand_in, stand_in_id

TOTALS = "totals:"
_MIGRATED = "migrated"  # the old pages that have been read, which web/page/database.js skips
_ROWS = f"{DEVICE}rows"  # how many rows the database was last seen to hold
_UNCHECKED = f"{DEVICE}unchecked"  # games begun without the database, which may be replays

# Chooses the record to store, given the local one (if any), the incoming one, and their merge.
Adjust = Callable[[Record | None, Record, Record], Record]


def _row_of(record: Record) -> Row:
    standing: Standing
    if record.deleted or not record.first:
        standing = "deleted" if record.deleted else "unfinished"
    else:
        won = record.first.end == "won" or record.later_won
        solved = won or (record.second_try and record.second_try.solved)
        standing = "ended" if record.turning_point is None or solved else "retry"
    order = record.first.serial if record.first else record.touched
    listing = order, record.rules, record.deal, record.day, standing
    header = Header(record.id, record.revision, digest(record), *listing)
    return Row(header, codec.write_record(record, for_row=True))


class Journal:
    def __init__(self, stores: Stores) -> None:
        self.store = Store(stores, self._merged_rows)
        self.preferences = Preferences(self.store)
        self.marks = marks.Marks(self.store, self.preferences, lambda: self.complete)
        self.found_loss = False  # whether the database was found to have been cleared
        self._writer = Writer()
        self._migrated: set[str] = set()
        self._figures: Figures | None = None
        self._counted = False  # whether the database's rows have been counted in this run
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
        """Whether every game can be read. While some cannot, figures would be partial."""
        if self.store.status == "none":
            return not self._rows_before and not formats.need_a_database(self._migrated)
        return self.store.status != "away"

    @property
    def bulky(self) -> bool:
        """Whether reading every row would keep the player waiting."""
        return len(self.store.index) > 400

    def refresh(self, keys: Iterable[str] | None = None) -> None:
        """Read the database's changes, and other tabs' local writes to `keys` (default: all)."""
        store = self.store
        store.refresh(keys)
        self._migrate(local=keys is None)
        if store.status == "ready" and store.saved:
            # No row is ever removed, so a database that holds fewer than before has been cleared.
            rows = len(store.index)
            self.found_loss |= not self._counted and rows < self._rows_before
            self.preferences.set({_ROWS: max(rows, self._rows_before * self._counted)})
            if not self._counted:
                self.marks.raise_to(self.marks.by_name().items())
            self._counted = True
        if self.complete:
            self._mark_replays()
        self.preferences.refresh()
        self._pin()

    # Writing

    def save(self, attempt: Attempt) -> Attempt:
        """Store a game as it stands, and return it as the journal now knows it."""
        if not attempt.exists:
            return attempt
        if attempt.first:  # Only a finished game's rival can change.
            self.amend(attempt.id, lambda record: record._replace(rival=attempt.rival))
            return attempt
        self.store.refresh([attempt.id] if attempt.id else [])
        stored = self.read(attempt.id)
        if stored and stored.deleted:  # Another tab deleted the game, so save this as a new one.
            stored, attempt = None, attempt._replace(id="", versions=())
        # Another tab may have played on or ended the game. The merge compares the two versions.
        before = stored if stored and not stored.first else self._begun(attempt)
        if stored and stored.assisted:  # help is never forgotten
            attempt = attempt.helped(stored.demo)
        record = before._replace(versions=attempt.versions).at(attempt)
        if attempt.finished:
            record = self._ended(record, attempt)
        if record._replace(millis=before.millis, versions=before.versions) != before or not stored:
            record = self._writer.changed(record._replace(touched=now()))
        [(ours, _, both)] = self._merges([record])
        self._put(both, is_new_result=bool(both.first and not (ours and ours.first)))
        if record.first and record.day:
            self.marks.raise_to([day_mark(attempt.rules.game, record.day, record.first.stars)])
        if both.first or both.at(attempt) != both:
            return attempt_of(both)
        return attempt._replace(id=both.id, versions=both.versions, replay=both.replay)

    def save_practice(self, attempt: Attempt, second_try: bool = False) -> None:
        """Keep an attempt that came from `Attempt.for_practice` beside its game."""
        # Reaching the goal of Montana's second try need not win the game.
        won = attempt.won and not attempt.demo and attempt.states[0].after(attempt.played).won

        def practised(record: Record) -> Record:
            before = record.second_try if second_try else record.practice
            line = Line(0, " ".join(attempt.moves), attempt.cursor, attempt.demo, attempt.won)
            if not record.first or (before and line == before._replace(touched=0)):
                return record
            line = line._replace(touched=max(now(), before.touched + 1 if before else 0))
            return record._replace(
                practice=record.practice if second_try else line,
                second_try=line if second_try else record.second_try,
                later_won=record.later_won or (won and record.first.end != "won"),
            )

        self.amend(attempt.id, practised)
        if won and attempt.daily and attempt.first and not attempt.first.demo:
            self.marks.raise_to([day_mark(attempt.rules.game, attempt.daily.day, stars=2)])

    def amend(self, game: str, change: Callable[[Record], Record]) -> None:
        """Change the latest version of a game's record, if there is one."""
        self.store.refresh([game])
        self.amend_all([game], change)

    def amend_all(self, games: Iterable[str], change: Callable[[Record], Record]) -> None:
        pairs = ((record, change(record)) for record in filter(None, map(self.read, games)))
        self.store.put(_row_of(self._writer.changed(new)) for old, new in pairs if new != old)

    def add(self, contents: Contents, adjust: Adjust = lambda ours, theirs, both: both) -> None:
        """Merge in a file's or an earlier release's contents. `adjust` may alter each merge."""
        store = self.store
        games = [contents.records] if contents.distinct else ([each] for each in contents.records)
        merges = (merge for records in games for merge in self._merges(records))
        store.put(self._row_after(ours, adjust(ours, *others)) for ours, *others in merges)
        for rules, totals in (pair for pair in contents.totals if pair[0] in RULESETS):
            if (joined := totals.joined(self.totals(rules) or totals)) != self.totals(rules):
                key, text = TOTALS + rules, codec.dump(joined._asdict())
                store.put([Row(Header(key, store.revision(key) + 1, digest=checksum(text)), text)])
        for text in contents.damaged:
            store.set_aside(text)
        store.put(value_row(key, *value) for key, value in contents.values.items())
        self.marks.raise_to(contents.marks)
        self._current_figures()  # Rebuild them while the player expects a wait.
        self.preferences.refresh()
        self._pin()

    def rename(self, game: str, name: str) -> None:
        """Put a name to a game's score."""
        self.amend(game, lambda record: record._replace(name=name))

    def note_turning_point(self, game: str, index: int | None, idea: str = "") -> None:
        """Note the position from which a finished game can be tried again, if there is one."""
        self.amend(game, lambda record: record._replace(turning_point=index, idea=idea))

    def delete(self, game: str) -> None:
        games = {game, stand_in_id(game)}
        self.amend_all(games, lambda record: record._replace(deleted=True))
        self._unrank(games)

    def reset_scores(self, rules: Ruleset) -> None:
        """Take every score so far out of the high scores, and erase its name."""
        ended = {h.key for h in self.store.games if h.rules == rules.key and h.digest}
        self.amend_all(ended, lambda record: record._replace(score_reset=True, name=""))
        self._unrank(ended)

    def set_resume_point(
        self, screen: screens.Screen | None, game: screens.Game | None = None
    ) -> None:
        """Note the screen that a new visit opens on, or the game that a tile resumes, or both."""
        if screen:
            self.preferences.set_last_screen(screen)
        if game:
            self.preferences.set_last_game(game)
        self._pin()

    # Reading

    def record(self, game: str) -> Record | None:
        """A game by its id, unless it has been deleted."""
        record = self.read(game)
        return record if record and not record.deleted and record.rules in RULESETS else None

    def read(self, game: str) -> Record | None:
        """A game by its id, even if it is deleted or its rules are unknown."""
        if text := self.store.get(game):
            try:
                record = codec.read_record(codec.load(text))._replace(id=game)
                retry = self.preferences.get(RETRY)
                return with_second_try(record, retry, self.store.revision(RETRY))
            except Damaged:
                self.store.set_aside(text)
        return None

    def history(self, game: str = "", skip: int = 0) -> Iterator[Record]:
        """Every game, or one game's under all its rules: the unfinished first, latest first."""
        keys = {key for key, rules in RULESETS.items() if game in ("", rules.game)}
        shown = chain(self._listed(keys, "unfinished"), self._listed(keys, "ended", "retry"))
        return self._records(islice(shown, skip, None))

    def results(self, *rules: Ruleset) -> Iterator[Record]:
        """The finished games under any of these rules, latest first."""
        return self._records(self._listed({each.key for each in rules}, "ended", "retry"))

    def unfinished(
        self, rules: str = "", deal: int = 0, day: date | None = None
    ) -> Iterator[Record]:
        """The latest first. Any argument that is given must match."""
        waiting = (header for header in self.store.games if header.standing == "unfinished")
        return self._records(
            h
            for h in waiting
            if rules in ("", h.rules) and deal in (0, h.deal) and (not day or h.day == str(day))
        )

    def at_deal(self, rules: Ruleset, deal: int) -> Iterator[Record]:
        """The latest first."""
        records = self._records(self._at_deal(rules.key, deal))
        return (record for record in records if not is_stand_in(record))

    def second_tries(self) -> Iterator[Record]:
        """Lost games that have a second try, which has not been solved. The latest first."""
        return self._records(header for header in self.store.games if header.standing == "retry")

    def deals_played(self, rules: Ruleset) -> Iterator[int]:
        """Each deal once for every game of it."""
        return (header.deal for header in self.store.games if header.rules == rules.key)

    def summary(self, rules: Ruleset) -> Summary:
        return self._current_figures().summaries.get(rules.key) or Summary()

    def top(self, rules: Ruleset, board: Board) -> list[Record]:
        """A top ten, best first. Each has its `first`."""
        ids = (game for _, game in self.summary(rules).tops.get(board.aim, ()))
        return list(filter(None, map(self.record, ids)))

    def champion(self, rules: Ruleset) -> Record | None:
        """The game that holds the High."""
        top = self.summary(rules).tops.get(GAMES[rules.game].boards[0].aim)
        return self.record(top[0][1]) if top else None

    def totals(self, rules: str) -> Totals | None:
        with suppress(Damaged):
            return Totals.read(codec.load(self.store.get(TOTALS + rules)))
        return None

    @property
    def _rows_before(self) -> int:
        rows = self.preferences.get(_ROWS)
        return rows if isinstance(rows, int) else 0

    def _listed(self, rules: set[str], *standings: Standing) -> Iterator[Header]:
        hidden = set(self._current_figures().stand_ins)
        games = (h for h in self.store.games if h.standing in standings and h.rules in rules)
        return (header for header in games if header.key not in hidden)

    def _at_deal(self, rules: str, deal: int) -> list[Header]:
        return [h for h in self.store.games if h.deal == deal and h.rules == rules]

    def _records(self, headers: Iterable[Header]) -> Iterator[Record]:
        return filter(None, (self.record(header.key) for header in headers))

    def _unrank(self, games: set[str]) -> None:
        """Take games out of the cached top tens, if the figures cannot be rebuilt just now."""
        if not self.complete:
            figures = self._current_figures()
            for top in (top for each in figures.summaries.values() for top in each.tops.values()):
                top[:] = [entry for entry in top if entry[1] not in games]
            self._cache(figures)

    def _mark_replays(self) -> None:
        """Of the games that were begun without the database, mark those that were replays."""
        if unchecked := str(self.preferences.get(_UNCHECKED) or "").split():

            def marked(record: Record) -> Record:
                others = (next(fork_ids(h.key)) for h in self._at_deal(record.rules, record.deal))
                return record._replace(replay=record.replay or bool(set(others) - set(unchecked)))

            self.amend_all(unchecked, marked)
            self.preferences.set({_UNCHECKED: ""})

    def _merges(self, records: Iterable[Record]) -> Iterator[tuple[Record | None, Record, Record]]:
        """For each incoming record: its local match (or None), the record, and their merge."""
        families, stored = defaultdict(list), self.store.index.__contains__
        for record in records:
            families[next(fork_ids(record.id))].append(record)
        while families:
            origin, forks = families.popitem()
            here = filter(None, map(self.read, takewhile(stored, fork_ids(origin))))
            free = filterfalse(stored, fork_ids(origin))
            for ours, theirs in paired([r for r in here if r.rules == forks[0].rules], forks):
                yield ours, theirs, merged(ours, theirs) if ours else theirs._replace(id=next(free))

    def _row_after(self, ours: Record | None, both: Record) -> Row:
        """A merge that changes a game and adds no version must raise the row's revision itself."""
        unnoticed = ours and both != ours and both.revision <= ours.revision
        return _row_of(self._writer.changed(both) if unnoticed else both)

    def _merged_rows(self, row: Row) -> list[Row]:
        try:
            theirs = codec.read_record(codec.load(row.text))
        except Damaged:
            self.store.set_aside(row.text)
            return []
        return [_row_of(both) for _, _, both in self._merges([theirs])]

    def _migrate(self, local: bool) -> None:
        """Import any new pages of earlier formats, and note them as read once they are saved."""
        self._migrated.update(str(self.preferences.get(_MIGRATED) or "").split())
        if pages := formats.old_pages(self.store, self._migrated, local):
            from .formats import v2

            self.add(v2.from_pages(pages, self.read))
            self._migrated.update(pages)
        if self._migrated and self.store.saved:
            self.preferences.set({_MIGRATED: " ".join(sorted(self._migrated))})

    def _begun(self, attempt: Attempt) -> Record:
        rules, deal, game = attempt.rules.key, attempt.deal, attempt.id or os.urandom(6).hex()
        if not (attempt.id or self.complete):
            self.preferences.set({_UNCHECKED: f"{self.preferences.get(_UNCHECKED) or ''} {game}"})
        replay = attempt.replay if attempt.id else bool(self._at_deal(rules, deal))
        day = str(attempt.daily.day) if attempt.daily else ""
        return Record(game, rules, (), deal, attempt.kind, day, replay=replay)

    def _ended(self, record: Record, attempt: Attempt) -> Record:
        at, result, champion = now(), attempt.result, self.champion(attempt.rules)
        serial, epoch = self._current_figures().place_after(at)
        beat_high = bool(
            GAMES[attempt.rules.game].high_score_wins
            and not (result.won or attempt.given_up or record.assisted)
            and champion and champion.first and result.score > champion.first.score
        )  # fmt: skip
        first = FirstResult(
            "won" if result.won else "given_up" if attempt.given_up else "over",
            *(at, serial, date.fromtimestamp(at / 1000).isoformat()),
            *(result.score, result.moves, result.shuffles, record.millis),
            *(record.assisted, record.demo, beat_high),
        )
        return record._replace(first=first, epoch=epoch, name=self.settings.name)

    def _put(self, record: Record, is_new_result: bool) -> None:
        """A new result is added to the cached figures. Any other change leaves them out of date."""
        row, figures = _row_of(record), self._current_figures() if is_new_result else None
        self.store.put([row])
        if figures and row.header.digest and record.first and record.first.serial > figures.serial:
            figures.add([record])
            figures.checksum += row.header.digest
            self._cache(figures)

    def _current_figures(self) -> Figures:
        """The cached figures, rebuilt if stale. Stale ones stand while games cannot be read."""
        store, figures = self.store, self._figures
        if figures and figures.checksum == store.checksum:
            return figures
        figures = Figures.read(store.get(FIGURES))
        if figures and (figures.checksum == store.checksum or not self.complete):
            self._figures = figures
            return figures
        figures = Figures(store.checksum)
        for rules in RULESETS:
            if totals := self.totals(rules):
                figures.summaries[rules] = Summary.starting_from(totals)
        figures.add(self._records(header for header in reversed(store.games) if header.digest))
        if not self.complete:
            figures.checksum = -1  # matches no store, so the figures are made again later
        self._cache(figures)
        return figures

    def _cache(self, figures: Figures) -> None:
        self._figures = figures
        revision = max(now(), self.store.revision(FIGURES) + 1)
        self.store.put([Row(Header(FIGURES, revision), figures.write())])
        self._pin()

    def _pin(self) -> None:
        """Keep a local copy of the rows that a start needs, in case the database is late."""
        figures = self._figures or Figures.read(self.store.get(FIGURES)) or Figures()
        games = *figures.ranked(), *self.preferences.resumed_games
        self.store.pin((*PINNED, _ROWS, marks.COPY, _UNCHECKED, FIGURES, _MIGRATED, *games))
