"""How one result stands against another: a friend's, or par, which is the guide's own."""

from ..core.attempt import Attempt
from ..core.result import Board, Result
from ..core.ruleset import Ruleset
from . import deals
from .catalogue import GAMES

BEHIND, LEVEL, AHEAD = -1, 0, 1


def against_guide(rules: Ruleset, deal: int, result: Result) -> int:
    """A result's best standing against the guide, which has one result for each top ten."""
    pars = deals.pars(rules, deal)
    boards = (board for board in GAMES[rules.game].boards if board.aim in pars)
    return max((_standing(board, result, pars[board.aim], 1) for board in boards), default=BEHIND)


def against_rival(ours: Attempt, theirs: Attempt) -> int | None:
    """Compare as the top ten does, then by time if both are timed. None if either had help."""
    if ours.assisted or theirs.assisted:
        return None
    standing = _standing(GAMES[ours.rules.game].boards[0], ours.result, theirs.result, None)
    if standing == LEVEL and ours.millis and theirs.millis and ours.millis != theirs.millis:
        return AHEAD if ours.millis < theirs.millis else BEHIND
    return standing


def _standing(board: Board, result: Result, other: Result, depth: int | None) -> int:
    def sort_key(each: Result) -> tuple[int, ...]:
        order = board.order(each) if each.won or not board.wins_only else (-each.score,)
        return not each.won, *order[:depth]

    ours, theirs = sort_key(result), sort_key(other)
    return AHEAD if ours < theirs else BEHIND if ours > theirs else LEVEL
