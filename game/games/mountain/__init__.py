"""Mountain, as the catalogue lists it."""

from typing import TYPE_CHECKING

from ...core.ruleset import ORIGINAL, Ruleset
from ...core.words import later
from ..game import Game, Preset
from .rules import TOP_SCORE, Parameters
from .table import MountainTable

if TYPE_CHECKING:
    from ...ui.help import Help
    from .casual import MountainCasual
    from .guide import MountainGuide
    from .judge import MountainJudge
    from .solver import MountainSolver


def _help(rules: Ruleset) -> "Help":
    from .help import explain

    return explain(rules)


def _guide() -> "MountainGuide":
    from .guide import MountainGuide

    return MountainGuide()


def _judge() -> "MountainJudge":
    from .judge import MountainJudge

    return MountainJudge()


def _casual() -> type["MountainCasual"]:
    from .casual import MountainCasual

    return MountainCasual


def _solver() -> "MountainSolver":
    from .solver import MountainSolver

    return MountainSolver()


GAME = Game(
    "mountain",
    later("Mountain"),
    (
        Preset(
            Ruleset("mountain", ORIGINAL, Parameters()),
            later("About 3 in 4 can be won, if you knew every card"),
            differs=later("The stock is face down."),
        ),
        Preset(
            Ruleset("mountain", "open", Parameters(open_stock=True)),
            later("About 3 in 4 can be won"),
            later("Open stock"),
            later("The whole stock is shown, in order: a pure puzzle."),
        ),
    ),
    MountainTable(),
    _help,
    _guide,
    _solver,
    _casual,
    _judge,
    tagline=later("Fit card on card, from a base of seven to the peak."),
    credit=later("Mountain Solitaire by Michael C. Gilbert, from START magazine's Atari ST disk."),
    triumph=later("You reached the peak!"),
    scored=later("The score is points for the climb."),
    top_score=TOP_SCORE,
    options=("timer",),
)
