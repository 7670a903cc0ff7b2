"""Progress: the calendar, History, statistics and high scores, as the tabs of one sheet."""

from datetime import date

from ..core.attempt import Attempt
from ..core.words import _
from ..games.catalogue import RULESETS
from ..journal.journal import Journal
from ..ui.actions import Browse
from ..ui.blocks import Button, Choice, Sheet
from . import climb, history, scores, wording


def progress(journal: Journal, view: Browse, on_table: Attempt) -> Sheet:
    rules, page = RULESETS.get(view.rules, on_table.rules), view.page or 1
    buttons: tuple[Button, ...] = ()
    if view.at == "history":
        blocks, buttons = history.listing(journal, view.rules, page)
    elif view.at == "statistics":
        blocks = scores.statistics(journal, rules)
    elif view.at == "scores":
        blocks = scores.highs(journal, rules, on_table.id)
    else:
        blocks = climb.calendar(journal, view.day or date.today())
    blocks = [_tabs(view), *wording.storage(journal), *blocks]
    return Sheet(f"progress {page}", _("Progress"), tuple(blocks), buttons, layout="tall")


def is_one(sheet: Sheet) -> bool:
    return sheet.name.startswith("progress")


def _tabs(view: Browse) -> Choice:
    tabs = (
        (_("Calendar"), Browse("calendar")),
        (_("History"), Browse("history")),
        (_("Statistics"), Browse("statistics", view.rules)),
        (_("High scores"), Browse("scores", view.rules)),
    )
    chosen = [tab.at for _label, tab in tabs].index(view.at)
    options = tuple(Button(*tab) for tab in tabs)
    return Choice(_("Progress"), options, chosen, quiet=True, tabs=True)
