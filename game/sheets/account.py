"""The account of a game, in words. No sentence says "you", since the Demo may have played."""

from typing import TYPE_CHECKING

from ..core.attempt import Attempt
from ..core.words import _, later, ngettext, sentences
from ..games.catalogue import GAMES

if TYPE_CHECKING:
    from ..games.account import Account

_FORESIGHT = {
    "everything": later("It could be worked out: no card was hidden."),
    "odds": later("It could be foreseen: the odds favoured another move."),
    "nothing": later("It was hard to foresee from the cards in view."),
}


def told(account: "Account") -> str:
    """Where the game turned, on what idea, and whether the player could have known."""
    foresight = _(_FORESIGHT[account.foresight]) if account.foresight else ""
    return sentences(_turn(account), idea(account), foresight)


def idea(account: "Account") -> str:
    return _("The idea: {title}.").format(title=_(account.idea.title)) if account.idea else ""


def task(account: "Account") -> str:
    """What solves the second try."""
    text = ngettext("Get {count} card home.", "Get {count} cards home.", account.goal)
    return text.format(count=account.goal) if account.goal else _("Find the win.")


def played(attempt: Attempt, index: int) -> str:
    move = GAMES[attempt.rules.game].table.describe(attempt.states[index], attempt.moves[index])
    return _("Played: “{move}”").format(move=move)


def _turn(account: "Account") -> str:
    if account.goal:
        text = ngettext(
            "At move {number} there was a way to get {count} card home from that layout, "
            "not {had}.",
            "At move {number} there was a way to get {count} cards home from that layout, "
            "not {had}.",
            account.goal,
        )
        return text.format(number=account.number, count=account.goal, had=account.had)
    text = {
        "slipped": _("A win was there until move {number}."),
        "winnable": _("There was still a win at move {number}."),
        "never": _("Just bad luck: this deal could never be won."),
        "unknown": "",
    }[account.turn.kind]
    return text.format(number=account.number)
