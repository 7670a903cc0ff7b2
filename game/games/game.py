"""What a game's folder gives the rest of the program.

Its rules and table are loaded at start-up, with its `Game`. Every other part is imported only when
it is first wanted, and is found by name: Pyramid's guide is `PyramidGuide`, in pyramid/guide.py.
"""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ..core.result import Board
from ..core.ruleset import Ruleset
from ..core.words import later
from ..ui.table import Table

if TYPE_CHECKING:
    from ..search.casual import Casual
    from ..search.guide import Guide
    from ..search.judging import Judge
    from ..search.solver import Solver
    from ..search.standard import Standard
    from ..ui.help import Help

HIGHEST = Board(
    "score",
    later("High scores"),
    later("Score"),
    later("Guide's score"),
    figure=lambda result: result.score,
    order=lambda result: (-result.score, result.moves),
)

BY_LUCK = {
    "easy": later("Forgiving: even careless play usually wins"),
    "medium": later("Careless play loses more often than it wins"),
    "hard": later("Careless play seldom wins, but good play can"),
}


class Preset(NamedTuple):
    """A set of rules, as it is offered. Its texts are translated when they are shown."""

    rules: Ruleset
    odds: str  # of a random deal
    title: str = later("Original")
    differs: str = later("The rules of the original game.")
    grades: Mapping[str, str] = BY_LUCK  # what each means, as a label with no full stop


class Mark(NamedTuple):
    """A switch in Settings, for something that only one game's table draws."""

    setting: str
    label: str
    detail: str


class Game(NamedTuple):
    """Its texts are translated when they are shown."""

    id: str  # also the name of its folder, its art and its lists of deals
    title: str
    presets: tuple[Preset, ...]  # the original comes first
    table: Table[Any]
    tagline: str
    credit: str
    triumph: str  # the headline of a win
    scored: str  # a sentence that says what the score counts
    top_score: int
    boards: tuple[Board, ...] = (HIGHEST,)
    options: tuple[Literal["timer", "big_cards"], ...] = ()  # the optional settings that it takes
    marks: tuple[Mark, ...] = ()

    @property
    def original(self) -> Ruleset:
        return self.presets[0].rules

    def help(self, rules: Ruleset) -> "Help":
        explained: Help = self._module("help").explain(rules)
        return explained

    def guide(self) -> "Guide[Any]":
        guide: Guide[Any] = self._part("Guide")()
        return guide

    def solver(self) -> "Solver[Any]":
        solver: Solver[Any] = self._part("Solver")()
        return solver

    def judge(self) -> "Judge[Any]":
        judge: Judge[Any] = self._part("Judge")()
        return judge

    def casual(self) -> type["Casual"]:
        casual: type[Casual] = self._part("Casual")
        return casual

    def standard(self, rules: Ruleset) -> "Standard":
        standard: Standard = self._module("standards").STANDARDS[rules.id]
        return standard

    def _part(self, kind: str) -> Any:
        return getattr(self._module(kind.lower()), self.id.capitalize() + kind)

    def _module(self, name: str) -> ModuleType:
        return import_module(f".{self.id}.{name}", __package__)
