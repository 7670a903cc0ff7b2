"""A review's sentences. Each says only what has been measured."""

from typing import Any

from ..core.result import Result
from ..core.words import _, ngettext
from ..search.review import Review


def numbered(review: Review[Any], index: int) -> str:
    """A move by the table's own count, in which a shuffle is not a move."""
    before, after = (Result.of(review.states[i], i) for i in (index, index + 1))
    if after.shuffles > before.shuffles:
        return _("Shuffle {number}").format(number=after.shuffles)
    return _("Move {number}").format(number=after.moves)


def verdict(review: Review[Any], given_up: bool = False, demo: bool = False) -> str:
    """The sentence that a review opens with."""
    count, last = len(review.mistakes), review.states[-1]
    if not review.done:
        text = ngettext(
            "Still looking, with {count} mistake found so far…",
            "Still looking, with {count} mistakes found so far…",
            count,
        )
        return (
            text.format(count=count) if count else _("Still looking, with no mistake found so far…")
        )
    if not review.decisions and not given_up:
        if last.legal:
            return _("The game has not yet come to a real decision.")
        return _("There was no real decision to make: the cards settled this game.")
    if demo:
        text = ngettext(
            "The Demo played in this game, which had {count} clear mistake.",
            "The Demo played in this game, which had {count} clear mistakes.",
            count,
        )
        if not count:
            text = _("The Demo played in this game, and no decision was clearly wrong.")
    elif last.legal:
        text = _cut_short(count, given_up)
    else:
        text = _with_mistakes(review, count) if count else _without_mistakes(review)
    return text.format(count=count)


def _cut_short(count: int, given_up: bool) -> str:
    if given_up and count:
        return ngettext(
            "You made {count} clear mistake before you gave up.",
            "You made {count} clear mistakes before you gave up.",
            count,
        )
    if given_up:
        return _("You made no clear mistake before you gave up.")
    if count:
        return ngettext(
            "The game is not over, and you have made {count} clear mistake so far.",
            "The game is not over, and you have made {count} clear mistakes so far.",
            count,
        )
    return _("The game is not over, and you have made no clear mistake so far.")


def _without_mistakes(review: Review[Any]) -> str:
    won = review.states[-1].won
    if not review.level_with_guide:
        if won:
            return _("You won, and no decision was clearly wrong.")
        return _("No one decision was clearly wrong, though the guide preferred some other moves.")
    if won and review.luck == "good":
        return _("You played as well as the guide, and the stock was kind.")
    if won:
        return _("You won, and you played as well as the guide.")
    if review.luck == "bad":
        return _("You played as well as the guide; the stock was against you.")
    return _("You played as well as the guide, but it was not enough to win.")


def _with_mistakes(review: Review[Any], count: int) -> str:
    won = review.states[-1].won
    if won and review.luck == "good":
        return ngettext(
            "The stock was kind: you won in spite of {count} clear mistake.",
            "The stock was kind: you won in spite of {count} clear mistakes.",
            count,
        )
    if won:
        return ngettext(
            "You won, in spite of {count} clear mistake.",
            "You won, in spite of {count} clear mistakes.",
            count,
        )
    if review.luck == "bad":
        return ngettext(
            "The stock was against you, and you also made {count} clear mistake.",
            "The stock was against you, and you also made {count} clear mistakes.",
            count,
        )
    if review.luck == "good":
        return ngettext(
            "The stock was kind, but you made {count} clear mistake.",
            "The stock was kind, but you made {count} clear mistakes.",
            count,
        )
    return ngettext(
        "You made {count} clear mistake, judging by what you could see.",
        "You made {count} clear mistakes, judging by what you could see.",
        count,
    )
