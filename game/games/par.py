"""How a result stands against par, which is the guide's own result on the same deal."""

from collections.abc import Mapping

from ..core.result import Board, Result
from ..core.ruleset import Ruleset
from . import deals
from .catalogue import GAMES

BEHIND, LEVEL, AHEAD = -1, 0, 1


def standing(rules: Ruleset, result: Result, pars: Mapping[str, Result]) -> int:
    """The guide plays a deal once for each table of high scores. Any of them may be matched."""
    standings = []
    for board in GAMES[rules.game].boards:
        if board.aim in pars:
            ours, theirs = _merit(board, result), _merit(board, pars[board.aim])
            standings.append(AHEAD if ours > theirs else BEHIND if ours < theirs else LEVEL)
    return max(standings, default=BEHIND)


def matches(rules: Ruleset, deal: int, result: Result) -> bool:
    """Whether a result on a listed deal is as good as the guide's."""
    return standing(rules, result, deals.pars(rules, deal)) >= LEVEL


def _merit(board: Board, result: Result) -> tuple[bool, int]:
    return result.won, -board.figure(result) if board.wins_only and result.won else result.score
