"""Home, from which one press starts play."""

from datetime import date

from ..core.attempt import Attempt
from ..core.formats import spoken_day
from ..core.ruleset import ORIGINAL
from ..core.words import _
from ..games.catalogue import GAMES, PRESETS, RULESETS
from ..games.game import Game
from ..journal.journal import Journal
from ..ui.actions import Browse, Do, Past, Start
from ..ui.blocks import Block, Gallery, Group, Item, Menu, Sheet
from . import climb, puzzles, wording


def home(journal: Journal, on_table: Attempt) -> Sheet:
    today = date.today()
    places = Item(_("Progress"), Do.PROGRESS, "stats"), Item(_("Settings"), Do.SETTINGS, "settings")
    blocks: tuple[Block, ...] = (
        climb.picture(journal, today),
        _invitation(journal, today),
        Gallery(tuple(_poster(journal, game) for game in GAMES.values())),
        Menu((*_continuation(journal, on_table), puzzles.continuation(journal))),
        Menu(places, across=True),
        *wording.storage(journal),
    )
    return Sheet("home", "Summit Solitaire", blocks, layout="home")


def _invitation(journal: Journal, today: date) -> Group:
    streak, leg = climb.streak(journal), climb.next_leg(journal, today)
    detail = wording.facts(spoken_day(today), streak)
    link = Item(
        _("Today's climb"), Browse("day", day=today), "streak" if streak else "flag", detail
    )
    ahead = climb.goals(journal, leg, today) if leg else climb.week(journal, today)
    return Group((Menu((link,)), ahead, climb.onward(journal, today)))


def _poster(journal: Journal, game: Game) -> Item:
    """It says what a press will bring."""
    rules = journal.preferences.chosen_rules(game)
    house = "" if rules.id == ORIGINAL else _(PRESETS[rules.key].title)
    coming = wording.kind(journal.preferences.chosen_kind(game))
    detail = wording.facts(house, _("In progress") if journal.to_continue(rules) else coming)
    return Item(_(game.title), Start(rules.key), game.id, detail)


def _continuation(journal: Journal, on_table: Attempt) -> list[Item]:
    """The game on the table, or else the one that was left last."""
    record = journal.record(on_table.id) if on_table.in_progress else None
    if not (record := record or next(journal.unfinished(), None)):
        return []
    deal = wording.deal(record.kind, record.deal, record.day)
    detail = wording.facts(wording.rules(RULESETS[record.rules]), deal)
    return [Item(_("Continue"), Past("resume", record.id), "play", detail)]
