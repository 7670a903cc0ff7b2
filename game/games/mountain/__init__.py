"""Mountain, as the catalogue lists it."""

from ...core.ruleset import ORIGINAL, Ruleset
from ...core.words import later
from ..game import Game, Preset
from .rules import TOP_SCORE, Parameters
from .table import MountainTable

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
    tagline=later("Fit card on card, from a base of seven to the peak."),
    credit=later("Mountain Solitaire by Michael C. Gilbert, from START magazine's Atari ST disk."),
    triumph=later("You reached the peak!"),
    scored=later("The score is points for the climb."),
    top_score=TOP_SCORE,
    options=("timer",),
)
