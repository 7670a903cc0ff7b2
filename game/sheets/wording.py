"""Words and buttons that several sheets and banners share."""

from datetime import date

from ..core.formats import written_day
from ..core.ruleset import ORIGINAL, Ruleset
from ..core.words import _, pgettext
from ..games.catalogue import GAMES, PRESETS
from ..journal.journal import Journal
from ..ui.actions import Action, Do
from ..ui.blocks import Button, Item, Text


def ok() -> Button:
    return Button(_("OK"), Do.DISMISS, "primary")


def done() -> Button:
    return Button(_("Done"), Do.DISMISS, "primary")


def cancel() -> Button:
    return Button(_("Cancel"), Do.BACK)


def facts(*labels: str) -> str:
    """Short labels on one line. Any that is empty is left out."""
    return " · ".join(filter(None, labels))


def rules(ruleset: Ruleset) -> str:
    game = _(GAMES[ruleset.game].title)
    if ruleset.id == ORIGINAL:
        return game
    return _("{game} ({rules})").format(game=game, rules=_(PRESETS[ruleset.key].title))


def kind(name: str) -> str:
    return {
        "easy": pgettext("deal", "Easy"),
        "medium": pgettext("deal", "Medium"),
        "hard": pgettext("deal", "Hard"),
        "random": pgettext("deal", "Random"),
        "daily": pgettext("deal", "Daily"),
    }[name]


def deal(its_kind: str, number: int, day: str) -> str:
    if day:
        return _("Daily, {date}").format(date=written_day(date.fromisoformat(day)))
    return _("{kind} #{deal}").format(kind=kind(its_kind), deal=number)


def replayed(label: str) -> str:
    return _("{label} (replay)").format(label=label)


def review(action: Action, has_result: bool) -> Item:
    detail = _("Was it luck or skill?") if has_result else _("Counts as help")
    return Item(_("Review"), action, "review", detail)


def storage(journal: Journal) -> list[Text]:
    """A warning, for a sheet that shows what the journal holds, unless all is well."""
    faults = {unsaved(): not journal.saving, out_of_reach(): not journal.complete}
    return [Text(text, "error") for text, present in faults.items() if present]


def unsaved() -> str:
    return _("Storage is full or blocked, so your games are not being saved.")


def out_of_reach() -> str:
    return _("Older games are out of reach for now. You can play on.")


def cleared() -> str:
    return _("Some older games are gone from this device. Import can bring them back from a file.")


def erased_by_safari() -> str:
    return _("Safari erases your games after a week away. Install to keep them.")


def damaged() -> str:
    return _("Some saved data was damaged. What could be read is kept; the rest is set aside.")


def model_made() -> str:
    return _("The translations were made by a language model. No native speaker has checked them.")


def verdict(found: str, may_shuffle: bool) -> str:
    if may_shuffle:
        return {
            "winnable": _("This can be won without a shuffle."),
            "lost": _("This cannot be won without a shuffle."),
            "unknown": _("It is too hard to tell if this can be won without a shuffle."),
        }[found]
    return {
        "winnable": _("This can be won, with the right moves."),
        "lost": _("This cannot be won from here."),
        "unknown": _("It is too hard to tell if this can be won."),
    }[found]
