"""Progress: the calendar, History, statistics and high scores, as the tabs of one sheet."""

from datetime import date

from ..core.ruleset import Ruleset
from ..core.words import _
from ..games.catalogue import RULESETS
from ..journal.journal import Journal
from ..ui.blocks import Button, Choice, Sheet
from ..ui.screens import Progress
from . import climb, history, scores, wording


def progress(journal: Journal, view: Progress, last_rules: Ruleset, last_game: str) -> Sheet:
    """Unless it names other rules, it shows those that were last played, and marks that game."""
    rules, page = RULESETS.get(view.rules, last_rules), view.page
    buttons: tuple[Button, ...] = ()
    if view.tab == "history":
        blocks, buttons = history.listing(journal, view.rules, page)
    elif view.tab == "statistics":
        blocks = scores.statistics(journal, rules)
    elif view.tab == "scores":
        blocks = scores.highs(journal, rules, last_game)
    else:
        blocks = climb.calendar(journal, view.day or date.today())
    blocks = [_tabs(view), *wording.storage(journal), *blocks]
    return Sheet(f"progress {page}", _("Progress"), tuple(blocks), buttons, layout="tall")


def _tabs(view: Progress) -> Choice:
    tabs = (
        (_("Calendar"), Progress()),
        (_("History"), Progress("history")),
        (_("Statistics"), Progress("statistics", view.rules)),
        (_("High scores"), Progress("scores", view.rules)),
    )
    chosen = [tab.tab for _label, tab in tabs].index(view.tab)
    options = tuple(Button(*tab) for tab in tabs)
    return Choice(_("Progress"), options, chosen, quiet=True, tabs=True)
