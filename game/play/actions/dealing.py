"""Actions and links that put another game on the table."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from ...core.attempt import Attempt
from ...core.cards import InputError, read_deal_number
from ...core.ruleset import Ruleset
from ...core.words import _
from ...games import challenge
from ...games.catalogue import GAMES, RULESETS
from ...journal.journal import Journal
from ...journal.records import attempt_of
from ...journal.settings import ResumePoint
from ...sheets import climb, home, menus, results, starting
from ...ui.actions import Do, Start
from ...ui.events import Link
from .. import deal_choice
from ..deal_choice import resumed
from ..links import Address, read_link
from ..stage import Stage
from . import puzzles


def first_attempt(journal: Journal, link: Link) -> Attempt:
    """What the game opens on. A new day does not open on an old result."""
    with suppress(InputError):
        if (address := read_link(link.address)).game:
            return _linked(journal, address)
    chosen = journal.preferences
    point = ResumePoint.read(link.resume_point) or chosen.resume_point()
    attempt = resumed(journal, point)
    if attempt and (chosen.played_today or not attempt.finished):
        return attempt
    game = GAMES[RULESETS[point.rules].game] if point else next(iter(GAMES.values()))
    return _fresh(journal, chosen.chosen_rules(game), set())


def arrive(stage: Stage, link: Link) -> None:
    """Finish opening: on Home, unless a link or a game in progress comes first."""
    address = _read(stage, link)
    if address == Address() and puzzles.resume(stage, link.resume_point):
        return
    if address == Address() and _is_new_day(stage):
        show_home(stage)
        return
    stage.set_resume_point()
    if address:
        _take_up(stage, address)


def greet_new_day(stage: Stage) -> None:
    """An installed app can stay open for days."""
    if _is_new_day(stage):
        stage.hand_back()
        show_home(stage)


def follow(stage: Stage, link: Link) -> None:
    """Open an address, or a resume point met again by Back. A bad one changes nothing."""
    stage.journal.refresh()
    address = _read(stage, link)
    if address and address.game:
        stage.load(_linked(stage.journal, address))
        _take_up(stage, address)
    elif address and (attempt := resumed(stage.journal, ResumePoint.read(link.resume_point))):
        stage.load(attempt)
    elif address:
        puzzles.resume(stage, link.resume_point)
    stage.host.remember(stage.resume_point)


def show_home(stage: Stage) -> None:
    stage.save_time()
    stage.close()
    stage.open(lambda: home.home(stage.journal, stage.attempt))


def start(stage: Stage, action: Start) -> None:
    journal, rules = stage.journal, RULESETS[action.rules]
    if action.number:
        attempt = Attempt.begin(rules, action.number, action.kind, str(action.day or ""))
    elif action.day:
        attempt = deal_choice.daily(journal, rules, action.day)
    elif action.kind:
        journal.preferences.choose_kind(GAMES[rules.game], action.kind)
        attempt = _fresh(journal, rules, stage.dealt)
    else:
        attempt = _next(stage, rules)
    begin(stage, attempt)


def begin(stage: Stage, attempt: Attempt) -> None:
    stage.load(attempt)
    if not attempt.moves:
        stage.attended = True
        stage.signal("shuffle")
    _tell_the_stars(stage)


def go_to_number(stage: Stage, typed: str) -> None:
    """A pasted link does too, since none opens an installed iPhone app or the desktop's window."""
    rules = stage.journal.preferences.chosen_rules(stage.game)
    if link := next((word for word in typed.split() if "#" in word and "/" in word), None):
        follow(stage, Link(link))
        return
    try:
        number = read_deal_number(typed)
    except InputError as error:
        sheet = menus.with_error(starting.by_number(rules), str(error))
        stage.replace(lambda: sheet)
    else:
        begin(stage, deal_choice.by_number(stage.journal, rules, number))


