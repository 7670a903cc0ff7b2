"""What to tap to play some moves."""

from collections.abc import Iterable, Iterator

from game.core.state import State
from game.games.game import Game
from game.ui.actions import Play


def taps_for(game: Game, state: State, moves: Iterable[str]) -> Iterator[str]:
    """The names of places and buttons, in order: one end of each move, where that is enough."""
    for move in moves:
        places = game.table.involved(state, move)
        ends = places if len(places) == 2 else ()
        enough = [end for end in ends if game.table.tap(state, end) == Play(move)]
        yield from enough[:1] or places
        state = state.play(move)
