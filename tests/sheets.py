"""Every sheet that the game has, over a journal with the most awkward contents that it allows."""

from datetime import date, timedelta
from functools import cache

from game.core.attempt import Attempt
from game.core.cards import LAST_DEAL, PACK
from game.games.catalogue import GAMES, RULESETS
from game.games.challenge import Challenge
from game.host.desktop.locales import DesktopLocales
from game.journal.transfer import Added
from game.play.language import Language
from game.search.pausing import finish
from game.search.review import Review
from game.sheets import (
    climb,
    history,
    home,
    language,
    menus,
    progress,
    puzzles,
    questions,
    results,
    review,
    settings,
    starting,
    transfers,
)
from game.ui.actions import Browse, Do, Past, Reset
from game.ui.events import Installation, Viewport

from .journal.conftest import Tab
from .known import loss, win

NAMES = ("W" * 24, "山田  太郎", "محمد عبد الله", "<b>Zoë</b>", "प्रिया शर्मा", "Ольга 🙂", "שרה כהן")


def _played(journal, game, number, moves, day=""):
    attempt = Attempt.begin(RULESETS[game], number, "daily" if day else "medium", day)
    for move in moves:
        attempt = attempt.play(move)
    return journal.save(attempt._replace(millis=7_654_000))


@cache
def _veteran():
    journal = Tab().journal
    ended = [_played(journal, game, *win(game), str(date.today())) for game in GAMES]
    for game in GAMES:
        for name in NAMES:
            journal.choose(name=name)
            _played(journal, game, *win(game))
        ended.append(_played(journal, game, LAST_DEAL, loss(game, LAST_DEAL)))
    journal.choose(name="")
    return journal, ended, _played(journal, "pyramid.three-pass", LAST_DEAL, "d")


@cache
def _reviewed():
    attempt = _veteran()[1][-1]
    fair = Review(GAMES[attempt.rules.game].judge(), attempt.states, attempt.moves)
    finish(fair.find_turn())
    finish(fair.account())
    return attempt, fair


def every_sheet():
    """By a name that tells them apart, in the language now in use."""
    journal, ended, waiting = _veteran()
    phone, record, today = Viewport(390, 844), next(journal.unfinished()), date.today()
    installation = Installation(True, True, "ios")
    timer = settings.options(GAMES["mountain"], journal.settings, phone)
    lost, fair = _reviewed()
    sheets = [
        home.home(journal, waiting),
        home.home(Tab().journal, waiting),
        climb.one_day(journal, today),
        climb.one_day(journal, today - timedelta(1)),
        *(progress.progress(journal, Browse(tab), waiting) for tab in ("calendar", "history")),
        puzzles.trail(journal, "mountain"),
        history.one_game(record),
        menus.menu(waiting, True, timer, installation)._replace(toast="x " * 20),
        menus.about(in_browser=True),
        menus.waste(PACK[:45]),
        menus.unshared(results.share_text(journal, ended[0])),
        menus.working(),
        menus.message("x", "y" * 80),
        menus.failure("Error: " + "z" * 300),
        menus.with_error(starting.by_number(waiting.rules), "y " * 40),
        questions.assist(Do.HINT, waiting),
        questions.give_up(waiting, saving=True),
        questions.reset(Reset(waiting.rules.key), journal),
        questions.delete(Past("delete", record.id)),
        questions.partial_transfer(Do.EXPORT),
        questions.unsaved(Do.UPDATE),
        language.languages(Language(DesktopLocales()).names(), "en", "ja", failed=True),
        settings.settings(journal, phone, installation, in_browser=True),
        settings.name(NAMES[0]),
        transfers.imported(Added(100_000, 2, 1, 3, 5, True, [record]), saving=False),
        transfers.not_imported("y " * 40),
        transfers.install_by_hand(),
        results.champion_name(),
        results.invitation(Challenge(NAMES[0], ended[0]), played=False),
        review.summary(lost, fair, GAMES[lost.rules.game].tagger().ideas[0]),
        review.details(lost, fair),
    ]
    sheets += [menus.rules(rules, keyboard=True) for rules in RULESETS.values()]
    for attempt in ended[: len(GAMES)]:
        sheets.append(starting.new_game(journal, attempt))
        sheets += [progress.progress(journal, Browse(t), attempt) for t in ("scores", "statistics")]
    return {f"{sheet.name} {index}": sheet for index, sheet in enumerate(sheets)}
