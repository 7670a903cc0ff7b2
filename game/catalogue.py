"""The games. Everything outside rules/, tables/, guides/ and solvers/ knows them only from here."""

from importlib import import_module
from typing import NamedTuple

from .cards import InputError
from .rules.base import State
from .rules.montana import Montana
from .rules.mountain import Mountain
from .rules.pyramid import Pyramid
from .solvers.base import Partner


class Game(NamedTuple):
    name: str
    rules: type[State]

    @property
    def partner(self) -> Partner:
        """Loaded on first use, to keep the solvers out of start-up."""
        partner: Partner = import_module(f".solvers.{self.name}", __package__).PARTNER
        return partner


GAMES = {g.name: g for g in (Game("mountain", Mountain), Game("montana", Montana), Game("pyramid", Pyramid))}


def read_game(typed: str) -> Game:
    if game := GAMES.get(typed.strip().lower()):
        return game
    raise InputError(f"There is no game called “{typed[:24]}”. The games are {', '.join(GAMES)}.")
