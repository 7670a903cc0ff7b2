"""The games. The rest of the program knows them only from here."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from .cards import InputError
from .records import Board
from .rules.base import State
from .rules.montana import ALL_HOME, Montana
from .rules.mountain import TOP_SCORE, Mountain
from .rules.pyramid import SIZE, Pyramid
from .tables.base import Table
from .tables.montana import MontanaTable
from .tables.mountain import MountainTable
from .tables.pyramid import PyramidTable

if TYPE_CHECKING:
    from .guides.base import Guide
    from .solvers.base import Partner

HIGHEST = Board("High scores", "Score", lambda high: (-high.score,), lambda high: high.score)
FEWEST_SHUFFLES = Board(
    "Fewest shuffles", "Shuffles", lambda h: (h.shuffles, h.moves), lambda h: h.shuffles, True
)
FEWEST_MOVES = Board(
    "Fewest moves", "Moves", lambda h: (h.moves, h.shuffles), lambda h: h.moves, True
)


class Game(NamedTuple):
    name: str
    rules: type[State]
    table: Table[Any]
    tagline: str
    credit: str
    triumph: str  # the headline of a win
    scored: str  # what the score counts
    top_score: int
    odds: str  # of a random deal
    par: str = ""  # how to state a listed deal's best known result
    boards: tuple[Board, ...] = (HIGHEST,)
    options: tuple[str, ...] = ()  # the settings that only this game has

    @property
    def title(self) -> str:
        return self.name.title()

    # These two load on first use, to keep them out of start-up.

    @property
    def partner(self) -> "Partner[Any]":
        partner: Partner[Any] = import_module(f".solvers.{self.name}", __package__).PARTNER
        return partner

    @property
    def guide(self) -> "Guide":
        guide: Guide = import_module(f".guides.{self.name}", __package__).GUIDE
        return guide


GAMES = {
    game.name: game
    for game in (
        Game(
            "mountain",
            Mountain,
            MountainTable(),
            tagline="Fit card on card, from a base of seven to the peak.",
            credit="Mountain Solitaire by Michael C. Gilbert, from START magazine's Atari ST disk.",
            triumph="You reached the peak!",
            scored="points for the climb",
            top_score=TOP_SCORE,
            odds="About 3 in 4 can be won, if you knew every card",
            par="{} points",
            options=("timer",),
        ),
        Game(
            "montana",
            Montana,
            MontanaTable(),
            tagline="Work four gaps until every suit runs from 2 to king.",
            credit="Montana Solitaire 1.3 by Steve Schroedl, for Windows 3.x, 1995.",
            triumph="All 48 cards are home!",
            scored="cards home",
            top_score=ALL_HOME,
            odds="About 6 in 7 can be won without a shuffle",
            par="{} moves, with no shuffle",
            boards=(FEWEST_SHUFFLES, FEWEST_MOVES),
            options=("big_cards",),
        ),
        Game(
            "pyramid",
            Pyramid,
            PyramidTable(),
            tagline="Pair cards that make 13, and clear all 28.",
            credit="Pyramid by J Cade Roux, for the Psion Series 3, 1993.",
            triumph="You cleared the pyramid!",
            scored="cards removed",
            top_score=SIZE,
            odds="Only 3 or 4 in 100 can be cleared",
        ),
    )
}


def read_game(typed: str) -> Game:
    if game := GAMES.get(typed.strip().lower()):
        return game
    raise InputError(f"There is no game called “{typed[:24]}”. The games are {', '.join(GAMES)}.")
