"""Montana, as the catalogue lists it."""

from ...core.result import Board
from ...core.ruleset import ORIGINAL, Ruleset
from ...core.words import later
from ..game import BY_LUCK, Game, Mark, Preset
from .rules import ALL_HOME, Parameters
from .table import MontanaTable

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
