"""How a visit, a reload or a link builds the stack of screens. Home is always at the bottom."""

from contextlib import suppress

from ..core.attempt import Attempt
from ..core.cards import InputError
from ..core.words import _
from ..games import challenge, puzzles
from ..games.challenge import Challenge
from ..journal.records import attempt_of
from ..sheets import challenges, home, menus
from ..ui import screens
from ..ui.events import Link
from . import deal_choice, stack
from .links import Address, read_link
from .stack import HOME
from .stage import Stage


def reopen(stage: Stage, resume_point: str) -> None:
    """Rebuild a tab's stack from its resume point, or open whatever was last being played."""
    if resume_point:
        stage.go(stack.read(resume_point))
    elif screen := stage.journal.preferences.last_screen:
        stage.go((*HOME, home.resumed(stage.journal, screen) or screen))


def names_a_game(link: Link) -> bool:
    with suppress(InputError):
        return bool(read_link(link.address).game)
    return False


def follow(stage: Stage, link: Link) -> None:
    """Open what a link names. A bad link is explained, and leaves the player where they were."""
    try:
        open_address(stage, read_link(link.address))
    except InputError as error:
        sheet = menus.message(_("That link does not work"), str(error))
        stage.show(lambda: sheet)


def open_address(stage: Stage, address: Address) -> None:
    """Go to what an address names. Raises InputError for a puzzle that does not exist."""
    game, journal = address.game, stage.journal
    if not game:
        return
    if address.puzzle is not None:
        last = len(puzzles.trail(game.id))
        if not 1 <= address.puzzle <= last:
            raise InputError(_("The puzzles run from 1 to {last}.").format(last=last))
        stage.go((*HOME, screens.Puzzle(game.id, address.puzzle)))
    elif address.rules and address.deal:
        attempt = deal_choice.by_number(journal, address.rules, address.deal, address.day)
        stage.go((*HOME, screens.Game.of(attempt)))
        if address.challenge is not None:
            _take_up(stage, attempt, address.challenge, address.answers)
    else:
        among = [address.rules] if address.rules else [preset.rules for preset in game.presets]
        last_game = journal.preferences.last_game(*(rules.key for rules in among))
        if not last_game or (last_game.id and not journal.record(last_game.id)):
            rules = address.rules or journal.preferences.chosen_rules(game)
            last_game = screens.Game.of(deal_choice.fresh(journal, rules, stage.dealt))
        stage.go((*HOME, home.resumed(journal, last_game) or last_game))


def _take_up(stage: Stage, waiting: Attempt, word: str, answers: str | None) -> None:
    """Set a friend's result against one of the player's games, which is by default `waiting`."""
    journal, rules, deal = stage.journal, waiting.rules, waiting.deal
    rival = challenge.read(rules, deal, word)
    answered = None if answers is None else challenge.read(rules, deal, answers)
    if not rival or (answers is not None and not answered):
        text = _("Your friend's game could not be read from it. The deal is the same.")
        stage.show(lambda: menus.message(_("That link is damaged"), text))
        return
    games = [g for g in map(attempt_of, journal.at_deal(rules, deal)) if not g.lacks_moves]
    if own := _among(games, rival):  # The player has opened their own link.
        stage.open(screens.Game.of(own))
        return
    if not (ours := _among(games, answered)):
        # A reply to someone else's result is an ordinary challenge to this player.
        word = challenge.write(rival._replace(is_reply=False)) if rival.is_reply else word
        ours = _to_compare(games, waiting, word)
    ours = journal.save(ours._replace(rival=word))
    stage.open(screens.Game.of(ours))
    ours_is_answered = bool(answered and challenge.is_of(answered, ours))
    stage.show(lambda: challenges.arrival(rival, ours, None if ours_is_answered else answered))


def _among(games: list[Attempt], shared: Challenge | None) -> Attempt | None:
    return next((game for game in games if shared and challenge.is_of(shared, game)), None)


def _to_compare(games: list[Attempt], waiting: Attempt, word: str) -> Attempt:
    """The game already set against this challenge, or one under way, or the first result."""
    ended = [game for game in reversed(games) if game.finished]
    facing = (game for game in ended if game.rival == word)
    return next(facing, waiting if waiting.exists or not ended else ended[0])
