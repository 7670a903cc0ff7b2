"""Settings, and the game that each table resumes.

Each is a row of its own, so two tabs that change different settings keep both. Its revision is
the time of the change, and so the later choice stands.
"""

import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from ..core.attempt import Attempt
from ..core.ruleset import Ruleset
from ..core.settings import KINDS, THEMES, TIMER_SECONDS, Settings
from ..games.catalogue import GAMES, RULESETS
from ..games.game import Game
from . import codec
from .codec import Check, Damaged, is_flag, is_name, matches, one_of
from .store import Header, Row, Store

SETTING, DEVICE = "setting:", "device:"  # the second kind is not exported
RESUME = f"{DEVICE}resume:"

CHOICES: dict[str, Check] = dict.fromkeys(Settings._fields, is_flag) | {
    "name": is_name,
    "language": matches("[A-Za-z0-9-]{2,20}"),
    "theme": one_of(THEMES),
    "speed": one_of(TIMER_SECONDS),
    "aim": matches("[a-z]{0,20}"),
    "met_guide": codec.FIELDS["id"],
    "trail": one_of(GAMES),
    "offered": matches("[a-z .-]{0,400}"),
    **{f"kind:{game}": one_of(KINDS[:-1]) for game in GAMES},
    **{f"rules:{game}": one_of(RULESETS) for game in GAMES},
}


def now() -> int:
    return int(time.time() * 1000)


class ResumePoint(NamedTuple):
    """What is on a table, so that a tab or a game can come back to it."""

    rules: str
    deal: int
    kind: str
    day: str = ""
    rival: str = ""
    id: str = ""  # empty until the game exists

    @classmethod
    def of(cls, attempt: Attempt) -> "ResumePoint":
        return cls(attempt.rules.key, *(getattr(attempt, name) for name in cls._fields[1:]))

    @classmethod
    def read(cls, text: object) -> "ResumePoint | None":
        with suppress(Damaged, TypeError):
            given = {name: v for name, v in codec.load(str(text)).items() if v}
            point = cls(**codec.checked(given, {name: codec.FIELDS[name] for name in cls._fields}))
            return point if point.rules in RULESETS else None
        return None

    def unplayed(self) -> Attempt:
        attempt = Attempt.begin(RULESETS[self.rules], self.deal, self.kind, self.day)
        return attempt._replace(rival=self.rival)

    @property
    def text(self) -> str:
        return codec.dump(self._asdict())


def value_row(key: str, value: object, revision: int) -> Row:
    return Row(Header(key, revision), codec.dump({"value": value}))


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values: dict[str, tuple[int, Any]] = {}  # with their revisions
        self.settings = Settings()

    def refresh(self) -> None:
        self.settings = Settings(**{n: v for n, v in self.choices.items() if ":" not in n})

    @property
    def choices(self) -> dict[str, Any]:
        """All that the player has chosen."""
        values = {name: self.get(SETTING + name) for name in CHOICES}
        return {name: value for name, value in values.items() if CHOICES[name](value)}

    def get(self, key: str) -> Any:
        revision = self._store.revision(key)
        if self._values.get(key, (0, None))[0] != revision:
            try:
                self._values[key] = revision, codec.load(self._store.get(key)).get("value")
            except Damaged:
                self._values[key] = revision, None
                self._store.set_aside(self._store.get(key))
        return self._values.get(key, (0, None))[1]

    def set(self, values: Mapping[str, Any], after: int = 0) -> None:
        """`after` is a revision that these must pass, whatever the clock says."""
        store = self._store
        store.put(
            value_row(key, value, max(now(), store.revision(key) + 1, after + 1))
            for key, value in values.items()
            if value != self.get(key) or store.revision(key) < after
        )
        self.refresh()

    def choose(self, **choices: Any) -> None:
        self.set({SETTING + name: value for name, value in choices.items()})

    def chosen_rules(self, game: Game) -> Ruleset:
        """Of the game's next deal."""
        chosen = self.get(f"{SETTING}rules:{game.id}")
        return next((p.rules for p in game.presets if p.rules.key == chosen), game.original)

    def choose_rules(self, rules: Ruleset) -> None:
        self.choose(**{f"rules:{rules.game}": rules.key})

    def chosen_kind(self, game: Game) -> str:
        """Of the game's next deal."""
        chosen = self.get(f"{SETTING}kind:{game.id}")
        return str(chosen) if chosen in KINDS[:-1] else KINDS[0]

    def choose_kind(self, game: Game, kind: str) -> None:
        self.choose(**{f"kind:{game.id}": kind})

    def resume_point(self, *among: str) -> ResumePoint | None:
        """What was last on a table, under any of these sets of rules, or else under any at all."""
        keys = (RESUME + rules for rules in among or RULESETS)
        return ResumePoint.read(self.get(max(keys, key=self._store.revision)))

    def set_resume_point(self, point: ResumePoint) -> None:
        latest = max(self._store.revision(RESUME + rules) for rules in RULESETS)
        self.set({RESUME + point.rules: point.text}, after=latest)
        self.set({f"{DEVICE}today": str(date.today())})

    @property
    def played_today(self) -> bool:
        """Whether any game has been on the table today."""
        return bool(self.get(f"{DEVICE}today") == str(date.today()))


PINNED = (
    *(SETTING + name for name in CHOICES),
    *(RESUME + rules for rules in RULESETS),
    f"{DEVICE}today",
)
