"""Montana, as the catalogue lists it."""

from typing import TYPE_CHECKING, Any

from ...core.result import Board
from ...core.ruleset import ORIGINAL, Ruleset
from ...core.words import later
from ..game import GRADES, Game, Mark, Preset
from .rules import Parameters
from .table import MontanaTable

if TYPE_CHECKING:
    from ...search.guide import Guide
    from ...search.judging import Judge
    from ...search.models import Model
    from ...search.puzzles import Tagger
    from ...search.solver import Solver
    from ...ui.help import Help

_ODDS = later("Perfect play wins most without a shuffle")
_WITH_MANY_SHUFFLES = {
    "easy": later("With care, three shuffles are usually enough"),
    "medium": later("With care, three shuffles are often enough"),
    "hard": later("Winning in three shuffles takes a plan"),
}
_WITH_FEW_SHUFFLES = {**GRADES, "easy": later("The kindest deals")}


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


def _tagger() -> "Tagger[Any]":
    from .computer.ideas import MontanaTagger

    return MontanaTagger()


def _model() -> "Model":
    from .computer.models import MODEL

    return MODEL


GAME = Game(
    "montana",
    later("Montana"),
    (
        Preset(
            Ruleset("montana", ORIGINAL, Parameters()),
            _ODDS,
            differs=later("Up to 15 shuffles."),
            grades=_WITH_MANY_SHUFFLES,
        ),
        Preset(
            Ruleset("montana", "addiction", Parameters(shuffles=3)),
            _ODDS,
            later("Three shuffles"),
            later("Only three, in place of 15. Also known as Addiction."),
            _WITH_FEW_SHUFFLES,
        ),
        Preset(
            Ruleset("montana", "gaps", Parameters(shuffles=2, gaps_after_runs=True)),
            _ODDS,
            later("Two shuffles"),
            later(
                "Only two, but each leaves a gap just after your home cards. Also known as Gaps."
            ),
            _WITH_FEW_SHUFFLES,
        ),
    ),
    MontanaTable(),
    tagline=later("Work four gaps until every suit runs from 2 to king."),
    credit=later("Montana Solitaire 1.3 by Steve Schroedl, for Windows 3.x, 1995."),
    triumph=later("All 48 cards are home!"),
    help=_help,
    guide=_guide,
    solver=_solver,
    judge=_judge,
    tagger=_tagger,
    model=_model,
    boards=(
        Board(
            "shuffles",
            later("Fewest shuffles"),
            later("Shuffles"),
            figure=lambda result: result.shuffles,
            order=lambda result: (result.shuffles, result.moves),
            wins_only=True,
        ),
        Board(
            "moves",
            later("Fewest moves"),
            later("Moves"),
            figure=lambda result: result.moves,
            order=lambda result: (result.moves,),
            wins_only=True,
        ),
    ),
    options=("big_cards",),
    marks=(
        Mark("mark_gaps", later("Dead gaps and home runs")),
        Mark("mark_wants", later("The card that a gap wants")),
    ),
)
