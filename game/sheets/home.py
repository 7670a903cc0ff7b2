"""Home, from which one press starts play."""

from datetime import date
from itertools import islice

from ..core.formats import spoken_day
from ..core.ruleset import ORIGINAL, Ruleset
from ..core.words import _
from ..games.catalogue import GAMES, PRESETS, RULESETS
from ..games.deals import GRADES
from ..games.game import Game
from ..journal.journal import Journal
from ..journal.records import attempt_of, practice_of
from ..ui import screens
from ..ui.actions import Start
from ..ui.blocks import Block, Gallery, Group, Item, Menu, Sheet
from . import climb, puzzles, wording

_RECENT = 10  # how many results a tile looks at to choose its grade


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
    """The screen on which a game goes on: the game itself, its practice, or None."""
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


def offered_kind(journal: Journal, rules: Ruleset) -> str:
    """The hardest grade that the player has been winning, dailies included, or else their choice.

    A grade qualifies with two recent three-star wins, and no fewer of those than other results.
    """
    chosen = journal.preferences.chosen_kind(GAMES[rules.game])
    ended = (
        (record.daily.grade if record.daily else record.kind, record.first.stars == 3)
        for record in journal.results(rules)
        if record.first and not record.first.demo
    )
    recent = list(islice(ended, _RECENT)) if chosen in GRADES else []
    winning = (
        g for g in GRADES[::-1] if recent.count((g, True)) >= max(2, recent.count((g, False)))
    )
    return next(winning, chosen)


def _invitation(journal: Journal, today: date) -> Group:
    streak, leg = climb.streak(journal), climb.next_leg(journal, today)
    detail = wording.facts(spoken_day(today), streak)
    link = Item(_("Today's climb"), screens.Day(today), "streak" if streak else "flag", detail)
    ahead: tuple[Block, ...] = ()  # A newcomer is offered a lesson before being told of stars.
    if not leg:
        ahead = (climb.week(journal, today),)
    elif journal.settings.offered:
        ahead = (climb.goals(journal, leg, today),)
    return Group((Menu((link,)), *ahead, climb.onward(journal, today)))


def _tile(journal: Journal, game: Game) -> Item:
    """A game's tile, which says what a press on it will bring."""
    left, chosen = left_on_table(journal, game), journal.preferences.chosen_rules(game)
    rules = RULESETS[left.rules] if left else chosen
    house = "" if rules.id == ORIGINAL else _(PRESETS[rules.key].title)
    coming = wording.kind(left.kind if left else offered_kind(journal, rules))
    detail = wording.facts(house, _("In progress") if left and left.id else coming)
    return Item(_(game.title), Start(chosen.key), game.id, detail)


def _continuation(journal: Journal) -> list[Item]:
    """The Continue item: the game last on a table, or else the latest unfinished game."""
    last = journal.preferences.last_game()
    record = journal.record(last.id) if last and resumed(journal, last) else None
    if not (record := record or next(journal.unfinished(), None)):
        return []
    screen = screens.Practice(record.id) if record.first else screens.Game.of(attempt_of(record))
    deal = _("Practice") if record.first else wording.deal(record.kind, record.deal, record.daily)
    detail = wording.facts(wording.rules(RULESETS[record.rules]), deal)
    return [Item(_("Continue"), screen, "play", detail)]
