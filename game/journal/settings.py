"""Settings, and what this device resumes.

Each value is a row of its own, so two tabs that change different settings keep both. A row's
revision is the time of the change, and so the later choice stands.
"""

import time
from collections.abc import Mapping
from datetime import date
from typing import Any

from ..core.ruleset import Ruleset
from ..core.settings import KINDS, THEMES, TIMER_SECONDS, Settings
from ..games.catalogue import GAMES, RULESETS
from ..games.game import Game
from ..ui import screens
from . import codec
from .codec import Check, Damaged, is_flag, is_name, matches, one_of
from .resume import read_screen, write_screen
from .store import Header, Row, Store

SETTING, DEVICE = "setting:", "device:"  # Prefixes of keys. Device rows are not exported.
RESUME = f"{DEVICE}resume:"
_SCREEN, _TODAY, _PUZZLES = f"{DEVICE}screen", f"{DEVICE}today", f"{DEVICE}puzzles"

CHOICES: dict[str, Check] = dict.fromkeys(Settings._fields, is_flag) | {
    "name": is_name,
    "language": matches("[A-Za-z0-9-]{2,20}"),
    "theme": one_of(THEMES),
    "speed": one_of(TIMER_SECONDS),
    "aim": matches("[a-z]{0,20}"),
    "trail": one_of(GAMES),
    "offered": matches("[a-z .-]{0,400}"),
    **{f"kind:{game}": one_of(KINDS[:-1]) for game in GAMES},
    **{f"rules:{game}": one_of(RULESETS) for game in GAMES},
}


def now() -> int:
    return int(time.time() * 1000)


def value_row(key: str, value: object, revision: int) -> Row:
    return Row(Header(key, revision), codec.dump({"value": value}))


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values: dict[str, tuple[int, Any]] = {}  # (revision, value) by key
        self.settings = Settings()

    def refresh(self) -> None:
        self.settings = Settings(**{n: v for n, v in self.choices.items() if ":" not in n})

    @property
    def choices(self) -> dict[str, Any]:
        """Every valid setting that the player has chosen, by name."""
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
        """Store values by key. Their revisions will exceed `after`, whatever the clock says."""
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
        """The rules for the game's next deal."""
        chosen = self.get(f"{SETTING}rules:{game.id}")
        return next((p.rules for p in game.presets if p.rules.key == chosen), game.original)

    def choose_rules(self, rules: Ruleset) -> None:
        self.choose(**{f"rules:{rules.game}": rules.key})

    def chosen_kind(self, game: Game) -> str:
        """The kind of the game's next deal."""
        chosen = self.get(f"{SETTING}kind:{game.id}")
        return str(chosen) if chosen in KINDS[:-1] else KINDS[0]

    def choose_kind(self, game: Game, kind: str) -> None:
        self.choose(**{f"kind:{game.id}": kind})

    def last_game(self, *among: str) -> screens.Game | None:
        """The game last on a table, among the given sets of rules. With none given, among all."""
        keys = (RESUME + rules for rules in among or RULESETS)
        screen = read_screen(self.get(max(keys, key=self._store.revision)))
        return screen if isinstance(screen, screens.Game) else None

    def set_last_game(self, game: screens.Game) -> None:
        latest = max(self._store.revision(RESUME + rules) for rules in RULESETS)
        self.set({RESUME + game.rules: write_screen(game)}, after=latest)

    @property
    def last_screen(self) -> screens.Screen | None:
        """What was last being played, which a new visit opens on."""
        return read_screen(self.get(_SCREEN)) or self.last_game()

    def set_last_screen(self, screen: screens.Screen) -> None:
        self.set({_SCREEN: write_screen(screen), _TODAY: str(date.today())})

    @property
    def resumed_games(self) -> list[str]:
        """The ids of the games that a visit or a tile can open on."""
        return [getattr(s, "id", "") for s in (self.last_screen, *map(self.last_game, RULESETS))]

    @property
    def played_today(self) -> bool:
        """Whether anything has been on the table today."""
        return bool(self.get(_TODAY) == str(date.today()))

    @property
    def puzzle_moves(self) -> dict[str, str]:
        """The moves made in each unfinished puzzle, by the puzzle's key. The latest comes last."""
        stored = self.get(_PUZZLES)
        return {key: str(m) for key, m in stored.items()} if isinstance(stored, dict) else {}

    def set_puzzle_moves(self, key: str, moves: str) -> None:
        others = {each: held for each, held in self.puzzle_moves.items() if each != key}
        self.set({_PUZZLES: others | {key: moves} if moves else others})


# The keys that are read at every start, and so must never wait for the database.
PINNED = (
    *(SETTING + name for name in CHOICES),
    *(RESUME + rules for rules in RULESETS),
    *(_SCREEN, _TODAY, _PUZZLES),
)
