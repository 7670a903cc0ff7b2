"""What is asked before something that is hard to take back."""

from ..core.attempt import Attempt
from ..core.words import _
from ..games.catalogue import RULESETS
from ..journal.copies import Copy
from ..ui.actions import Action, Browse, Confirm, Do, Past, Reset
from ..ui.blocks import Button, Sheet, Text
from . import wording


def assist(action: Action) -> Sheet:
    blocks = (
        Text(
            _(
                "A hint, a verdict, the Demo, playing on from a review or an undo makes a game "
                "assisted. A win then shows as won with help, and stays out of the high scores."
            )
        ),
        Text(_("Taking back just your last move is free, unless it showed a new card.")),
        Text(_("You will not be asked again."), "note"),
    )
    buttons = wording.cancel(), Button(_("Go ahead"), Confirm(action), "primary")
    return Sheet("assist", _("Play with help?"), blocks, buttons)


def give_up(attempt: Attempt, saving: bool) -> Sheet:
    loss = _("It will count as lost, with a score of {score}.").format(score=attempt.state.score)
    blocks = [Text(loss)]
    if saving:
        blocks.append(
            Text(_("To stop without a loss, just leave it. It waits in History."), "note")
        )
    return _grave("give-up", _("Give up this game?"), blocks, _("Give up"), Do.GIVE_UP, Do.DISMISS)


def reset(action: Reset) -> Sheet:
    text = _("This erases every {game} high score and its name. Statistics and History are kept.")
    blocks = [Text(text.format(game=wording.rules(RULESETS[action.rules])))]
    back = Browse("scores", action.rules)
    return _grave("reset", _("Reset the high scores?"), blocks, _("Reset score"), action, back)


def delete(action: Past, copy: Copy) -> Sheet:
    text = Text(_("It goes from History, and from your statistics and high scores."))
    blocks = [text]
    if copy.day:
        blocks.append(Text(_("Its stars go too, and its day may no longer count in your streak.")))
    back = Past("show", copy.id, copy.writer)
    return _grave("delete", _("Delete this game?"), blocks, _("Delete"), action, back)


def unsaved(action: Do) -> Sheet:
    label = _("Update anyway") if action is Do.UPDATE else _("Quit anyway")
    blocks = Text(wording.unsaved()), Text(_("Export them first, or they will be lost."))
    buttons = Button(label, Confirm(action), "danger"), Button(_("Export"), Do.EXPORT, "primary")
    return Sheet("unsaved", _("Your games are not saved"), blocks, buttons)


def _grave(
    name: str, title: str, blocks: list[Text], label: str, action: Action, back: Action
) -> Sheet:
    """Enter takes the way out."""
    buttons = Button(label, Confirm(action), "danger"), Button(_("Cancel"), back, "primary")
    return Sheet(name, title, tuple(blocks), buttons)
