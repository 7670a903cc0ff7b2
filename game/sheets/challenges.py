"""A friend's result beside the player's. Both sides see the same games and the same verdict."""

from ..core.attempt import Attempt
from ..core.words import _
from ..games import par
from ..games.challenge import Challenge
from ..ui import screens
from ..ui.actions import Do
from ..ui.blocks import Block, Button, Figure, Figures, Grid, Row, Sheet, Text
from ..ui.chrome import Banner
from ..ui.table import Tool
from . import wording


def arrival(rival: Challenge, ours: Attempt, answered: Challenge | None) -> Sheet:
    """What a challenge's link opens with.

    `ours` is the player's game at that deal. `answered` is the result that a reply was sent to, if
    that is not among the player's games.
    """
    theirs, name = rival.attempt, name_of(rival)
    blocks: list[Block]
    if answered:
        sides = (answered.name or _("Player 1"), answered.attempt), (name, theirs)
        wins = _("{name} wins the challenge.")
        ahead, behind = (wins.format(name=side[0]) for side in sides)
        blocks = [Text(_verdict(answered.attempt, theirs, ahead, behind), "lead"), *_both(*sides)]
    elif ours.finished:
        news = _("{name} has answered!") if rival.is_reply else _("{name} challenges you!")
        both = _both((_("You"), ours), (name, theirs))
        blocks = [Text(news.format(name=name), "lead"), *both, Text(verdict(ours, rival), "lead")]
    else:
        blocks = [
            Text(_("{name} challenges you!").format(name=name), "lead"),
            Figures(_figures(theirs, theirs)),
            Text(wording.facts(f"#{theirs.deal}", wording.outcome(theirs)), "note"),
        ]
    button = wording.ok() if ours.finished else Button(_("Play"), Do.DISMISS, "primary")
    title = wording.rules(theirs.rules)
    return Sheet("challenge", title, tuple(blocks), (button,), picture=theirs.rules.game)


def verdict(ours: Attempt, rival: Challenge) -> str:
    return _verdict(ours, rival.attempt, _("You win the challenge!"), _("They win the challenge."))


def result_of(rival: Challenge, beside: Attempt) -> str:
    """A friend's result on one line, with the same figures as are shown for `beside`."""
    theirs, name = rival.attempt, name_of(rival)
    figures = (figure.spoken for figure in _figures(theirs, beside))
    label = wording.replayed(name) if theirs.replay else name
    result = wording.facts(*figures, wording.aid(theirs))
    return _("{label}: {value}").format(label=label, value=result)


def offer(game: Attempt, rival: Challenge) -> Banner:
    """The message line's banner for a challenge, once the player's game has its result."""
    watch = Tool(screens.RivalGame(game.id), _("Watch their game"))
    send = () if rival.is_reply else (Tool(Do.SHARE, _("Send yours"), urgent=True),)
    return Banner(result_of(rival, game), (watch, *send))


def name_of(rival: Challenge) -> str:
    return rival.name or _("A friend")


def _verdict(one: Attempt, other: Attempt, ahead: str, behind: str) -> str:
    return {
        par.AHEAD: ahead,
        par.LEVEL: _("A tie!"),
        par.BEHIND: behind,
        None: _("With help, there is no winner."),
    }[par.against_rival(one, other)]


def _figures(game: Attempt, beside: Attempt) -> tuple[Figure, ...]:
    timed = (wording.time_taken(game.millis),) if game.millis and beside.millis else ()
    return *wording.figures(game.rules, game.result, beside.result), *timed


def _both(one: tuple[str, Attempt], other: tuple[str, Attempt]) -> list[Block]:
    """A table of two named games, with a row for each."""
    pairs = (one, other), (other, one)
    shown = [(name, game, _figures(game, beside)) for (name, game), (_name, beside) in pairs]
    columns = _("Name"), _("Result"), *(figure.label for figure in shown[0][2])
    rows = (Row((name, wording.outcome(game), *(f.value for f in fs))) for name, game, fs in shown)
    return [Grid("", columns, tuple(rows))]
