"""Every sheet that the game has, over a journal with the most awkward contents that it allows."""

from datetime import date, timedelta
from functools import cache
from itertools import islice

from game.core.attempt import Attempt, Daily
from game.core.cards import LAST_DEAL, PACK
from game.games.catalogue import GAMES, RULESETS
from game.games.challenge import Challenge
from game.games.deals import GRADES
from game.host.desktop.locales import DesktopLocales
from game.journal.skill import Trial
from game.journal.transfer import Added
from game.play.language import Language
from game.sheets import (
    challenges,
    climb,
    history,
    home,
    language,
    menus,
    progress,
    puzzles,
    questions,
    results,
    settings,
    starting,
    transfers,
)
from game.ui.actions import Delete, Do, Reset
from game.ui.events import Installation, Viewport
from game.ui.screens import Progress, Trail

from .journal.conftest import Tab
from .known import loss, win

NAMES = ("W" * 24, "山田  太郎", "محمد عبد الله", "<b>Zoë</b>", "प्रिया शर्मा", "Ольга 🙂", "שרה כהן")


def _played(journal, game, number, moves, daily=None):
    attempt = Attempt.begin(RULESETS[game], number, "daily" if daily else "medium", daily)
    for move in moves:
        attempt = attempt.play(move)
    return journal.save(attempt._replace(millis=7_654_000))


@cache
def _veteran():
    journal = Tab().journal
    ended = [_played(journal, game, *win(game), Daily(date.today(), "medium")) for game in GAMES]
    for game in GAMES:
        for name in NAMES:
            journal.choose(name=name)
            _played(journal, game, *win(game))
        ended.append(_played(journal, game, LAST_DEAL, loss(game, LAST_DEAL)))
    journal.choose(name="")
    for second_try in (False, True):
        journal.save_practice(ended[-2].for_practice(3), second_try)
    for record in islice(journal.history("pyramid"), 1, 4):
        journal.note_turning_point(record.id, None, "two-at-once")
    waiting = _played(journal, "pyramid.three-pass", LAST_DEAL, "d")
    journal.summary(RULESETS["pyramid"]).trials[:] = (
        Trial(f"2026-12-{10 + n // 10}", GRADES[n % 3], n > 150, 0.3, 0.7) for n in range(170)
    )
    return journal, ended, waiting


def every_sheet():
    """By a name that tells them apart, in the language now in use."""
    journal, ended, waiting = _veteran()
    phone, record, today = Viewport(390, 844), next(journal.unfinished()), date.today()
    installation = Installation(True, True, "ios")
    timer = settings.options(GAMES["mountain"], journal.settings, phone)
    won, lost = ended[1], ended[-2]
    friend = Challenge(
        NAMES[0], lost._replace(replay=True, demo=True, assisted=True), is_reply=True
    )
    sheets = [
        home.home(journal),
        home.home(Tab().journal),
        climb.one_day(journal, today),
        climb.one_day(journal, today - timedelta(1)),
        *(
            progress.progress(journal, Progress(tab), waiting.rules, "")
            for tab in ("calendar", "history")
        ),
        puzzles.trail(journal, Trail("mountain")),
        history.one_game(record),
        menus.menu(
            waiting.rules, [*menus.this_game(journal, waiting, waiting), *timer], installation
        )._replace(toast="x " * 20),
        menus.menu(lost.rules, menus.this_game(journal, lost, lost), installation),
        history.one_game(journal.record(lost.id)),
        menus.about(in_browser=True),
        menus.waste(PACK[:45]),
        menus.unshared(results.share_text(ended[0])),
        menus.working(),
        menus.message("x", "y" * 80),
        menus.failure("Error: " + "z" * 300),
        menus.with_error(starting.by_number(waiting.rules), "y " * 40),
        questions.assist(Do.HINT, waiting),
        questions.demo(Do.DEMO, won._replace(first=None)),
        questions.give_up(waiting, saving=True),
        questions.reset(Reset(waiting.rules.key), journal),
        questions.delete(Delete(record.id)),
        questions.partial_transfer(Do.EXPORT),
        questions.unsaved(Do.UPDATE),
        language.languages(Language(DesktopLocales()).names(), "en", "ja", failed=True),
        settings.settings(journal, phone, installation, in_browser=True),
        settings.name(NAMES[0]),
        transfers.imported(Added(100_000, 2, 1, 3, 5, True, [record]), journal),
        transfers.not_imported("y " * 40),
        transfers.install_by_hand(),
        results.signature("x", Do.SHARE),
        challenges.arrival(friend, lost.again(), None),
        challenges.arrival(friend, won, None),
        challenges.arrival(friend, lost.again(), Challenge("", won)),
    ]
    sheets += [menus.rules(rules, keyboard=True) for rules in RULESETS.values()]
    for attempt in ended[: len(GAMES)]:
        sheets.append(starting.new_game(journal, GAMES[attempt.rules.game], True))
        sheets += [
            progress.progress(journal, Progress(t), attempt.rules, attempt.id)
            for t in ("scores", "statistics")
        ]
    return {f"{sheet.name} {index}": sheet for index, sheet in enumerate(sheets)}
