"""What a game's folder gives the rest of the program.

A game's rules and table are loaded at start-up, with its `Game`. Every other part is imported only
when it is first wanted, by a function in the game's `__init__.py`.
"""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ..core.result import Board
from ..core.ruleset import Ruleset
from ..core.words import later
from ..ui.table import Table

if TYPE_CHECKING:
    from ..search.guide import Guide
    from ..search.judging import Judge
    from ..search.models import Model
    from ..search.puzzles import Tagger
    from ..search.solver import Solver
    from ..ui.help import Help

HIGHEST = Board(
    "score",
    later("High scores"),
    later("Score"),
    figure=lambda result: result.score,
    order=lambda result: (-result.score, result.moves),
)

GRADES = {
    "easy": later("Forgives a slip or two"),
    "medium": later("Careless play usually loses"),
    "hard": later("Seldom won without a plan"),
}


class Preset(NamedTuple):
    """A set of rules, as it is offered. Its texts are translated when they are shown."""

    rules: Ruleset
    odds: str  # how often a random deal can be won, in words
    title: str = later("Original")
    differs: str = later("The rules of the original game.")
    grades: Mapping[str, str] = GRADES  # what each grade means, as a label with no full stop


class Mark(NamedTuple):
    """A switch in Settings, for something that only one game's table draws."""

    setting: str
    label: str


class Game(NamedTuple):
    """One game. Its texts are translated when they are shown."""

    id: str  # also the name of its folder, its art and its lists of deals
    title: str
    presets: tuple[Preset, ...]  # the original comes first
    table: Table[Any]
    tagline: str
    credit: str
    triumph: str  # the headline of a win
    help: Callable[[Ruleset], "Help"]
    guide: Callable[[], "Guide[Any]"]
    solver: Callable[[], "Solver[Any]"]
    judge: Callable[[], "Judge[Any]"]
    tagger: Callable[[], "Tagger[Any]"]
    model: Callable[[], "Model"]
    boards: tuple[Board, ...] = (HIGHEST,)
    options: tuple[Literal["timer", "big_cards"], ...] = ()  # optional settings that apply
    marks: tuple[Mark, ...] = ()
    high_score_wins: bool = False  # beating the standing High is a second way to win

    @property
    def original(self) -> Ruleset:
        return self.presets[0].rules
