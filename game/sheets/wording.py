"""Words and buttons that several sheets and banners share."""

from ..core.attempt import Attempt, Daily
from ..core.formats import written_day, written_number, written_time
from ..core.result import Result
from ..core.ruleset import ORIGINAL, Ruleset
from ..core.words import _, pgettext
from ..games.catalogue import GAMES, PRESETS
from ..journal.journal import Journal
from ..ui.actions import Do
from ..ui.blocks import Button, Figure, Text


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


def deal(its_kind: str, number: int, daily: Daily | None) -> str:
    if daily:
        dated = _("Daily, {date}").format(date=written_day(daily.day))
        return facts(dated, daily.grade and kind(daily.grade))
    return _("{kind} #{deal}").format(kind=kind(its_kind), deal=number)


def figures(rules: Ruleset, result: Result, *beside: Result) -> tuple[Figure, ...]:
    """A result's two figures. Results that are shown beside each other get the same two."""
    all_won = all(each.won for each in (result, *beside))
    boards = [board for board in GAMES[rules.game].boards if board.wins_only and all_won]
    shown = [(_(board.column), board.figure(result)) for board in boards]
    shown = shown or [(_("Score"), result.score), (_("Moves"), result.moves)]
    return tuple(Figure(label, written_number(value)) for label, value in shown)


def time_taken(millis: int) -> Figure:
    return Figure(_("Time"), written_time(millis))


def aid(attempt: Attempt) -> str:
    """A label for what keeps a result from being the player's own work, if anything does."""
    return _("With the Demo") if attempt.demo else _("With help") if attempt.assisted else ""


def outcome(attempt: Attempt) -> str:
    """How a finished game came out, as labels."""
    ended = _("Won") if attempt.won else _("Not won")
    return facts(replayed(ended) if attempt.replay else ended, aid(attempt))


def replayed(label: str) -> str:
    return _("{label} (replay)").format(label=label)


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
