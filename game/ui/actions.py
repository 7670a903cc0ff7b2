"""Everything that a player can ask for, as typed values. play/ carries them out.

An action's `str` is its name on the page, as in `data-action="undo"`. Names are never parsed.
"""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from typing import Literal


class Do(StrEnum):
    """The actions that need no argument."""

    DISMISS = auto()  # closes every sheet but Home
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
    REVIEW = auto()
    GIVE_UP = auto()
    FINISH = auto()
    TRY_AGAIN = "try-again"  # from where the game turned
    RIVAL = auto()  # watch a friend's game
    CHAMPION = auto()  # ask for a first place's name
    WATCH = auto()  # it won
    # In a review
    EARLIER = auto()
    LATER = auto()
    SUMMARY = auto()
    TABLE = auto()  # from the summary, to step through the game
    DETAILS = auto()
    PLAY_ON = auto()
    # Sheets
    MENU = auto()
    BACK = auto()  # up one level
    GAMES = auto()  # Home
    CLIMB = auto()  # the day's next deal, or its summit
    PROGRESS = auto()
    NEW = auto()
    NUMBER = auto()
    HELP = auto()
    WASTE = auto()
    NAME = auto()
    SAVE = auto()  # what has been typed in the sheet
    SETTINGS = auto()
    LANGUAGE = auto()
    ABOUT = auto()
    # Dealing
    NEXT_GAME = auto()
    REPLAY = auto()
    GO = auto()  # to the deal whose number has been typed
    # Beyond the game
    SHARE = auto()
    EXPORT = auto()
    IMPORT = auto()
    INSTALL = auto()
    UPDATE = auto()
    QUIT = auto()
    RESTORE = auto()  # what an import has, and was deleted or reset here


class _WithArguments:
    def __str__(self) -> str:
        arguments = (str(value) for value in vars(self).values() if value not in ("", None))
        return ":".join((type(self).__name__.lower(), *arguments))


@dataclass(frozen=True)
class Play(_WithArguments):
    """Try a move. The rules may refuse it."""

    move: str


@dataclass(frozen=True)
class Seek(_WithArguments):
    """Go to a point on a review's timeline."""

    share: float


@dataclass(frozen=True)
class Visit(_WithArguments):
    """Go to a position in a review."""

    index: int


@dataclass(frozen=True)
class Choose(_WithArguments):
    """Change a setting, in the sheet that is open."""

    setting: str
    value: str = ""  # with none, a switch is turned over


@dataclass(frozen=True)
class Start(_WithArguments):
    """Put a game on the table. Rules are named by their key."""

    rules: str
    kind: str = ""  # with none, the game in progress, or else the kind last chosen
    number: int | None = None  # with none, the kind's next, or the day's
    day: date | None = None


@dataclass(frozen=True)
class Rules(_WithArguments):
    """Choose a game's rules, in the sheet that is open."""

    rules: str


@dataclass(frozen=True)
class Browse(_WithArguments):
    """Open a view of the journal. What is left out is that of the game on the table."""

    at: Literal["history", "scores", "statistics", "calendar", "day"]
    rules: str = ""  # for History, the game to filter by
    day: date | None = None
    page: int | None = None


@dataclass(frozen=True)
class Past(_WithArguments):
    """Do something with a game in History."""

    verb: Literal["show", "resume", "review", "replay", "delete"]
    attempt: str


@dataclass(frozen=True)
class ShareDay:
    """Share a day's climb."""

    day: date

    def __str__(self) -> str:
        return str(Do.SHARE)


@dataclass(frozen=True)
class Puzzle(_WithArguments):
    """Open a puzzle of a game's trail, counted from 1."""

    game: str
    number: int


@dataclass(frozen=True)
class Trail(_WithArguments):
    """Show a game's trail of puzzles."""

    game: str = ""


@dataclass(frozen=True)
class SecondTry(_WithArguments):
    """Try a lost game again, from where it turned."""

    attempt: str


@dataclass(frozen=True)
class Reset(_WithArguments):
    """Reset Score."""

    rules: str


@dataclass(frozen=True)
class Open(_WithArguments):
    """A file in a host's own picker."""

    path: str


@dataclass(frozen=True)
class Confirm(_WithArguments):
    """Go ahead with something that the player has been asked about."""

    action: "Action"


Action = (
    Do
    | Play
    | Seek
    | Visit
    | Choose
    | Start
    | Rules
    | Browse
    | Past
    | ShareDay
    | Reset
    | Open
    | Confirm
    | Puzzle
    | Trail
    | SecondTry
)
