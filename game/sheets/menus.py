"""The menu, help and short messages."""

from collections.abc import Sequence

from ..core.attempt import Attempt
from ..core.cards import Card
from ..core.ruleset import Ruleset
from ..core.words import _, ngettext, sentences
from ..games.catalogue import GAMES
from ..journal.journal import Journal
from ..journal.records import Record, practice_of
from ..ui import screens
from ..ui.actions import Do
from ..ui.blocks import (
    Block,
    Button,
    Example,
    Examples,
    Field,
    Heading,
    Hyperlink,
    Item,
    Menu,
    Sheet,
    Text,
)
from ..ui.events import Installation
from . import wording

_WASTE_ROW = 7


def menu(ruleset: Ruleset, own: list[Block], installation: Installation) -> Sheet:
    """A table's menu. `own` comes first: the game's actions and its options."""
    items = [
        Item(_("How to play"), Do.HELP, "help"),
        Item(_("High scores"), screens.Progress("scores"), "scores"),
        Item(_("Progress"), screens.Progress(), "stats"),
        Item(_("Settings"), screens.Settings(), "settings"),
        Item(_("Quit"), Do.QUIT, "quit"),
    ]
    if installation.update:
        items.insert(0, Item(_("Update"), Do.UPDATE, "install", _("A new version is ready.")))
    return Sheet("menu", wording.rules(ruleset), (*own, Menu(tuple(items))))


def this_game(journal: Journal, game: Attempt, shown: Attempt) -> list[Block]:
    """The menu's actions for a game. `shown` is on the table: the game, or else its practice."""
    items = [Item(_("Replay"), Do.REPLAY, "replay"), Item(_("Share"), Do.SHARE, "share")]
    if game.in_progress:
        items.append(Item(_("Give up"), Do.GIVE_UP, "give-up"))
    elif shown != game and not game.lacks_moves:
        items.append(Item(_("Your result"), screens.Game.of(game), "flag"))
    own = Menu(tuple(items), across=True)
    if shown.finished:
        record = journal.record(game.id) if shown == game else None
        return [own, Menu(tuple(left))] if record and (left := practice_items(record)) else [own]
    helps = (
        Item(_("Hint"), Do.HINT, "hint"),
        Item(_("Demo"), Do.DEMO, "play"),
        Item(_("Can I win?"), Do.VERDICT, "solver"),
    )
    return [Heading(_("Need a hand?")), Menu(helps, across=True), Heading(_("This game")), own]


def practice_items(record: Record) -> list[Item]:
    """Menu items for a finished game's practice and second try, if it has them."""
    items = []
    if practice := practice_of(record):
        standing = (
            _("Won") if practice.won else _("Not won") if practice.finished else _("In progress")
        )
        items.append(Item(_("Practice"), screens.Practice(record.id), "play", standing))
    if record.turning_point is not None:
        retry = record.second_try
        standing = "" if not retry else _("Won") if retry.solved else _("In progress")
        items.append(Item(_("Second try"), screens.SecondTry(record.id), "replay", standing))
    return items


def rules(ruleset: Ruleset, keyboard: bool) -> Sheet:
    game = GAMES[ruleset.game]
    explained = game.help(ruleset)
    blocks = list(explained.rules)
    if keyboard:
        keys = _("Ctrl+Z undoes and Ctrl+Y redoes. H hints, N deals, G opens Home, M is the menu.")
        blocks += [Heading(_("Keyboard")), Text(sentences(explained.keys, keys))]
    title = _("How to play {game}").format(game=wording.rules(ruleset))
    buttons = Button(_("Take the lesson"), screens.Lesson(ruleset.key)), wording.done()
    return Sheet("help", title, tuple(blocks), buttons, picture=game.id)


def about(in_browser: bool) -> Sheet:
    blocks: list[Block] = [
        Text(_("Three patience games from old home computers."), "lead"),
        Text(_("No adverts, no account and no server. Nothing that you play leaves this device.")),
        Heading(_("The originals")),
        *(Text(_(game.credit)) for game in GAMES.values()),
        Text(_("None of their code or art is used."), "note"),
        Heading(_("Made with")),
        Text(
            _(
                "Python, pygame-ce, SDL, Pyodide and pygbag. The typeface is Barlow, by "
                "Jeremy Tribby."
            )
        ),
        Text(wording.model_made(), "note"),
        Text(_("Summit Solitaire is free software, under the MIT licence."), "note"),
    ]
    if in_browser:
        blocks.append(Hyperlink(_("Third-party licences"), "licences.txt"))
    picture = next(iter(GAMES))
    return Sheet("about", "Summit Solitaire", tuple(blocks), (wording.done(),), picture=picture)


def waste(cards: Sequence[Card]) -> Sheet:
    if not cards:
        return Sheet("waste", _("The waste"), (Text(_("It is empty.")),), (wording.ok(),))
    codes = tuple(map(str, cards))
    rows = tuple(codes[start : start + _WASTE_ROW] for start in range(0, len(codes), _WASTE_ROW))
    count = len(cards)
    note = ngettext("It holds {count} card.", "It holds {count} cards.", count).format(count=count)
    if count > 1:
        order = _("They are shown from the top down. Only the top one can be played.")
        note = sentences(note, order)
    blocks = Text(note), Examples((Example(rows, "", ""),))
    return Sheet("waste", _("The waste"), blocks, (wording.ok(),))


def unshared(text: str) -> Sheet:
    blocks = (
        Text(_("Select this, and copy it.")),
        Text(text, "copy"),
    )
    return Sheet("unshared", _("Share"), blocks, (wording.done(),))


def working() -> Sheet:
    return Sheet("working", _("One moment"), (Text(_("Going through your games…")),))


def message(title: str, text: str) -> Sheet:
    return Sheet("message", title, (Text(text),), (wording.ok(),))


def failure(trace: str) -> Sheet:
    blocks = (
        Text(_("The game hit an error. You can play on.")),
        Text(trace.strip().splitlines()[-1][:200], "note"),
    )
    return Sheet("failure", _("Something went wrong"), blocks, (wording.ok(),))


def with_error(sheet: Sheet, error: str) -> Sheet:
    """The same sheet, with its field marked as wrong."""
    blocks = (b._replace(error=error) if isinstance(b, Field) else b for b in sheet.blocks)
    return sheet._replace(blocks=tuple(blocks))
