"""Pyramid, as the catalogue lists it."""

from ...core.ruleset import ORIGINAL, Ruleset
from ...core.words import later
from ..game import Game, Preset
from .rules import SIZE, Parameters
from .table import PyramidTable

GAME = Game(
    "pyramid",
    later("Pyramid"),
    (
        Preset(
            Ruleset("pyramid", ORIGINAL, Parameters()),
            later("Only 3 or 4 in 100 can be cleared"),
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
    scored=later("The score is cards removed."),
    top_score=SIZE,
)
