"""The one account of a finished game: where it turned, on what idea, and what could be seen.

The result, the second try, Progress and `summit review` all take their facts from here.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ..core.attempt import Attempt
from ..core.result import Result
from ..core.ruleset import Ruleset
from ..core.state import State
from ..search.hindsight import Turn
from ..search.judging import Judge
from ..search.pausing import LOST, UNKNOWN, Search
from ..search.puzzles import Idea
from . import deals
from .catalogue import GAMES

_CHECK = 8000  # the solver's nodes for checking whether the move with better odds keeps a win

# What the table showed when the losing move was made.
#   everything: no card was hidden.
#   odds:       another move was clearly better on the cards seen, and keeps a win.
#   nothing:    the cards that had been seen gave no such warning.
Foresight = Literal["everything", "odds", "nothing"]


class Account(NamedTuple):
    turn: Turn
    start: State | None = None  # where the second try starts, if any; the turn's line wins from it
    number: int = 0  # the turning move's number, as the table counts moves
    goal: int = 0  # in Montana, the cards that the second try has to bring home
    had: int = 0  # the player's score at the next shuffle, or else at the end
    idea: Idea[Any] | None = None  # an idea that explains why the turn's line beats the move
    foresight: Foresight | None = None  # None if no losing move was found, or in doubt


_latest: dict[object, Account] = {}


def account_of(
    rules: Ruleset, deal: int, states: Sequence[State], moves: Sequence[str]
) -> Search[Account]:
    """Work out a finished game's account. states[i] is the position before moves[i]."""
    game = GAMES[rules.game]
    judge = game.judge()
    turn = yield from judge.find_turn(states, moves, deals.line(rules, deal) or ())
    if not turn.line:
        return Account(turn)
    index, redeals = turn.index, judge.solver.redeals
    start = judge.second_try(states[index], turn.line)
    end = next((i for i in range(index, len(moves)) if moves[i] in redeals), len(moves))
    goal = start.after(turn.line).score if redeals else 0
    account = Account(turn, start, Result.of(start, index).moves + 1, goal, states[end].score)
    if turn.kind != "slipped":
        return account
    idea = yield from game.tagger().idea(start, turn.line, moves[index])
    return account._replace(
        idea=idea, foresight=(yield from _foresight(judge, states, moves, turn))
    )


def account_of_game(game: Attempt) -> Search[Account]:
    """`account_of` for an attempt. The latest is cached: the result and second try both ask."""
    if (key := (game.rules.key, game.deal, game.played)) not in _latest:
        states = game.states[: game.cursor + 1]
        account = yield from account_of(game.rules, game.deal, states, game.played)
        _latest.clear()
        _latest[key] = account
    return _latest[key]


def _foresight(
    judge: Judge[Any], states: Sequence[State], moves: Sequence[str], turn: Turn
) -> Search[Foresight | None]:
    state = states[turn.index]
    if len(judge.unseen(state)) <= 1:  # a single unseen card is known by elimination
        return "everything"
    found = yield from judge.compare(states, moves, turn.index)
    if not (found and found.clear):
        return "nothing"
    if found.better == turn.line[0]:
        return "odds"
    verdict = yield from judge.solver.solve(state.play(found.better), _CHECK)
    if verdict == UNKNOWN:
        return None
    return "nothing" if verdict == LOST else "odds"
