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
    game: str  # neither id is ever translated or changed, since both are stored
    id: str
    parameters: Parameters

    @property
    def key(self) -> str:
        """As links, files and the journal spell it: "pyramid", or "pyramid.three-pass"."""
        return self.game if self.id == ORIGINAL else f"{self.game}.{self.id}"

    def start(self, deal: Deal) -> State:
        return self.parameters.start(deal)