def _tell_the_stars(stage: Stage) -> None:
    if stage.attempt.day and not stage.attempt.exists:
        stage.say(climb.briefing(stage.attempt.rules.game))


def _is_new_day(stage: Stage) -> bool:
    return not (stage.journal.preferences.played_today or stage.attempt.in_progress)


def _read(stage: Stage, link: Link) -> Address | None:
    try:
        return read_link(link.address)
    except InputError as error:
        sheet = menus.message(_("That link does not work"), str(error))
        stage.open(lambda: sheet)
        return None


def _linked(journal: Journal, address: Address) -> Attempt:
    assert address.game
    game, chosen = address.game, journal.preferences
    if address.rules and address.deal:
        return deal_choice.by_number(journal, address.rules, address.deal, address.day)
    among = [address.rules] if address.rules else [preset.rules for preset in game.presets]
    attempt = resumed(journal, chosen.resume_point(*(rules.key for rules in among)))
    return attempt or _fresh(journal, address.rules or chosen.chosen_rules(game), set())


def _take_up(stage: Stage, address: Address) -> None:
    """Whatever a link holds besides the deal, which is now on the table."""
    _tell_the_stars(stage)
    if address.game and address.puzzle is not None:
        puzzles.open_puzzle(stage, address.game.id, address.puzzle)
    if address.challenge is None:
        return
    attempt = stage.attempt
    if not (rival := challenge.read(attempt.rules, attempt.deal, address.challenge)):
        text = _("Your friend's game could not be read from it. The deal is the same.")
        stage.open(lambda: menus.message(_("That link is damaged"), text))
        return
    played = next(stage.journal.at_deal(attempt.rules, attempt.deal), None)
    if played and not attempt.exists and (earlier := attempt_of(played)).finished:
        stage.load(earlier)
    stage.commit(stage.attempt._replace(rival=address.challenge))
    stage.open(lambda: results.invitation(rival, stage.attempt.finished))


def _fresh(journal: Journal, rules: Ruleset, passed: set[int]) -> Attempt:
    kind = journal.preferences.chosen_kind(GAMES[rules.game])
    return deal_choice.fresh(journal, rules, kind, passed)


def _next(stage: Stage, rules: Ruleset) -> Attempt:
    """The game in progress under some rules, or the deal that lies ready, or else a new one."""
    journal = stage.journal
    if waiting := journal.to_continue(rules):
        return attempt_of(waiting)
    ready = resumed(journal, journal.preferences.resume_point(rules.key))
    ready = stage.attempt if stage.attempt.rules == rules else ready
    kind = journal.preferences.chosen_kind(GAMES[rules.game])
    if ready and not ready.exists and ready.kind == kind:
        return ready
    return _fresh(journal, rules, stage.dealt)


def _next_game(stage: Stage) -> None:
    attempt = stage.attempt
    if above := results.next_grade(stage.journal, attempt):
        stage.journal.preferences.choose_kind(stage.game, above)
    begin(stage, _fresh(stage.journal, attempt.rules, stage.dealt))


def _replay(stage: Stage) -> None:
    """A game with no move is already at its start, and keeps any help that it has had."""
    attempt = stage.attempt
    begin(stage, attempt.again() if attempt.moves or attempt.first else attempt)


def _climb(stage: Stage) -> None:
    today = date.today()
    if leg := climb.next_leg(stage.journal, today):
        start(stage, Start(leg.rules.key, day=today))
    else:
        stage.open(lambda: climb.one_day(stage.journal, today))


ACTIONS: dict[Do, Callable[[Stage], object]] = {
    Do.GAMES: show_home,
    Do.CLIMB: _climb,
    Do.NEW: lambda stage: stage.open(lambda: starting.new_game(stage.journal, stage.attempt)),
    Do.NUMBER: lambda stage: stage.open(
        lambda: starting.by_number(stage.journal.preferences.chosen_rules(stage.game))
    ),
    Do.NEXT_GAME: _next_game,
    Do.REPLAY: _replay,
}
