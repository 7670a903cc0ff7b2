"""Pyramid, as the catalogue lists it."""

from typing import TYPE_CHECKING, Any

from ...core.ruleset import ORIGINAL, Ruleset
from ...core.words import later
from ..game import Game, Preset
from .rules import Parameters
from .table import PyramidTable

if TYPE_CHECKING:
    from ...search.guide import Guide
    from ...search.judging import Judge
    from ...search.models import Model
    from ...search.puzzles import Tagger
    from ...search.solver import Solver
    from ...ui.help import Help


def _help(rules: Ruleset) -> "Help":
    from .help import explain

    return explain(rules)


def _guide() -> "Guide[Any]":
    from .computer.guide import PyramidGuide

    return PyramidGuide()


def _solver() -> "Solver[Any]":
    from .computer.solver import PyramidSolver

    return PyramidSolver()


def _judge() -> "Judge[Any]":
    from .computer.review import PyramidJudge

    return PyramidJudge()


def _tagger() -> "Tagger[Any]":
    from .computer.ideas import PyramidTagger

    return PyramidTagger()


def _model() -> "Model":
    from .computer.models import MODEL

    return MODEL


GAME = Game(
    "pyramid",
    later("Pyramid"),
    (
        Preset(
            Ruleset("pyramid", ORIGINAL, Parameters()),
            later("Only a few in 100 can be cleared"),
            differs=later("One pass through the stock, which is face down."),
        ),
        Preset(
            Ruleset("pyramid", "three-pass", Parameters(passes=3, stock_in_play=True)),
            later("About 2 in 3 can be cleared, if you knew every card"),
            later("Three passes"),
            later("Three passes through the stock, and its top card is in play."),
        ),
    ),
    PyramidTable(),
    tagline=later("Pair cards that make 13, and clear all 28."),
    credit=later("Pyramid by J Cade Roux, for the Psion Series 3, 1993."),
    triumph=later("You cleared the pyramid!"),
    help=_help,
    guide=_guide,
    solver=_solver,
    judge=_judge,
    tagger=_tagger,
    model=_model,
)
