"""Actions and links that put another game on the table."""

from collections.abc import Callable
from contextlib import suppress

from ...core.attempt import Attempt
from ...core.cards import InputError, read_deal_number
from ...core.ruleset import Ruleset
from ...core.words import _
from ...games.catalogue import GAMES, RULESETS
from ...journal import dealing
from ...journal.journal import Journal
from ...journal.recording import attempt_of
from ...journal.seats import Seat
from ...sheets import menus, starting, today
from ...ui.actions import Do, Start
from ...ui.events import Link
from ..links import Address, read_link
from ..stage import Stage


def first_attempt(journal: Journal, link: Link) -> Attempt:
    """What the game opens on. A new day does not open on an old result."""
    with suppress(InputError):
        if (address := read_link(link.address)).game:
            return _linked(journal, address, None)
    seat = Seat.read(link.seat)
    rules = RULESETS[seat.rules] if seat else journal.last_rules(GAMES[journal.settings.game])
    attempt = journal.attempt_at(seat) if seat else dealing.seated(journal, rules)
    if attempt and (journal.played_today or not attempt.finished):
        return attempt
    return _fresh(journal, journal.chosen_rules(GAMES[rules.game]), set())


def arrive(stage: Stage, link: Link) -> None:
    """Finish opening: on Today, unless a link or a game in progress comes first."""
    try:
        linked = bool(read_link(link.address).game)
    except InputError as error:
        _complain(stage, error)
        linked = True
    if linked or stage.journal.played_today or stage.attempt.in_progress:
        stage.take_seat()
    else:
        show_today(stage)


def greet_new_day(stage: Stage) -> None:
    """An installed app can stay open for days."""
    if not stage.journal.played_today and not stage.attempt.in_progress:
        if stage.attempt.finished:
            _again(stage)
        show_today(stage)


def follow(stage: Stage, link: Link) -> None:
    """Open an address, or a seat met again by Back. One that cannot be read changes nothing."""
    stage.journal.refresh()
    try:
        address = read_link(link.address)
    except InputError as error:
        _complain(stage, error)
    else:
        seat = Seat.read(link.seat)
        if address.game:
            stage.sit(_linked(stage.journal, address, stage.attempt))
        elif seat and (attempt := stage.journal.attempt_at(seat)):
            stage.sit(attempt)
    stage.host.remember(Seat.of(stage.attempt).text)


def show_today(stage: Stage) -> None:
    stage.show_hub(lambda: today.today(stage.journal))


def start(stage: Stage, action: Start) -> None:
    journal, rules = stage.journal, RULESETS[action.rules]
    if action.number:
        day = str(action.day or "")
        attempt = Attempt.begin(rules, action.number, action.kind, day)
    elif action.day:
        attempt = dealing.daily(journal, rules, action.day)
    elif action.kind:
        journal.choose_kind(GAMES[rules.game], action.kind)
        attempt = _fresh(journal, rules, stage.dealt)
    else:
        attempt = _next(stage, rules)
    begin(stage, attempt)


def begin(stage: Stage, attempt: Attempt) -> None:
    stage.sit(attempt)
    if not attempt.moves:
        stage.attended = True
        stage.signal("shuffle")
        if attempt.day and stage.journal.attempts_at(attempt.rules, attempt.day):
            stage.say(today.replay_note())


def go_to_number(stage: Stage, typed: str) -> None:
    rules = stage.journal.chosen_rules(stage.game)
    try:
        number = read_deal_number(typed)
    except InputError as error:
        sheet = menus.with_error(starting.by_number(rules), str(error))
        stage.show(lambda: sheet)
    else:
        begin(stage, dealing.by_number(stage.journal, rules, number))


def _linked(journal: Journal, address: Address, on_table: Attempt | None) -> Attempt:
    assert address.game
    rules = address.rules or journal.last_rules(address.game)
    if not address.deal:
        return dealing.seated(journal, rules) or _fresh(journal, rules, set())
    attempt = dealing.by_number(journal, rules, address.deal, address.day)
    for unplayed in (on_table, dealing.seated(journal, rules)):
        if unplayed and not unplayed.moves and unplayed._replace(assisted=False) == attempt:
            return unplayed  # which remembers a hint that came before the first move
    return attempt


def _fresh(journal: Journal, rules: Ruleset, passed: set[int]) -> Attempt:
    return dealing.fresh(journal, rules, journal.chosen_kind(GAMES[rules.game]), passed)


def _next(stage: Stage, rules: Ruleset) -> Attempt:
    """The game in progress under some rules, or the deal that lies ready, or else a new one."""
    if waiting := stage.journal.to_continue(rules):
        return attempt_of(waiting)
    ready = stage.attempt if stage.attempt.rules == rules else dealing.seated(stage.journal, rules)
    if ready and not ready.moves and not ready.day:
        return ready
    return _fresh(stage.journal, rules, stage.dealt)


def _again(stage: Stage) -> None:
    journal, attempt = stage.journal, stage.attempt
    if attempt.day:
        begin(stage, _next(stage, journal.chosen_rules(GAMES[attempt.rules.game])))
    else:
        begin(stage, _fresh(journal, attempt.rules, stage.dealt))


def _complain(stage: Stage, error: InputError) -> None:
    sheet = menus.message(_("That link does not work"), str(error))
    stage.show(lambda: sheet)


ACTIONS: dict[Do, Callable[[Stage], object]] = {
    Do.GAMES: show_today,
    Do.NEW: lambda stage: stage.show(lambda: starting.new_game(stage.journal, stage.attempt)),
    Do.NUMBER: lambda stage: stage.show(
        lambda: starting.by_number(stage.journal.chosen_rules(stage.game))
    ),
    Do.NEXT_GAME: _again,
    Do.REPLAY: lambda stage: begin(stage, stage.attempt.again()),
}
