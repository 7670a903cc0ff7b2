"""Montana, as the catalogue lists it."""

from typing import TYPE_CHECKING, Any

from ...core.result import Board
from ...core.ruleset import ORIGINAL, Ruleset
from ...core.words import later
from ..game import BY_LUCK, Game, Mark, Preset
from .rules import ALL_HOME, Parameters
from .table import MontanaTable

if TYPE_CHECKING:
    from ...search.casual import Casual, Standard
    from ...search.guide import Guide
    from ...search.judging import Judge
    from ...search.solver import Solver
    from ...ui.help import Help

_ODDS = later("About 6 in 7 can be won without a shuffle")
_BY_PLANNING = {
    "easy": later("Simple play wins, with three shuffles at most"),
    "medium": later("Can be won without a shuffle, with some planning"),
    "hard": later("Can be won without a shuffle, with deep planning"),
}
_WITH_FEW_SHUFFLES = {
    "easy": later("The most forgiving: careless play wins about 1 game in 4"),
    "medium": later("Careless play wins about 1 game in 10"),
    "hard": BY_LUCK["hard"],
}


def _help(rules: Ruleset) -> "Help":
    from .help import explain

    return explain(rules)


def _guide() -> "Guide[Any]":
    from .computer.guide import MontanaGuide

    return MontanaGuide()


def _solver() -> "Solver[Any]":
    from .computer.solver import MontanaSolver

    return MontanaSolver()


def _judge() -> "Judge[Any]":
    from .computer.review import MontanaJudge

    return MontanaJudge()


def _casual() -> type["Casual"]:
    from .computer.casual import MontanaCasual

    return MontanaCasual


def _standard(rules: Ruleset) -> "Standard":
    from .computer.casual import STANDARDS

    return STANDARDS[rules.id]


GAME = Game(
    "montana",
    later("Montana"),
    (
        Preset(
            Ruleset("montana", ORIGINAL, Parameters()),
            _ODDS,
            differs=later("Up to 15 shuffles."),
            grades=_BY_PLANNING,
        ),
        Preset(
            Ruleset("montana", "addiction", Parameters(shuffles=3)),
            _ODDS,
            later("Addiction"),
            later("Only three shuffles."),
            _WITH_FEW_SHUFFLES,
        ),
        Preset(
            Ruleset("montana", "gaps", Parameters(shuffles=2, gaps_after_runs=True)),
            _ODDS,
            later("Gaps"),
            later("Only two shuffles, but each leaves a gap after every home run."),
            _WITH_FEW_SHUFFLES,
        ),
    ),
    MontanaTable(),
    tagline=later("Work four gaps until every suit runs from 2 to king."),
    credit=later("Montana Solitaire 1.3 by Steve Schroedl, for Windows 3.x, 1995."),
    triumph=later("All 48 cards are home!"),
    scored=later("The score is cards home."),
    top_score=ALL_HOME,
    help=_help,
    guide=_guide,
    solver=_solver,
    judge=_judge,
    casual=_casual,
    standard=_standard,
    boards=(
        Board(
            "shuffles",
            later("Fewest shuffles"),
            later("Shuffles"),
            later("Guide's shuffles"),
            figure=lambda result: result.shuffles,
            order=lambda result: (result.shuffles, result.moves),
            wins_only=True,
        ),
        Board(
            "moves",
            later("Fewest moves"),
            later("Moves"),
            later("Guide's moves"),
            figure=lambda result: result.moves,
            order=lambda result: (result.moves,),
            wins_only=True,
        ),
    ),
    options=("big_cards",),
    marks=(
        Mark("mark_gaps", later("Dead gaps and home runs"), later("In Montana")),
        Mark("mark_wants", later("The card that a gap wants"), later("In Montana")),
    ),
)
