"""Mountain, as the catalogue lists it."""

from typing import TYPE_CHECKING, Any

from ...core.ruleset import ORIGINAL, Ruleset
from ...core.words import later
from ..game import Game, Mark, Preset
from .rules import Parameters
from .table import MountainTable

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
    from .computer.guide import MountainGuide

    return MountainGuide()


def _solver() -> "Solver[Any]":
    from .computer.solver import MountainSolver

    return MountainSolver()


def _judge() -> "Judge[Any]":
    from .computer.review import MountainJudge

    return MountainJudge()


def _tagger() -> "Tagger[Any]":
    from .computer.ideas import MountainTagger

    return MountainTagger()


def _model() -> "Model":
    from .computer.models import MODEL

    return MODEL


GAME = Game(
    "mountain",
    later("Mountain"),
    (
        Preset(
            Ruleset("mountain", ORIGINAL, Parameters()),
            later("Most can be won, if you knew every card"),
            differs=later("The stock is face down."),
        ),
        Preset(
            Ruleset("mountain", "open", Parameters(open_stock=True)),
            later("Most can be won"),
            later("Stock face up"),
            later("You see every card that is coming, in order."),
        ),
    ),
    MountainTable(),
    tagline=later("Fit card on card, from a base of seven to the peak."),
    credit=later("Mountain Solitaire by Michael C. Gilbert, from START magazine's Atari ST disk."),
    triumph=later("You reached the peak!"),
    help=_help,
    guide=_guide,
    solver=_solver,
    judge=_judge,
    tagger=_tagger,
    model=_model,
    options=("timer",),
    marks=(Mark("mark_fits", later("Count the cards that fit")),),
    high_score_wins=True,
)
