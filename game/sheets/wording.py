"""Words and buttons that several sheets and banners share."""

from datetime import date

from ..core.formats import written_day
from ..core.ruleset import ORIGINAL, Ruleset
from ..core.words import _, pgettext
from ..games.catalogue import GAMES, PRESETS
from ..ui.actions import Do
from ..ui.blocks import Button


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
            "winnable": _("Solver, seeing every card: this can be won without a shuffle."),
            "lost": _("Solver, seeing every card: this cannot be won without a shuffle."),
            "unknown": _("The solver could not tell if this can be won without a shuffle."),
        }[found]
    return {
        "winnable": _("Solver, seeing every card: this can be won."),
        "lost": _("Solver, seeing every card: this cannot be won."),
        "unknown": _("The solver could not tell if this can be won."),
    }[found]
