"""What the guide says for a move when no count at the table favours it."""

from ..core.words import _


def by_trial(guessing: bool) -> str:
    if guessing:
        return _("The guide tried each move on many orders of the unseen cards. None did better.")
    return _("The guide played each move out to the end. None did better.")
