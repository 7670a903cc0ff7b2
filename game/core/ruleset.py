"""A game under one set of rules: the identity of a save, a link, a record and a list of deals."""

from typing import NamedTuple, Protocol

from .cards import Deal
from .state import State

ORIGINAL = "original"


class Parameters(Protocol):
    """What can differ between a game's sets of rules. Its states carry them for its solver."""

    def start(self, deal: Deal) -> State: ...

    def __hash__(self) -> int: ...


class Ruleset(NamedTuple):
    game: str  # `game` and `id` are stored, so they are never translated or changed
    id: str
    parameters: Parameters

    @property
    def key(self) -> str:
        """The rules' name in links, files and the journal: "pyramid", "pyramid.three-pass"."""
        return self.game if self.id == ORIGINAL else f"{self.game}.{self.id}"

    def start(self, deal: Deal) -> State:
        return self.parameters.start(deal)
