"""Progress: the calendar, History and statistics, as the tabs of one sheet."""

from datetime import date

from ..core.ruleset import Ruleset
from ..core.words import _
from ..games.catalogue import RULESETS
from ..journal.journal import Journal
from ..ui.blocks import Button, Choice, Sheet
from ..ui.screens import Progress
from . import climb, history, scores, wording


def progress(journal: Journal, view: Progress, last_rules: Ruleset, last_game: str) -> Sheet:
    """The Progress sheet. It shows `last_rules` unless `view` names others; `last_game`
    is marked."""
    rules, page = RULESETS.get(view.rules, last_rules), view.page
    buttons: tuple[Button, ...] = ()
    if view.tab == "history":
        blocks, buttons = history.listing(journal, view.rules, page)
    elif view.tab in ("statistics", "scores"):
        blocks = scores.statistics(journal, view, rules, last_game)
    else:
        blocks = climb.calendar(journal, view.day or date.today())
    blocks = [_tabs(view), *wording.storage(journal), *blocks]
    return Sheet(f"progress {page}", _("Progress"), tuple(blocks), buttons, layout="tall")


def _tabs(view: Progress) -> Choice:
    tabs = (
        (_("Calendar"), Progress()),
        (_("History"), Progress("history")),
        (_("Statistics"), Progress("statistics", view.rules)),
    )
    chosen = {"calendar": 0, "history": 1}.get(view.tab, 2)
    options = tuple(Button(*tab) for tab in tabs)
    return Choice(_("Progress"), options, chosen, quiet=True, tabs=True)
