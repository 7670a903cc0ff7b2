"""Everything that a player can ask for, as typed values. play/ carries them out.

An action's `str` is its name on the page, as in `data-action="undo"`. Names are never parsed.
"""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from .screens import Named, Screen


class Do(StrEnum):
    """The actions that need no argument."""

    DISMISS = auto()  # Close the sheets down to the table, or else to Home.
    # At the table
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    VERDICT = auto()
    DEMO = auto()
    SHOW = auto()  # Have the Demo play the win that the solver found.
    STOP = auto()  # Stop a playback or a hint; with neither, leave a lesson, puzzle or review.
    CLOSE = auto()  # Dismiss what the message line says.
    GIVE_UP = auto()
    FINISH = auto()
    TRY_AGAIN = "try-again"
    CHAMPION = auto()  # Ask for a name to put to a first place.
    WATCH = auto()  # Play back the solver's winning line.
    # In a review
    EARLIER = auto()
    LATER = auto()
    PLAY_ON = auto()  # Practise from the position that is shown.
    # Sheets
    MENU = auto()
    BACK = auto()
    GAMES = auto()  # Go Home.
    CLIMB = auto()  # Open today's next deal, or the day's summit if none is left.
    NEW = auto()
    NUMBER = auto()
    HELP = auto()
    WASTE = auto()
    NAME = auto()
    SAVE = auto()  # Keep what has been typed in the sheet.
    LANGUAGE = auto()
    ABOUT = auto()
    # Dealing
    NEXT_GAME = auto()
    REPLAY = auto()
    GO = auto()  # Open the deal whose number or link has been typed.
    # Beyond the game
    SHARE = auto()
    EXPORT = auto()
    IMPORT = auto()
    INSTALL = auto()
    UPDATE = auto()
    QUIT = auto()
    RESTORE = auto()  # Bring back the imported games that were deleted or reset here.


@dataclass(frozen=True)
class Play(Named):
    """Try a move. The rules may refuse it."""

    move: str


@dataclass(frozen=True)
class Seek(Named):
    """Go to a point on a review's timeline."""

    share: float


@dataclass(frozen=True)
class Choose(Named):
    """Change a setting, in the sheet that is open."""

    setting: str
    value: str = ""  # With no value, a switch is toggled.


@dataclass(frozen=True)
class Start(Named):
    """Put a game on the table. Rules are named by their key."""

    rules: str
    kind: str = ""  # If empty, resume the last game on the table, or deal the kind last chosen.
    number: int | None = None  # If None, the next deal of that kind, or the day's deal.
    day: date | None = None


@dataclass(frozen=True)
class Rules(Named):
    """Choose a game's rules, in the sheet that is open."""

    rules: str


@dataclass(frozen=True)
class Delete(Named):
    """Take a game out of History."""

    id: str


@dataclass(frozen=True)
class ShareDay:
    """Share a day's climb."""

    day: date

    def __str__(self) -> str:
        return str(Do.SHARE)


@dataclass(frozen=True)
class Reset(Named):
    """Reset the high scores of a set of rules."""

    rules: str


@dataclass(frozen=True)
class Open(Named):
    """Choose a file in the desktop's file picker."""

    path: str


@dataclass(frozen=True)
class Confirm(Named):
    """Go ahead with something that the player has been asked about."""

    action: "Action"


Action = (
    Do | Play | Seek | Choose | Start | Rules | Delete | ShareDay | Reset | Open | Confirm | Screen
)
