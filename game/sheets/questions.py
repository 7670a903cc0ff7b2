"""What is asked before something that is hard to take back."""

from ..core.attempt import Attempt
from ..core.words import _, sentences
from ..games.catalogue import RULESETS
from ..journal.journal import Journal
from ..ui.actions import Action, Confirm, Delete, Do, Reset
from ..ui.blocks import Button, Sheet, Text
from . import wording


def assist(action: Action, attempt: Attempt) -> Sheet:
    lead = _("Help yourself! This game just won't set a record.")
    star = _("The third star is for a win without help.") if attempt.daily else ""
    what = _(
        "Hint, “Can I win?” and Undo all count as help. But you can always take back one slip, "
        "unless it showed a new card."
    )
    blocks = (
        Text(sentences(lead, star), "lead"),
        Text(what),
        Text(_("You won't be asked again."), "note"),
    )
    buttons = Button(_("Cancel"), Do.BACK), Button(_("Go ahead"), Confirm(action), "primary")
    return Sheet("assist", _("Play with help?"), blocks, buttons)


def demo(action: Do, attempt: Attempt) -> Sheet:
    """The question asked before the Demo takes over a game, or a daily's practice."""
    uncounted = "" if attempt.first else _("This game won't count in your statistics or scores.")
    starless = _("A game with the Demo earns no star.") if attempt.daily else ""
    blocks = (Text(sentences(uncounted, starless), "lead"),)
    buttons = Button(_("Cancel"), Do.BACK), Button(_("Go ahead"), Confirm(action), "primary")
    return Sheet("demo", _("Let the Demo play?"), blocks, buttons)


def give_up(attempt: Attempt, saving: bool) -> Sheet:
    if attempt.demo:
        loss = _("The Demo played in this game, so it is not counted.")
    else:
        loss = _("It will count as lost, with a score of {score}.")
    blocks = [Text(loss.format(score=attempt.state.score))]
    if saving:
        blocks.append(Text(_("Or just leave it. It will wait in History."), "note"))
    return _grave("give-up", _("Give up this game?"), blocks, _("Give up"), Do.GIVE_UP)


def reset(action: Reset, journal: Journal) -> Sheet:
    text = _("This clears the high scores of {game}. Statistics and History are kept.")
    blocks = [Text(text.format(game=wording.rules(RULESETS[action.rules])))]
    if not journal.complete:
        blocks.append(
            Text(_("Older games are out of reach, and their scores will return."), "error")
        )
    return _grave("reset", _("Reset the high scores?"), blocks, _("Reset score"), action)


def delete(action: Delete) -> Sheet:
    blocks = [Text(_("It goes from History, statistics and high scores. Any stars stay."))]
    return _grave("delete", _("Delete this game?"), blocks, _("Delete"), action)


def partial_transfer(action: Do) -> Sheet:
    if action is Do.EXPORT:
        text, label = _("The file would hold only your latest games."), _("Export anyway")
    else:
        text, label = _("The file can't be compared with them yet."), _("Import anyway")
    return _grave("partial", _("Older games are out of reach"), [Text(text)], label, action)


def unsaved(action: Do) -> Sheet:
    label = _("Update anyway") if action is Do.UPDATE else _("Quit anyway")
    blocks = Text(wording.unsaved()), Text(_("Export them first, or they will be lost."))
    buttons = Button(label, Confirm(action), "danger"), Button(_("Export"), Do.EXPORT, "primary")
    return Sheet("unsaved", _("Your games are not saved"), blocks, buttons)


def _grave(name: str, title: str, blocks: list[Text], label: str, action: Action) -> Sheet:
    """A question about a destructive action. Cancel is the default, so Enter is safe."""
    buttons = Button(label, Confirm(action), "danger"), Button(_("Cancel"), Do.BACK, "primary")
    return Sheet(name, title, tuple(blocks), buttons)
