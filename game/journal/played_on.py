"""Finished games as release 3.0.0 stores them.

That release plays on in a finished game, so a record's `moves` may be later ones than its result's.
They are told apart as the record is read, and whatever was played afterwards becomes practice.
"""

from ..core.result import FirstResult
from ..games.catalogue import RULESETS
from .records import Line, Record, attempt_of

RETRY = "device:retry"  # 3.0.0's latest second try, as "ID CURSOR MOVE MOVE …"


def at_result(record: Record, result_moves: str | None = None) -> Record:
    """Rewind a finished game to its result. `result_moves` is the row's spare copy of its moves."""
    if not (first := record.first) or record.rules not in RULESETS:
        return record
    moves = _result_moves(record, first) if result_moves is None else result_moves
    given_up, cursor = first.end == "given_up", len(moves.split())
    stands_there = (record.cursor, record.given_up) == (cursor, given_up)
    if record.moves and not (stands_there and record.moves.split()[:cursor] == moves.split()):
        touched = max(record.touched, record.practice.touched + 1 if record.practice else 0)
        later = Line(touched, record.moves, record.cursor, record.demo and not first.demo)
        turn = record.turning_point if record.moves == moves else None
        record = record._replace(practice=later, turning_point=turn)
    return record._replace(
        moves=moves,
        cursor=cursor,
        score=first.score,
        assisted=first.assisted,
        demo=first.demo,
        given_up=given_up,
    )


def _result_moves(record: Record, first: FirstResult) -> str:
    """The stored moves if they lead to the result, and otherwise the empty string."""
    moves = record.moves.split()
    length = first.moves + first.shuffles
    if record.tallied and not first.moves:  # version 1 did not count moves
        length = len(moves)
    if record.given_up and record.cursor == length:
        moves = moves[:length]  # the rest had been undone
    if len(moves) != length:
        return ""
    stands_there = (record.cursor, record.score) == (length, first.score)
    # Undo after a loss counted as help, so the moves of a game without help need no check.
    if not stands_there or (record.assisted and first.end != "won"):
        end = attempt_of(record._replace(cursor=length, given_up=False, first=None))
        ends = end.finished or first.end == "given_up"
        if not ends or (end.cursor, end.state.score) != (length, first.score):
            return ""
    return " ".join(moves)


def with_second_try(record: Record, progress: object, touched: int) -> Record:
    """Add the second try stored under RETRY, if it is this game's and newer than the record's."""
    match str(progress).split():
        case [record.id, cursor, *moves] if cursor.isdecimal() and record.first:
            played = moves[: min(int(cursor[:9]), len(moves) - 1)]
            line = Line(touched, " ".join(played), len(played))
            return record._replace(second_try=max(line, record.second_try or line))
    return record
