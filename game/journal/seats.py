"""A seat says what is on a table, so that a tab or a game can come back to it."""

from typing import NamedTuple

from ..core.attempt import Attempt
from ..core.cards import LAST_DEAL
from ..core.settings import KINDS
from ..games.catalogue import RULESETS
from . import documents
from .documents import Damaged, is_day, is_flag, matches, number, one_of

_CHECKS = {
    "rules": one_of(RULESETS),
    "deal": number(1, LAST_DEAL),
    "kind": one_of(KINDS),
    "day": is_day,
    "id": matches("[0-9a-f]*"),
    "writer": matches("[0-9a-z-]*"),
    "assisted": is_flag,
}


class Seat(NamedTuple):
    rules: str
    deal: int
    kind: str
    day: str
    id: str  # empty until the first move
    writer: str
    assisted: bool  # a hint can come before the first move

    @classmethod
    def of(cls, attempt: Attempt) -> "Seat":
        setup = attempt.rules.key, attempt.deal, attempt.kind, attempt.day
        return cls(*setup, attempt.id, attempt.writer, attempt.assisted and not attempt.id)

    @classmethod
    def read(cls, text: object) -> "Seat | None":
        try:
            fields = documents.load(text if isinstance(text, str) else "")
        except Damaged:
            return None
        if not all(check(fields.get(name)) for name, check in _CHECKS.items()):
            return None
        return cls(*(fields[name] for name in cls._fields))

    @property
    def text(self) -> str:
        return documents.dump(self._asdict())

    def unplayed(self) -> Attempt:
        attempt = Attempt.begin(RULESETS[self.rules], self.deal, self.kind, self.day)
        return attempt._replace(assisted=self.assisted)
