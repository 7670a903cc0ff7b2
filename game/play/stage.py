"""What every mode and action works on."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.session import Session
from ..core.settings import Settings
from ..core.state import DRAW, State
from ..games.catalogue import GAMES
from ..games.game import Game
from ..storage.keeper import Keeper
from ..storage.shelf import Shelf
from ..ui.blocks import Sheet
from ..ui.chrome import Banner
from ..ui.events import Installation
from ..ui.scene import Cue
from ..ui.table import Tool
from .clock import Clock
from .hosting import Host
from .links import address_of
from .thinking import Thinking


class Toast(NamedTuple):
    text: str
    until: float


class Stage:
    session: Session  # both are set by playing.sit_down, before the first frame
    mode: "Mode"

    def __init__(self, host: Host) -> None:
        self.host = host
        self.keeper = Keeper(host.store)
        self.game: Game = GAMES[self.settings.game]
        self.clock = Clock()
        self.installation = Installation()
        self.sheet: Callable[[], Sheet] | None = None  # a function, so that it is never stale
        self.toast: Toast | None = None
        self.cues: list[Cue] = []
        self.dismissed: set[str] = set()  # banners, by their text
        self.running = True
        self.seated = False
        self._timed_to = 0.0

    @property
    def settings(self) -> Settings:
        return self.keeper.settings

    @property
    def shelf(self) -> Shelf:
        return self.keeper.shelf(self.game)

    @property
    def address(self) -> str:
        return address_of(self.game, self.session.deal)

    @property
    def aim(self) -> str:
        """What hints and the Demo play for."""
        aims = self.game.guide().aims
        return self.settings.aim if self.settings.aim in aims else aims[0]

    @property
    def proviso(self) -> str:
        """What the solver's verdicts take for granted, to follow the word "won"."""
        return " without a shuffle" if self.game.solver().redeals else ""

    def take_up(self, game: Game, session: Session) -> None:
        """Put an attempt on the table."""
        if self.seated and session.id != self.session.id:
            self.save_time()
            self.lap()
        self.game, self.toast, self.seated = game, None, True
        stored = self.shelf.current.value
        self.session = session if session is stored else self.shelf.put(session)
        if stored and stored.in_progress and stored.id != session.id:
            self.say("The game that you left is kept in the Menu.")
        if self.settings.game != game.id:
            self.keeper.choose(game=game.id)
        self.host.set_address(self.address, f"{game.title} · Summit Solitaire")

    def commit(self, session: Session) -> None:
        """Make this the attempt on the table, and store it at once."""
        self.keeper.retry()
        self.session = self.shelf.put(session._replace(millis=session.millis + self.lap()))

    def save_time(self) -> None:
        """Store the time since the last move, unless another tab has taken the game further."""
        self.shelf.current.refresh()
        if self.shelf.current.value == self.session and self.session.in_progress:
            self.commit(self.session)
        self.keeper.retry()

    def lap(self) -> int:
        """Milliseconds of play since this was last asked. Time runs from the first move."""
        since, self._timed_to = self._timed_to, self.clock.now
        timed = self.session.in_progress and self.mode.plays_attempt
        return round((self._timed_to - since) * 1000) if timed else 0

    def say(self, text: str, spoken: str = "") -> None:
        self.toast = Toast(text, self.clock.now + 3 + len(text) / 20)
        self.host.announce(f"{text} {spoken}".strip())

    def signal(self, sound: str, vibration: int = 0) -> None:
        if self.settings.sound:
            self.host.sound(sound)
        if vibration and self.settings.haptics:
            self.host.vibrate(vibration)

    def show_move(self, before: State, move: str, after: State) -> None:
        """The sound, the flourishes and the words of a move."""
        table = self.game.table
        self.toast = None
        self.host.announce(table.narrate(before, move, after))
        if table.redeals(move):
            self.cues.append(Cue("gather"))
            self.signal("shuffle", 15)
            return
        self.signal("draw" if move == DRAW else "place", 8)
        if (gained := after.score - before.score) > 0:
            self.cues.append(Cue("points", table.involved(before, move)[-1], f"+{gained}"))


class Mode(ABC):
    """Who has the table: the player, the Demo, a lesson or a review."""

    name = ""  # shown in place of the deal's number
    plays_attempt = True  # False where the table shows something other than the game in progress

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.thinking: Thinking[Any] | None = None
        self.alarm: float | None = None  # when, by the stage's clock, to call ring()
        self.suggested = ""  # a move to light up

    @property
    def state(self) -> State:
        return self.stage.session.state

    @abstractmethod
    def tools(self) -> list[Tool]: ...

    @abstractmethod
    def banner(self) -> Banner | None: ...

    @abstractmethod
    def play(self, move: str) -> None:
        """The player tried a move. May raise Refused."""

    @abstractmethod
    def command(self, action: str, argument: str) -> bool:
        """Carry out an action of this mode's own, and say whether it was one."""

    def ring(self) -> None:
        """The alarm is due."""
        self.alarm = None

    def touched(self) -> bool:
        """The player pressed a place. Returns whether that is all the press should do."""
        return False
