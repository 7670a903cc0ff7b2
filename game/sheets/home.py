"""Home, from which one press starts play."""

from datetime import date

from ..core.formats import spoken_day
from ..core.ruleset import ORIGINAL
from ..core.words import _
from ..games.catalogue import GAMES, PRESETS, RULESETS
from ..games.game import Game
from ..journal.journal import Journal
from ..journal.records import practice_of
from ..ui import screens
from ..ui.actions import Past, Start
from ..ui.blocks import Block, Gallery, Group, Item, Menu, Sheet
from . import climb, puzzles, wording


def home(journal: Journal) -> Sheet:
    today = date.today()
    places = (
        Item(_("Progress"), screens.Progress(), "stats"),
        Item(_("Settings"), screens.Settings(), "settings"),
    )
    blocks: tuple[Block, ...] = (
        climb.picture(journal, today),
        _invitation(journal, today),
        Gallery(tuple(_tile(journal, game) for game in GAMES.values())),
        Menu((*_continuation(journal), puzzles.continuation(journal))),
        Menu(places, across=True),
        *wording.storage(journal),
    )
    return Sheet("home", "Summit Solitaire", blocks, layout="home")


def resumed(journal: Journal, screen: screens.Screen) -> screens.Game | screens.Practice | None:
    """Where play goes on in a game: in the game itself, in its practice, or nowhere."""
    if not isinstance(screen, screens.Game) or not (record := journal.record(screen.id)):
        return None
    if not record.first:
        return screen
    practice = practice_of(record)
    return screens.Practice(record.id) if practice and practice.in_progress else None


def left_on_table(journal: Journal, game: Game) -> screens.Game | None:
    """What was last on a game's table, if it can be played on or has not been begun."""
    last = journal.preferences.last_game(*(preset.rules.key for preset in game.presets))
    if not last or last.id:
        return last if last and resumed(journal, last) else None
    return None if last.day else last


def _invitation(journal: Journal, today: date) -> Group:
    streak, leg = climb.streak(journal), climb.next_leg(journal, today)
    detail = wording.facts(spoken_day(today), streak)
    link = Item(_("Today's climb"), screens.Day(today), "streak" if streak else "flag", detail)
    ahead = climb.goals(journal, leg, today) if leg else climb.week(journal, today)
    return Group((Menu((link,)), ahead, climb.onward(journal, today)))


def _tile(journal: Journal, game: Game) -> Item:
    """It says what a press will bring."""
    left, chosen = left_on_table(journal, game), journal.preferences.chosen_rules(game)
    rules = RULESETS[left.rules] if left else chosen
    house = "" if rules.id == ORIGINAL else _(PRESETS[rules.key].title)
    coming = wording.kind(left.kind if left else journal.preferences.chosen_kind(game))
    detail = wording.facts(house, _("In progress") if left and left.id else coming)
    return Item(_(game.title), Start(chosen.key), game.id, detail)


def _continuation(journal: Journal) -> list[Item]:
    """The game that was last on a table, or else the latest that is unfinished."""
    last = journal.preferences.last_game()
    record = journal.record(last.id) if last and resumed(journal, last) else None
    if not (record := record or next(journal.unfinished(), None)):
        return []
    deal = _("Practice") if record.first else wording.deal(record.kind, record.deal, record.daily)
    detail = wording.facts(wording.rules(RULESETS[record.rules]), deal)
    return [Item(_("Continue"), Past("resume", record.id), "play", detail)]
