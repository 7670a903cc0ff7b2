"""One tour of the features that search or read the journal, for the page and for the window.

Each step is timed from its first press until the game has stopped thinking.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.attempt import Attempt
from game.core.cards import numbered
from game.core.state import State
from game.games import challenge, deals, puzzles
from game.games.catalogue import GAMES
from game.games.game import Game
from game.play.links import link_to
from game.search.pausing import LOST, finish
from game.search.plan_cache import play
from game.ui.actions import Do

from .taps import taps_for


class Step(NamedTuple):
    name: str  # A step with no name only prepares the next.
    shows: str  # words that must be on the screen afterwards
    link: str = ""
    moves: Sequence[str] = ()
    taps: Sequence[str] = ()  # the same moves, for the page
    action: Do | None = None


def tour() -> list[Step]:
    games = GAMES.values()
    return [
        Step("a challenge link", "challenges you", _challenge_link()),
        *(step for game in games for step in _puzzles(game)),
        *(step for game in games for step in _loss(game)),
    ]


def _challenge_link() -> str:
    """A link to a whole game of Montana, which has the most moves."""
    rules = GAMES["montana"].original
    attempt = Attempt.begin(rules, deals.numbers(rules, "hard")[7], "hard")
    for move in deals.line(rules, attempt.deal) or ():
        attempt = attempt.play(move)
    return link_to(attempt, *challenge.for_link("Ann", attempt))


def _puzzles(game: Game) -> Iterator[Step]:
    """The last puzzle that has a losing first move, and the last that ends with Finish."""
    solver, tagger = game.solver(), game.tagger()

    def positions() -> Iterator[tuple[str, State, tuple[str, ...]]]:
        for puzzle in reversed(puzzles.trail(game.id)):
            start, line = puzzle.moves
            state = game.original.start(numbered(puzzle.deal)).after(start)
            yield f"{game.id}/puzzle/{puzzle.number}", state, line

    link, state, move = next(
        (link, state, move)
        for link, state, _line in positions()
        for move in state.legal
        if finish(solver.solve(state.play(move))) == LOST
    )
    yield Step(f"{game.id}: opening a puzzle", "Find the win", link)
    yield _playing(f"{game.id}: why a move loses", "Not quite", game, state, [move])
    link, state, line = next(
        (other, state, line[:count])
        for other, state, line in positions()
        for count in range(1, len(line) - 1)
        if other != link and finish(tagger.is_decided(solver, state.after(line[:count])))
    )
    yield Step("", "Find the win", link)
    yield _playing("", "", game, state, line[:-1])
    last = state.after(line[:-1]), line[-1:]
    yield _playing(f"{game.id}: the offer of Finish", "hard part is done", game, *last)
    yield Step(f"{game.id}: Finish begins", "", action=Do.FINISH)


def _loss(game: Game) -> Iterator[Step]:
    """Two Hard deals that simple play does not win outright: one is tried again, one practised."""
    starts = ((n, game.original.start(numbered(n))) for n in deals.numbers(game.original, "hard"))
    played = ((n, at, [move for move, _ in play(at, game.guide().simple)]) for n, at in starts)
    flawed = (each for each in played if "s" in each[2] or not each[1].after(each[2]).won)
    for name, shows, action in (
        ("a second try", "Second try", Do.TRY_AGAIN),
        ("practice", "Practice", Do.UNDO),
    ):
        number, start, moves = next(flawed)
        yield Step("", "", f"{game.id}/{number}")
        yield _playing("", "", game, start, moves[:-1])
        timed = f"{game.id}: the account of a loss" if action is Do.TRY_AGAIN else ""
        yield _playing(timed, "", game, start.after(moves[:-1]), moves[-1:])
        yield Step(f"{game.id}: {name}", shows, action=action)


def _playing(name: str, shows: str, game: Game, state: State, moves: Sequence[str]) -> Step:
    return Step(name, shows, moves=moves, taps=list(taps_for(game, state, moves)))
