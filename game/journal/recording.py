"""From an attempt on the table to its copy in the journal, and back."""

from datetime import date

from ..core.attempt import MAX_MOVES, Attempt
from ..core.state import Refused
from ..games import par
from ..games.catalogue import RULESETS
from .copies import FINISHED, MATCHED, PLAYED, WON, WON_ON_REPLAY, Copy, Ending, Outcome


def attempt_of(copy: Copy) -> Attempt:
    """Replays the moves through the rules, as far as they are legal."""
    attempt = Attempt.begin(RULESETS[copy.rules], copy.deal, copy.kind, copy.day)
    states, moves = [attempt.state], []
    for move in copy.moves.split()[:MAX_MOVES]:
        try:
            states.append(states[-1].play(move))
        except Refused:
            break
        moves.append(attempt.state.read_move(move))
    return attempt._replace(
        states=tuple(states),
        moves=tuple(moves),
        cursor=min(copy.cursor, len(moves)),
        millis=copy.millis,
        assisted=copy.assisted,
        demo=copy.demo,
        given_up=copy.given_up,
        id=copy.id,
        writer=copy.writer,
        revision=copy.revision,
    )


def position_of(attempt: Attempt, copy: Copy) -> Copy:
    """The copy, brought to where the attempt stands. Help that it has had is never forgotten."""
    return copy._replace(
        moves=" ".join(attempt.moves),
        cursor=attempt.cursor,
        score=attempt.state.score,
        millis=max(attempt.millis, copy.millis),
        assisted=attempt.assisted or copy.assisted,
        demo=attempt.demo or copy.demo,
        closed=attempt.finished,
        given_up=attempt.given_up,
    )


def ending_of(attempt: Attempt, copy: Copy, device: str, at: int, serial: int = 0) -> Ending:
    """Of a finished attempt. `copy` is at the same position."""
    result, fair = attempt.result, not copy.assisted
    outcome: Outcome
    if result.won:
        outcome = "won" if fair else "assisted"
    else:
        outcome = "demo" if copy.demo and not copy.given_up else "lost"
    return Ending(
        *(outcome, at, device, serial or at),
        *(result.score, result.moves, result.shuffles, copy.millis),
        date=date.fromtimestamp(at / 1000).isoformat(),
        fair=fair,
        ranks=fair,
        marks=_marks(attempt, copy) if copy.day else 0,
    )


def with_ending(copy: Copy, ending: Ending) -> Copy:
    """It keeps its best ending, and the best that it had without help."""
    earlier = [old._replace(ranks=False) if copy.struck else old for old in copy.endings]
    standing = (old for old in earlier if old.counts)
    endings = sorted((*standing, ending), key=lambda ending: ending.merit, reverse=True)
    fair = [ending for ending in endings if ending.fair]
    marks = 0
    for each in (*earlier, ending):
        marks |= each.marks
    best, *others = dict.fromkeys((endings[0], *fair[:1]))
    return copy._replace(endings=(best._replace(marks=marks), *others), struck=False)


def without_ending(copy: Copy) -> Copy:
    """A free undo takes back the result, but not a daily's marks, on which a streak may hang."""
    marked = (ending for ending in copy.endings if ending.marks)
    return copy._replace(endings=tuple(e._replace(counts=False, ranks=False) for e in marked))


def _marks(attempt: Attempt, copy: Copy) -> int:
    marks = PLAYED
    won = attempt.state.won and not copy.demo
    if copy.retry or copy.given_up:
        return marks | WON_ON_REPLAY if won else marks
    marks |= FINISHED
    if won:
        marks |= WON
    if not copy.assisted and par.matches(attempt.rules, attempt.deal, attempt.result):
        marks |= MATCHED
    return marks
