"""The places where a player can be, as typed values. play/stack.py keeps a stack of them.

A screen is also an action: a button that carries one opens it.
"""

from dataclasses import dataclass, field, fields
from datetime import date
from typing import Literal

from ..core.attempt import Attempt


@dataclass(frozen=True)
class Named:
    """A value whose `str` is its name on the page: its class, and any field not at its default.

    Where no sheet or toolbar can offer two of a class, its fields are left out with `repr=False`.
    """

    def __str__(self) -> str:
        values = ((getattr(self, each.name), each) for each in fields(self) if each.repr)
        given = (str(value) for value, each in values if value != each.default)
        return ":".join((type(self).__name__.lower(), *given))


# Sheets


@dataclass(frozen=True)
class Home(Named):
    pass


@dataclass(frozen=True)
class Day(Named):
    """One day's climb."""

    day: date


@dataclass(frozen=True)
class Progress(Named):
    tab: Literal["calendar", "history", "statistics", "scores"] = "calendar"
    rules: str = ""  # the rules whose figures to show; in History, the game to filter by
    day: date | None = None  # any day of the calendar's month
    page: int = 1


@dataclass(frozen=True)
class PastGame(Named):
    """One row of History, opened."""

    id: str


@dataclass(frozen=True)
class Trail(Named):
    """A game's puzzles."""

    game: str
    stage: int = 0  # the stage to show; by default, the stage of the next unsolved puzzle


@dataclass(frozen=True)
class Settings(Named):
    pass


# Tables


@dataclass(frozen=True)
class Game(Named):
    """The player's own game. Before its first move or help it has no id, only a deal."""

    rules: str
    deal: int
    kind: str
    day: date | None = None
    rival: str = ""
    id: str = ""

    @classmethod
    def of(cls, attempt: Attempt) -> "Game":
        day = attempt.daily.day if attempt.daily else None
        return cls(attempt.rules.key, attempt.deal, attempt.kind, day, attempt.rival, attempt.id)

    def __str__(self) -> str:
        return "game"


@dataclass(frozen=True)
class Practice(Named):
    """Playing on from a finished game, after Undo."""

    id: str = field(repr=False)


@dataclass(frozen=True)
class SecondTry(Named):
    """A finished game, tried again from where it turned."""

    id: str


@dataclass(frozen=True)
class Review(Named):
    """Stepping through a finished game."""

    id: str = field(repr=False)


@dataclass(frozen=True)
class RivalGame(Named):
    """Watching the friend's game that the game with this id was compared with."""

    id: str = field(repr=False)


@dataclass(frozen=True)
class Puzzle(Named):
    game: str
    number: int  # on the game's trail, from 1


@dataclass(frozen=True)
class Lesson(Named):
    rules: str = field(repr=False)
    step: int = 0


SheetScreen = Home | Day | Progress | PastGame | Trail | Settings
TableScreen = Game | Practice | SecondTry | Review | RivalGame | Puzzle | Lesson
Screen = SheetScreen | TableScreen
