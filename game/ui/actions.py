"""Everything that a player can ask for, as typed values. play/ carries them out.

An action's `str` is its name on the page, as in `data-action="undo"`. Names are never parsed.
"""

from dataclasses import astuple, dataclass
from enum import StrEnum, auto


class Do(StrEnum):
    """The actions that need no argument."""

    DISMISS = auto()  # Escape, Back, a sheet's close button and a press outside it
    # At the table
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    VERDICT = auto()
    DEMO = auto()
    SHOW = auto()  # the solver's win
    STOP = auto()  # whatever has the table gives it back
    CLOSE = auto()  # the message line
    LESSON = auto()
    # In a review
    EARLIER = auto()
    LATER = auto()
    SLIP = auto()
    PLAY_ON = auto()
    # Sheets
    MENU = auto()
    GAMES = auto()
    NEW = auto()
    HELP = auto()
    WASTE = auto()
    RESULT = auto()
    # Dealing
    AGAIN = auto()
    # Beyond the game
    UPDATE = auto()


@dataclass(frozen=True)
class _WithArguments:
    def __str__(self) -> str:
        return ":".join((type(self).__name__.lower(), *map(str, astuple(self))))


@dataclass(frozen=True)
class Play(_WithArguments):
    """Try a move. The rules may refuse it."""

    move: str


@dataclass(frozen=True)
class Seek(_WithArguments):
    """Go to a point on a review's timeline."""

    share: float


Action = Do | Play | Seek
