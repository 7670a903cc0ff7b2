"""The review: whether it was luck or play, and the one decision most worth another try.

Each sentence says only what has been proved or measured. None says "you", since the Demo may have
played. The result's note comes from here too, so the two cannot disagree.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..core.attempt import Attempt
from ..core.result import Result
from ..core.state import State
from ..core.words import _, ngettext, sentences
from ..games.catalogue import GAMES
from ..ui.actions import Do, Visit
from ..ui.blocks import Block, Button, Heading, Item, Menu, Sheet, Text
from . import wording

if TYPE_CHECKING:
    from ..search.hindsight import Turn
    from ..search.puzzles import Idea
    from ..search.review import Review

_LISTED = 10  # mistakes


def summary(attempt: Attempt, review: "Review[Any]", idea: "Idea[Any] | None") -> Sheet:
    """`idea` is the one that fits the turn. It gives no move away, since the player may try."""
    blocks: list[Block] = [Text(opening(review), "lead")]
    main, turn = wording.done(), review.turn
    if turn and turn.line:
        move = played(attempt, turn.index) if turn.kind == "slipped" else ""
        blocks.append(Heading(_(idea.title) if idea else _("Worth another try")))
        if move:
            blocks.append(Text(wording.facts(numbered(review.states, turn.index), move)))
        elif not review.states[-1].legal:  # or the opening has said it
            blocks.append(Text(_turn(review.states, turn)))
        unseen = move and review.done and turn.index not in review.mistakes
        excuse = _("That was no clear mistake: only hindsight shows it.") if unseen else ""
        if note := sentences(excuse, _(idea.advice) if idea else ""):
            blocks.append(Text(note, "note"))
        main = Button(_("Try again"), Do.TRY_AGAIN, "primary")
    elif review.done and review.mistakes:
        if not (review.states[-1].won or _has_shuffles(review.states)):
            text = _("Other choices would have scored about {count} more.")
            blocks.append(Text(text.format(count=review.cost)))
        blocks.append(Menu((_mistake(attempt, review, next(iter(review.mistakes))),)))
    return Sheet("review", _("Review"), tuple(blocks), (Button(_("Details"), Do.DETAILS), main))


def details(attempt: Attempt, review: "Review[Any]") -> Sheet:
    items = tuple(_mistake(attempt, review, index) for index in list(review.mistakes)[:_LISTED])
    method = _("Each move is judged on what could be seen then. Close calls are not mistakes.")
    blocks: list[Block] = [Menu(items)] if items else []
    if not review.done:
        blocks.append(Text(looking()))
    elif not items:
        blocks.append(Text(_("No clear mistake was found.")))
    buttons = (Button(_("Step through"), Do.TABLE, "primary"),)
    return Sheet("mistakes", _("Details"), (*blocks, Text(method, "note")), buttons)


def turn_sentence(attempt: Attempt, turn: "Turn") -> str:
    return _turn(attempt.states[: attempt.cursor + 1], turn)


def opening(review: "Review[Any]") -> str:
    last, turn, count = review.states[-1], review.turn, len(review.mistakes)
    if last.won and review.done:
        text = ngettext(
            "A win, even with {count} clear mistake.",
            "A win, even with {count} clear mistakes.",
            count,
        )
        return text.format(count=count) if count else _("A well-played win, with no clear mistake.")
    if turn and (last.legal or not turn.line):  # there is no gap to account for
        return _turn(review.states, turn)
    if not (turn and review.cause):
        return looking()
    text = {
        "play": _(
            "It came down to play: a winning score of {best} was in reach at move {number}, and "
            "the game ended on {score}."
        ),
        "both": _(
            "Part luck, part play: from a winning score of {best} down to {score}, mistakes cost "
            "about {cost} and the hidden cards the rest."
        ),
        "luck": _(
            "It came down to luck: no move was clearly wrong, but the hidden cards turned a "
            "winning score of {best} into {score}."
        ),
    }[review.cause]
    cost, number = max(1, min(review.cost, review.gap - 1)), _next_move(review.states, turn.index)
    return text.format(best=last.score + review.gap, score=last.score, cost=cost, number=number)


def numbered(states: Sequence[State], index: int) -> str:
    """A move by the table's own count, in which a shuffle is not a move."""
    shuffles = [state.counters.get("shuffles", 0) for state in states[index : index + 2]]
    if shuffles[-1] > shuffles[0]:
        return _("Shuffle {number}").format(number=shuffles[-1])
    return _("Move {number}").format(number=_next_move(states, index))


def played(attempt: Attempt, index: int) -> str:
    move = GAMES[attempt.rules.game].table.describe(attempt.states[index], attempt.moves[index])
    return _("Played: “{move}”").format(move=move)


def better(attempt: Attempt, review: "Review[Any]", index: int) -> str:
    found, describe = review.mistakes[index], GAMES[attempt.rules.game].table.describe
    text = _("Better: {move}").format(move=describe(review.states[index], found.better))
    return sentences(text if found.telling else _("It was better to wait."), review.reason(index))


def _mistake(attempt: Attempt, review: "Review[Any]", index: int) -> Item:
    cost = _("About {count} off the score").format(count=max(1, round(review.mistakes[index].cost)))
    detail = sentences(played(attempt, index), better(attempt, review, index))
    return Item(wording.facts(numbered(review.states, index), cost), Visit(index), "", detail)


def _turn(states: Sequence[State], turn: "Turn") -> str:
    if turn.kind == "unknown":
        return _("No missed win was found.")
    if turn.kind == "never":
        if _has_shuffles(states):  # other moves would have been dealt other shuffles
            return _("There was no way to win without another shuffle.")
        return _("Just bad luck: this deal could never be won.")
    if turn.index == len(states) - 1:
        return _("There is still a win from here.")
    number = _next_move(states, turn.index)
    if turn.kind == "winnable":
        return _("There was still a win at move {number}.").format(number=number)
    return _("A win was there until move {number}.").format(number=number)


def looking() -> str:
    return _("Looking back over the game…")


def _has_shuffles(states: Sequence[State]) -> bool:
    return "shuffles" in states[0].counters


def _next_move(states: Sequence[State], index: int) -> int:
    return Result.of(states[index], index).moves + 1
