"""Montana, as the catalogue lists it."""

from typing import TYPE_CHECKING

from ...core.result import Board
from ...core.ruleset import ORIGINAL, Ruleset
from ...core.words import later
from ..game import Game, Preset
from .rules import ALL_HOME, Parameters
from .table import MontanaTable

if TYPE_CHECKING:
    from ...ui.help import Help
    from .casual import MontanaCasual
    from .guide import MontanaGuide
    from .judge import MontanaJudge
    from .solver import MontanaSolver


def _help(rules: Ruleset) -> "Help":
    from .help import explain

    return explain(rules)


def _guide() -> "MontanaGuide":
    from .guide import MontanaGuide

    return MontanaGuide()


def _judge() -> "MontanaJudge":
    from .judge import MontanaJudge

    return MontanaJudge()


def _casual() -> type["MontanaCasual"]:
    from .casual import MontanaCasual

    return MontanaCasual


def _solver() -> "MontanaSolver":
    from .solver import MontanaSolver

    return MontanaSolver()


_ODDS = later("About 6 in 7 can be won without a shuffle")

GAME = Game(
    "montana",
    later("Montana"),
    (
        Preset(
            Ruleset("montana", ORIGINAL, Parameters()), _ODDS, differs=later("Up to 15 shuffles.")
        ),
        Preset(
            Ruleset("montana", "addiction", Parameters(shuffles=3)),
            _ODDS,
            later("Addiction"),
            later("Only three shuffles."),
        ),
        Preset(
            Ruleset("montana", "gaps", Parameters(shuffles=2, gaps_after_runs=True)),
            _ODDS,
            later("Gaps"),
            later("Only two shuffles, but each leaves a gap after every home run."),
        ),
    ),
    MontanaTable(),
    _help,
    _guide,
    _solver,
    _casual,
    _judge,
    tagline=later("Work four gaps until every suit runs from 2 to king."),
    credit=later("Montana Solitaire 1.3 by Steve Schroedl, for Windows 3.x, 1995."),
    triumph=later("All 48 cards are home!"),
    scored=later("The score is cards home."),
    top_score=ALL_HOME,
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
)
