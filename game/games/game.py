"""What a game's folder gives the rest of the program."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.result import Board
from ..core.ruleset import Ruleset
from ..core.words import later
from ..ui.table import Table

if TYPE_CHECKING:
    from ..search.casual import Casual
    from ..search.guide import Guide
    from ..search.judging import Judge
    from ..search.solver import Solver
    from ..ui.help import Help

HIGHEST = Board(
    "score",
    later("High scores"),
    later("Score"),
    later("Guide's score"),
    figure=lambda result: result.score,
    order=lambda result: (-result.score, result.moves),
)


class Preset(NamedTuple):
    """A set of rules, as it is offered. Its texts are translated when they are shown."""

    rules: Ruleset
    odds: str  # of a random deal
    title: str = later("Original")
    differs: str = later("The rules of the original game.")


class Game(NamedTuple):
    """Its texts are translated when they are shown."""

    id: str
    title: str
    presets: tuple[Preset, ...]  # the original comes first
    table: Table[Any]
    # These five import their modules when they are called, to keep them out of start-up.
    help: Callable[[Ruleset], "Help"]
    guide: Callable[[], "Guide[Any]"]
    solver: Callable[[], "Solver[Any]"]
    casual: Callable[[], type["Casual"]]
    judge: Callable[[], "Judge[Any]"]
    tagline: str
    credit: str
    triumph: str  # the headline of a win
    scored: str  # a sentence that says what the score counts
    top_score: int
    boards: tuple[Board, ...] = (HIGHEST,)
    options: tuple[str, ...] = ()  # the settings that only this game has

    @property
    def original(self) -> Ruleset:
        return self.presets[0].rules
