"""What to tap to play some moves."""

from collections.abc import Iterable, Iterator

from game.core.state import State
from game.games.game import Game
from game.ui.actions import Do, Play


def taps_for(game: Game, state: State, moves: Iterable[str]) -> Iterator[str]:
    """The names of places and buttons, in order."""
    for move in moves:
        held = ""
        *first, last = game.table.involved(state, move)
        for place in first:
            intent = game.table.tap(state, place, held)
            if intent is Do.WASTE:  # a tap on Mountain's waste only looks through it
                continue
            yield place
            if isinstance(intent, Play):
                break
            held = place
        else:
            yield last
        state = state.play(move)
