"""Who has the table: the player, the Demo, a lesson or a review."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from ..core.attempt import Attempt
from ..core.state import State, Status
from ..ui.actions import Action
from ..ui.chrome import Banner
from ..ui.result import ResultPanel
from ..ui.table import Tool
from .thinking import Thinking

if TYPE_CHECKING:
    from .stage import Stage


class Mode(ABC):
    """A mode never replaces itself or opens a sheet behind the Stage's back: it asks the Stage."""

    plays_attempt = True  # False where the table shows something other than the game in progress
    resume_point = ""  # what a reload comes back to, if that is not the game in progress
    open_cards = False  # whether the stock and the waste are laid out face up, as in a puzzle

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.thinking: Thinking[Any] | None = None
        self.alarm: float | None = None  # when, by the stage's clock, to call ring()
        self.suggested = ""  # a move to light up
        self.pointed: tuple[str, ...] = ()  # places to point out, which explain something
        self.marked = ""  # the move that the player once made here, to be shown but not urged

    @property
    def name(self) -> str:
        """Shown in place of the deal's number."""
        return ""

    @property
    def attempt(self) -> Attempt:
        """The one whose game is on the table."""
        return self.stage.attempt

    @property
    def state(self) -> State:
        return self.attempt.state

    @property
    def status(self) -> Status:
        return self.attempt.status if self.plays_attempt else self.state.status

    @abstractmethod
    def tools(self) -> list[Tool]: ...

    @abstractmethod
    def banner(self) -> Banner | None: ...

    @abstractmethod
    def play(self, move: str) -> None:
        """The player tried a move. May raise Refused."""

    @abstractmethod
    def command(self, action: Action) -> bool:
        """Carry out an action of this mode's own, and say whether it was one."""

    def result_panel(self) -> ResultPanel | None:
        """What to show on the table once its game has ended."""
        return None

    @property
    def countdown(self) -> float | None:
        """When, by the stage's clock, the Timer will draw."""
        return None

    def ring(self) -> None:
        """The alarm is due."""
        self.alarm = None

    def touched(self) -> bool:
        """The player pressed a place. Returns whether that is all the press should do."""
        return False

    def reword(self) -> None:  # noqa: B027 - most modes keep no words
        """The language has changed."""

    def wait(self, reading: bool) -> None:  # noqa: B027 - most modes do not care
        """Called after every change, with whether the player is reading or holding something."""
