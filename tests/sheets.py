"""Every sheet that the game has, over a journal with the most awkward contents that it allows."""

from datetime import date
from functools import cache

from game.core.attempt import Attempt
from game.core.cards import LAST_DEAL, PACK
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.host.desktop.locales import DesktopLocales
from game.journal.journal import Journal
from game.journal.store import Stores
from game.journal.transfer import Added
from game.play.language import Language
from game.search.pausing import finish
from game.search.review import Review
from game.sheets import (
    history,
    language,
    menus,
    questions,
    results,
    review,
    scores,
    settings,
    starting,
    today,
)
from game.ui.actions import Do, Past, Reset
from game.ui.events import Installation, Viewport

from .journal.conftest import Memory
from .known import loss, win

NAMES = ("W" * 24, "山田  太郎", "محمد عبد الله", "<b>Zoë</b>", "प्रिया शर्मा", "Ольга 🙂", "שרה כהן")


def _played(journal, game, number, moves, day=""):
    attempt = Attempt.begin(RULESETS[game], number, "daily" if day else "medium", day)
    for move in moves:
        attempt = attempt.play(move)
    return journal.save(attempt._replace(millis=7_654_000))


@cache
def _veteran():
    journal = Journal(Stores(Memory()))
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
    phone, copy = Viewport(390, 844), next(journal.unfinished())
    sheets = [
        today.today(journal),
        today.today(Journal(Stores(Memory()))),
        today.calendar(journal, date.today()),
        today.dailies(journal, date.today()),
        history.history(journal, 1),
        history.one_game(copy),
        menus.menu(journal, waiting, Installation(True, True, "ios"), phone),
        menus.about(in_browser=True),
        menus.waste(PACK[:45]),
        menus.install_by_hand(),
        menus.unshared(
            results.share_text(journal, ended[0], deals.pars(ended[0].rules, ended[0].deal))
        ),
        menus.working(),
        menus.message("x", "y" * 80),
        menus.failure("Error: " + "z" * 300),
        menus.with_error(starting.by_number(waiting.rules), "y " * 40),
        questions.assist(Do.HINT),
        questions.give_up(waiting, saving=True),
        questions.reset(Reset(waiting.rules.key)),
        questions.delete(Past("delete", copy.id, copy.writer), copy),
        questions.unsaved(Do.UPDATE),
        language.languages(Language(DesktopLocales()).names(), "en", "ja", failed=True),
        settings.name(NAMES[0]),
        settings.imported(Added(100_000, 2, 1, 5, damaged=True), saving=False),
        settings.not_imported("y " * 40),
    ]
    lost, fair = _reviewed()
    sheets += [
        review.summary(lost, fair, GAMES[lost.rules.game].tagger().ideas[0]),
        review.details(lost, fair),
    ]
    sheets += [menus.rules(rules, keyboard=True) for rules in RULESETS.values()]
    sheets += [results.result(journal, a, deals.pars(a.rules, a.deal)) for a in ended]
    for game, attempt in zip(GAMES.values(), ended, strict=False):
        sheets += [
            starting.new_game(journal, attempt),
            scores.highs(journal, game.original, "medium", attempt.id),
            scores.statistics(journal, game.original),
            settings.settings(journal, game, phone, in_browser=True),
        ]
    return {f"{sheet.name} {index}": sheet for index, sheet in enumerate(sheets)}
