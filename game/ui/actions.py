"""Everything that a player can ask for, as typed values. play/ carries them out.

An action's `str` is its name on the page, as in `data-action="undo"`. Names are never parsed.
"""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from typing import Literal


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
    REVIEW = auto()
    GIVE_UP = auto()
    FINISH = auto()
    TRY_AGAIN = "try-again"  # from where the game turned
    WATCH = auto()  # it won
    # In a review
    EARLIER = auto()
    LATER = auto()
    SUMMARY = auto()
    TABLE = auto()  # from the summary, to step through the game
    WHY = auto()
    DETAILS = auto()
    PLAY_ON = auto()
    # Sheets
    MENU = auto()
    BACK = auto()  # to the menu, Today or the result: whichever led here
    GAMES = auto()  # Today
    CLIMB = auto()  # the day's next deal, or its summit
    PROGRESS = auto()
    NEW = auto()
    NUMBER = auto()
    HELP = auto()
    WASTE = auto()
    RESULT = auto()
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
    """Go to a position in a review, and light the move that the guide or the solver prefers."""

    index: int
    adviser: Literal["guide", "solver"]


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

    at: Literal["history", "scores", "statistics", "calendar", "dailies"]
    rules: str = ""
    kind: str = ""
    day: date | None = None
    page: int | None = None


@dataclass(frozen=True)
class Past(_WithArguments):
    """Do something with a game in History."""

    verb: Literal["show", "resume", "review", "replay", "delete"]
    attempt: str
    writer: str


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


Action = Do | Play | Seek | Visit | Choose | Start | Rules | Browse | Past | Reset | Open | Confirm
