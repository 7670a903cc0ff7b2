"""The journal, as the rest of the game uses it."""

import os
from collections.abc import Iterator
from datetime import date
from typing import Any

from ..core.attempt import Attempt
from ..core.ruleset import Ruleset
from ..core.settings import KINDS, Settings
from ..games.catalogue import RULESETS
from ..games.game import Game
from .archive import Archive, Contents, now
from .copies import Copy
from .documents import is_id
from .entries import Entry
from .index import note_deals, note_serials
from .notes import DEVICE, KIND, LAST, RULES, SEAT, TODAY, Notes
from .pages import Pages
from .recording import attempt_of, ending_of, position_of, with_ending, without_ending
from .seats import Seat
from .store import Stores
from .summary import Summary

_ORDINARY = ":ordinary"  # after a seat's name, for the last deal there that was not a daily


class Journal:
    def __init__(self, stores: Stores) -> None:
        self.pages = Pages(stores)
        self.notes = Notes(self.pages)
        self.archive = Archive(self.pages, self.notes)
        if not is_id(self.notes.get(DEVICE)):
            self.notes.change({DEVICE: _new_id()})
        self._summaries: dict[str, Summary] = {}
        self._dealt: dict[str, int] = {}
        self._derived_at = -1

    @property
    def settings(self) -> Settings:
        return self.notes.settings

    def choose(self, **choices: Any) -> None:
        self.notes.change(choices)

    def chosen_rules(self, game: Game) -> Ruleset:
        return _named(game, self.notes.get(RULES + game.id))

    def choose_rules(self, rules: Ruleset) -> None:
        self.notes.change({RULES + rules.game: rules.key})

    def chosen_kind(self, game: Game) -> str:
        """Of the game's next deal. Format 1 kept one choice for all the games."""
        chosen = (self.notes.get(f"{KIND}:{game.id}"), self.notes.get(KIND), KINDS[0])
        return next(str(kind) for kind in chosen if kind in KINDS[:-1])

    def choose_kind(self, game: Game, kind: str) -> None:
        self.notes.change({f"{KIND}:{game.id}": kind})

    @property
    def saving(self) -> bool:
        """Whether everything so far has been stored."""
        return not self.pages.unsaved

    @property
    def bulky(self) -> bool:
        """Whether going through all of it would keep the player waiting."""
        return len(self.archive.index.volumes) > 3

    def refresh(self) -> None:
        """Take in what other tabs have written."""
        self.archive.refresh()

    # Writing

    def save(self, attempt: Attempt) -> Attempt:
        """Store an attempt as it stands, and return it as the journal now knows it."""
        if not attempt.moves:
            return attempt
        entry = self.archive.latest(attempt.id) if attempt.id else None
        copies = entry.copies if entry else ()
        stored = next((copy for copy in copies if copy.writer == attempt.writer), None)
        if stored and attempt.won and stored.closed and stored.moves == " ".join(attempt.moves):
            return attempt  # a win is final
        copy = position_of(attempt, self._to_write(attempt, stored))
        if copy == stored:
            return attempt._replace(assisted=copy.assisted, demo=copy.demo)
        was_closed = bool(stored and stored.closed and stored.revision == attempt.revision)
        copy = self._concluded(attempt, copy, was_closed)
        copy = copy._replace(revision=copy.revision + 1, touched=now(), deleted=False)
        self.archive.put((*copies, copy))
        return attempt._replace(
            id=copy.id,
            writer=copy.writer,
            revision=copy.revision,
            assisted=copy.assisted,
            demo=copy.demo,
        )

    def rename(self, attempt: str, name: str) -> None:
        """Put a name to an attempt's scores."""
        self._amend(attempt, name=name)

    def delete(self, attempt: str) -> None:
        self._amend(attempt, deleted=True)

    def reset_scores(self, rules: Ruleset) -> None:
        """Strike every score so far from the high scores, and erase its name."""

        def strike(contents: Contents) -> Contents:
            for key, copy in contents.copies.items():
                if copy.rules == rules.key and copy.endings:
                    contents.copies[key] = copy.amend(struck=True, name="")
            return contents

        self.archive.rebind(strike)

    def seat(self, attempt: Attempt) -> None:
        """Make this the attempt that its rules, its game and the app come back to."""
        rules = attempt.rules
        note = {SEAT + rules.key: Seat.of(attempt).text, LAST + rules.game: rules.key}
        if not attempt.day:
            note[SEAT + rules.key + _ORDINARY] = Seat.of(attempt).text
        note |= {"game": rules.game, TODAY: str(date.today())}
        if any(self.notes.get(name) != value for name, value in note.items()):
            self.notes.change(note)

    # Reading

    def seat_of(self, rules: Ruleset) -> Seat | None:
        return Seat.read(self.notes.get(SEAT + rules.key))

    def to_continue(self, rules: Ruleset) -> Copy | None:
        """The game in progress on this table. A look at a daily deal does not displace it."""
        for seat in (Seat.read(self.notes.get(SEAT + rules.key + _ORDINARY)), self.seat_of(rules)):
            if seat and (line := self.line_at(seat)) and not line.closed:
                return line
        return None

    def last_rules(self, game: Game) -> Ruleset:
        """Those of the attempt that was last on this game's table."""
        return _named(game, self.notes.get(LAST + game.id))

    @property
    def played_today(self) -> bool:
        """Whether any game has been on the table today."""
        return bool(self.notes.get(TODAY) == str(date.today()))

    def line_at(self, seat: Seat) -> Copy | None:
        """The copy that a seat means, or the one that has carried it further."""
        entry = self.archive.entry(seat.id, bound=False) if seat.id else None
        if not entry or not entry.lines:
            return None
        return next((c for c in entry.lines if c.writer == seat.writer), entry.lines[0])

    def line(self, attempt: str, writer: str) -> Copy | None:
        """One copy of any attempt, unless it has been deleted."""
        entry = self.archive.entry(attempt)
        copies = entry.copies if entry else ()
        return next((copy for copy in copies if copy.writer == writer and not copy.deleted), None)

    def attempt_at(self, seat: Seat) -> Attempt | None:
        """What a seat has on its table, unless that has since been deleted or is long over."""
        if not seat.id:
            return seat.unplayed()
        line = self.line_at(seat)
        return attempt_of(line) if line else None

    def unfinished(self, rules: str = "", deal: int = 0, day: str = "") -> Iterator[Copy]:
        """The games that can be resumed, the latest first. Any argument given must match."""

        def wanted(its_rules: str, its_deal: int, its_day: str) -> bool:
            known = its_rules in RULESETS
            return (
                known
                and rules in ("", its_rules)
                and deal in (0, its_deal)
                and day in ("", its_day)
            )

        if rules and (deal or day) and not self.attempts_at(RULESETS[rules], deal or day):
            return  # as is usual, which saves looking through them all
        for entry in self._loose():
            yield from (c for c in entry.unfinished if wanted(c.rules, c.deal, c.day))
        archive = self.archive
        for attempt, (its_rules, its_deal, its_day, _) in reversed(archive.index.waiting.items()):
            if wanted(its_rules, its_deal, its_day) and attempt not in archive.loose:
                yield from waiting.unfinished if (waiting := archive.entry(attempt)) else ()

    def finished(self) -> Iterator[Entry]:
        """The attempts that have ended, the latest first."""
        for entries in (self._loose(), self.archive.bound()):
            yield from (entry for entry in entries if entry.ending and entry.rules in RULESETS)

    def summary(self, rules: Ruleset) -> Summary:
        self._derive()
        if rules.key not in self._summaries:
            loose = self.archive.loose.values()
            self._summaries[rules.key] = self.archive.index.summary(rules.key, loose)
        return self._summaries[rules.key]

    def attempts_at(self, rules: Ruleset, deal_or_day: int | str) -> int:
        self._derive()
        key = f"{rules.key}/{deal_or_day}"
        return max(self._dealt.get(key, 0), self.archive.index.dealt.get(key, 0))

    def _derive(self) -> None:
        if self._derived_at != self.archive.changes:
            self._derived_at, self._summaries, self._dealt = self.archive.changes, {}, {}
            for entry in self.archive.loose.values():
                note_deals(self._dealt, entry)

    def _loose(self) -> list[Entry]:
        # A game from a clock that ran fast goes with the oldest, rather than first for a year.
        soon = now() + 24 * 3600 * 1000
        entries = self.archive.loose.values()
        return sorted(entries, key=lambda e: (e.touched < soon, e.touched, e.id), reverse=True)

    def _to_write(self, attempt: Attempt, stored: Copy | None) -> Copy:
        """Our own copy of an attempt: the one that it was read from, or else a new one."""
        device = self.archive.device
        current = stored is not None and stored.revision == attempt.revision
        if stored and current and stored.writer.startswith(device):
            return stored
        writer = f"{device}-{os.urandom(2).hex()}"
        if stored:  # another device's, or another tab has taken it a different way
            return stored._replace(
                writer=writer,
                revision=0,
                source=stored.version if current else "",
                endings=(),
                struck=False,
                amended=0,
            )
        rules = attempt.rules
        return Copy(attempt.id or _new_id(), writer, rules.key)._replace(
            deal=attempt.deal,
            kind=attempt.kind,
            day=attempt.day,
            began=now(),
            earlier=self.attempts_at(rules, attempt.deal),
            retry=bool(attempt.day and self.attempts_at(rules, attempt.day)),
        )

    def _concluded(self, attempt: Attempt, copy: Copy, was_closed: bool) -> Copy:
        """With the ending that it has just reached, or without one that a free undo took back."""
        if was_closed and not copy.closed and not copy.assisted:
            return without_ending(copy)
        if was_closed or not copy.closed:
            return copy
        device, serials = self.archive.device, dict(self.archive.index.serials)
        for entry in self.archive.loose.values():
            note_serials(serials, entry)
        ending = ending_of(attempt, copy, device, now(), serials.get(device, 0) + 1)
        return with_ending(copy, ending)._replace(name=copy.name or self.settings.name)

    def _amend(self, attempt: str, **changes: str | bool) -> None:
        if entry := self.archive.latest(attempt):
            self.archive.put(copy.amend(**changes) for copy in entry.copies)


def _named(game: Game, key: object) -> Ruleset:
    return next((p.rules for p in game.presets if p.rules.key == key), game.original)


def _new_id() -> str:
    return os.urandom(6).hex()
