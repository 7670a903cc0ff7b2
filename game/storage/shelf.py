"""What is kept for one game: the attempt on the table, the one left before it, and the records."""

import random
import time
from collections.abc import Callable
from datetime import date
from functools import partial

from ..core.records import DAY_PLAYED, DAY_WON, High, Records, Result
from ..core.session import Session, latest
from ..games import deals
from ..games.game import Game
from . import formats
from .kept import Kept
from .store import Store


def now() -> int:
    return int(time.time() * 1000)


class Shelf:
    def __init__(self, store: Store, game: Game, device: str, name: Callable[[], str]) -> None:
        self.game = game
        self._device, self._name = device, name
        self.records = Kept(
            store,
            f"records:{game.id}",
            Records.empty(),
            partial(formats.read_records, game),
            formats.write_records,
            lambda ours, stored: ours.merged(stored, game.boards),
        )
        self.current = self._kept_session(store, "game")
        self.left = self._kept_session(store, "left")
        if (session := self.current.value) and session.finished:
            self._count(session)  # in case the last move was stored and its result was not

    @property
    def kept(self) -> tuple[Kept[Records], Kept[Session | None], Kept[Session | None]]:
        return self.records, self.current, self.left

    def fresh_deal(self, kind: str) -> Session:
        """A random deal, or the least dealt of a grade, so that none repeats before its time."""
        if kind not in deals.GRADES:
            return Session.begin(self.game.original, random.randrange(1, 2**31), "random")
        self.records.refresh()
        dealt = self.records.value.dealt
        listed = deals.numbers(self.game.original, kind)
        return self.numbered_deal(
            min(listed, key=lambda n: (dealt.get(n, 0), random.random())), kind
        )

    def daily_deal(self, day: date) -> Session:
        return self.numbered_deal(deals.daily(self.game.original, day), "daily", day.isoformat())

    def numbered_deal(self, deal: int, kind: str = "", day: str = "") -> Session:
        grade = deals.grade_of(self.game.original, deal)
        if not kind and deal == deals.daily(self.game.original, date.today()):
            return self.daily_deal(date.today())
        if grade and not self._dealt_this_round(deal, grade):
            self.records.change(lambda records: records.with_dealt(deal))
        return Session.begin(self.game.original, deal, kind or grade or "random", day)

    def find(self, deal: int) -> Session | None:
        """The attempt at that deal which can be taken up again, if there is one."""
        sessions = (self.current.value, self.left.value)
        return next((s for s in sessions if s and s.deal == deal and not s.finished), None)

    def copy_of(self, session: Session) -> Session | None:
        """The stored copy of an attempt, which another tab may have taken further."""
        self.current.refresh()
        self.left.refresh()
        return latest((self.current.value, self.left.value)).get(session.id)

    def put(self, session: Session) -> Session:
        """Save the attempt on the table, counting it if it has ended and any that it displaces."""
        stored = self.copy_of(session)
        session = session.with_past(stored or session)
        if not stored or (stored.moves, stored.cursor) != (session.moves, session.cursor):
            # Always later than the save it came from, even if that was by a clock that runs fast.
            session = session._replace(saved=max(now(), session.saved + 1))
        if session.finished:
            session = self._count(session)
        displaced, waiting = self.current.value, self.left.value
        if waiting and waiting.id == session.id:
            waiting = None
        if displaced and displaced.id != session.id and displaced.in_progress:
            waiting = self._count(displaced)
        if waiting:  # the order leaves both games stored, should this be cut short
            self.set_left(waiting, session)
        self.current.change(lambda _: session)
        if not waiting:
            self.set_left(None, session)
        return session

    def set_left(self, waiting: Session | None, on_table: Session | None) -> None:
        """Replace the game that waits in the menu. An imported one has not been counted yet."""
        old = self.left.value
        if old == waiting:
            return
        if old and not old.counted and old.id not in latest((waiting, on_table)):
            self._count(old)
        self.left.change(lambda _: waiting)

    def high_of(self, session: Session) -> High | None:
        return next((high for high in self.records.value.highs if high.id == session.id), None)

    def name_high(self, session: Session, name: str) -> None:
        if (high := self.high_of(session)) and high.name != name:
            named = high._replace(name=name, named=max(now(), high.named + 1))
            self.records.change(lambda records: records.with_highs([named], self.game.boards))

    def _kept_session(self, store: Store, role: str) -> Kept[Session | None]:
        return Kept[Session | None](
            store,
            f"{role}:{self.game.id}",
            None,
            partial(formats.read_session, self.game),
            lambda session: formats.write_session(session) if session else None,
        )

    def _dealt_this_round(self, deal: int, grade: str) -> bool:
        dealt = self.records.value.dealt
        return dealt.get(deal, 0) > min(
            dealt.get(n, 0) for n in deals.numbers(self.game.original, grade)
        )

    def _count(self, session: Session) -> Session:
        self.records.change(lambda records: self._with(records, session))
        result = self.records.value.result(session.id)
        return session._replace(counted=result.at) if result else session

    def _with(self, records: Records, session: Session) -> Records:
        state, fair = session.state, not session.assisted
        if state.won:
            outcome = "won" if fair else "assisted"
        else:
            outcome = "demo" if session.demo else "lost" if session.finished else "left"
        if session.day and session.finished:
            mark = DAY_WON if state.won and not session.demo else DAY_PLAYED
            records = records.with_day(date.fromisoformat(session.day), mark)

        result = Result(session.id, self._device, now(), outcome, state.score, fair)
        old = records.result(session.id)
        if old and old.final:
            return records.with_result(result)  # its score was settled when it first ended
        if old or not 0 < session.counted <= records.folded_through:
            records = records.with_result(result)
        if fair and state.score and (state.won or not self.game.boards[0].wins_only):
            today = date.today().isoformat()
            high = High(session.id, result.at, today, session.deal, session.kind, state.score)
            moves, shuffles = (state.counters.get(name, 0) for name in ("moves", "shuffles"))
            high = high._replace(moves=moves, shuffles=shuffles, name=self._name())
            if any(h.id == high.id and h.score >= high.score for h in records.highs):
                return records
            return records.with_highs([high], self.game.boards)
        return records
