"""The end of a game or of its practice: how it came out, and the way on."""

from typing import TYPE_CHECKING

from ..core.attempt import Attempt
from ..core.formats import written_number
from ..core.names import MAX_NAME
from ..core.result import STAR_SHUFFLES, FirstResult
from ..core.words import _, ngettext, sentences
from ..games import challenge, deals, par
from ..games.catalogue import GAMES
from ..journal.journal import Journal
from ..ui import screens
from ..ui.actions import Do
from ..ui.blocks import Button, Field, Sheet
from ..ui.result import ResultPanel
from ..ui.table import Tool
from . import challenges, climb, wording
from .account import told

if TYPE_CHECKING:
    from ..games.account import Account

_WINS_TO_MOVE_UP = 3


def panel(journal: Journal, game: Attempt, account: "Account | None") -> ResultPanel:
    """The result panel of a finished game. `account` is None until it has been worked out."""
    first, rival = game.first, challenge.faced_in(game)
    assert first
    glad = game.won or first.beat_high or _is_new_best(journal, game)
    headline = _("New high score!") if glad and not game.won else _headline(game)
    beside = [rival.attempt.result] if rival else []
    figures = *wording.figures(game.rules, game.result, *beside), wording.time_taken(first.millis)
    lead = challenges.verdict(game, rival) if rival else _missing_star(journal, game, first)
    notes = [lead, *_notes(journal, game, first, account)]
    note = sentences(*[text for text in notes if text][:2])
    stars, tools = _stars(journal, game), _tools(journal, game, account)
    return ResultPanel(headline, stars, figures, note, tools, glad)


def practice_panel(journal: Journal, game: Attempt, practice: Attempt) -> ResultPanel:
    """The result panel of practice that has ended, whether it began with Undo or Try again."""
    assert game.first
    note = _("That was practice. Your score, {score}, stands.").format(score=game.first.score)
    result = screens.PastGame(game.id) if game.lacks_moves else screens.Game.of(game)
    tools = Tool(result, _("Your result")), _onward(journal, practice)
    if practice.won and not practice.states[0].after(practice.played).won:
        return ResultPanel(_("Goal reached!"), note=note, tools=tools)
    earns_stars = game.daily and practice.won and not (game.demo or practice.demo)
    stars = (True, True, False) if earns_stars else ()
    return ResultPanel(_headline(practice), stars, (), note, tools, practice.won)


def took_first_place(journal: Journal, game: Attempt) -> bool:
    """Whether the game heads a top ten that holds at least one other game."""
    tops = journal.summary(game.rules).tops.values()
    return any(len(top) > 1 and top[0][1] == game.id for top in tops)


def next_grade(journal: Journal, attempt: Attempt) -> str:
    """The grade to offer next: the one above, after three wins of this one, until it is tried."""
    if not attempt.won or attempt.assisted or attempt.kind not in deals.GRADES[:-1]:
        return ""
    above = deals.GRADES[deals.GRADES.index(attempt.kind) + 1]
    tallies = journal.summary(attempt.rules).tallies
    ready = attempt.kind in tallies and tallies[attempt.kind].wins >= _WINS_TO_MOVE_UP
    return above if ready and above not in tallies else ""


def signature(label: str, action: Do) -> Sheet:
    """Asks for a name to put to the result on the table, before going on to an action."""
    asking = _("Your name, in up to {count} characters").format(count=MAX_NAME)
    buttons = (Button(label, action, "primary"),)
    return Sheet("signature", _("Your name"), (Field("signature", asking),), buttons)


def share_text(game: Attempt) -> str:
    """A game as text to share. It shows how far the player got, and gives away no card."""
    deal = wording.deal(game.kind, game.deal, game.daily)
    number = f"#{game.deal}" if game.daily else ""  # The text may have to go without its link.
    title = wording.facts("Summit Solitaire", wording.rules(game.rules), deal, number)
    if not game.first:
        return "\n".join((title, _("Can you win it?")))
    figures = (figure.spoken for figure in wording.figures(game.rules, game.result))
    stars = climb.in_signs(climb.marks(game.first.stars)) if game.daily else ""
    outcome = _("Beat the high score") if game.first.beat_high else wording.outcome(game)
    result = wording.facts(outcome, stars, *figures)
    return "\n".join((title, GAMES[game.rules.game].table.pictogram(game.state), result))


def _headline(attempt: Attempt) -> str:
    if attempt.won:
        return _(GAMES[attempt.rules.game].triumph)
    return _("Given up") if attempt.given_up else _("No moves left")


def _stars(journal: Journal, game: Attempt) -> tuple[bool, ...]:
    """For each of a daily's stars, whether this try or its practice earned it. Otherwise empty."""
    if not (game.daily and game.first):
        return ()
    return climb.marks(2 if _won_in_practice(journal, game) else game.first.stars)


def _won_in_practice(journal: Journal, game: Attempt) -> bool:
    record = journal.record(game.id)
    return bool(record and record.later_won and not game.demo)


def _missing_star(journal: Journal, game: Attempt, first: FirstResult) -> str:
    """What the next star of a daily would have taken, and whether an earlier try has it."""
    if not game.daily or all(_stars(journal, game)) or _won_in_practice(journal, game):
        return ""
    if first.demo:
        why = _("A game with the Demo earns no star.")
    elif first.end == "given_up":
        why = _("The first star is for playing to the end.")
    elif first.end == "over":
        why = _("The second star is for a win.")
    elif first.assisted:
        why = _("The third star is for a win without help.")
    else:
        why = _("The third star allows {count} shuffles.").format(count=STAR_SHUFFLES)
    has_more = journal.marks.stars(game.rules.game, game.daily.day) > first.stars
    return sentences(why, _("Your best stars stay.") if has_more else "")


def _is_new_best(journal: Journal, attempt: Attempt) -> bool:
    """Whether the game heads a top ten, with a better figure than the game that it displaced."""
    tops = journal.summary(attempt.rules).tops.values()
    led = (top for top in tops if len(top) > 1 and top[0][1] == attempt.id)
    return not attempt.given_up and any(top[0][0][0] != top[1][0][0] for top in led)


def _notes(
    journal: Journal, game: Attempt, first: FirstResult, account: "Account | None"
) -> list[str]:
    """Sentences for the result's note, the most important first. Some may be empty."""
    table = GAMES[game.rules.game].table
    turned = told(account) if account and not game.won else ""
    if first.demo:
        return [_("The Demo played in this game, so it is not counted."), turned]
    if first.beat_high:
        return [_("That counts as a win.")]
    if not game.won:
        ending = "" if game.given_up else table.ending(game.state)
        later = _("You won it later, in practice.") if _won_in_practice(journal, game) else ""
        best = "" if account and account.start else _own_best(journal, game, first)
        return [later or turned or ending, best]
    if first.assisted:
        return [_("Won with help, so it sets no record.")]
    praise = {
        par.AHEAD: _("You beat our computer player!"),
        par.LEVEL: _("You matched our computer player!"),
    }.get(par.against_guide(game.rules, game.deal, first.result), "")
    return [_own_best(journal, game, first), table.praise(game.state), praise]


def _own_best(journal: Journal, attempt: Attempt, first: FirstResult) -> str:
    summary, board = journal.summary(attempt.rules), GAMES[attempt.rules.game].boards[-1]
    if not journal.complete:
        return ""
    if attempt.won and summary.total.wins + summary.total.assisted == 1:
        return _("Your first win here!")
    if _is_new_best(journal, attempt):
        return _("A new best!") if attempt.won else ""
    others = (each.first for each in journal.top(attempt.rules, board)[:2] if each.id != attempt.id)
    if not (best := next(others, None)) or (board.wins_only and not attempt.won):
        return ""
    figure = board.figure(best.result)
    if figure == board.figure(first.result):
        return _("You equalled your best.")
    if board.order(first.result) < board.order(best.result):
        return ""
    if board.wins_only:
        text = ngettext("Your best is {count} move.", "Your best is {count} moves.", figure)
        return text.format(count=written_number(figure))
    return _("Your best is {score}.").format(score=figure)


def _onward(journal: Journal, attempt: Attempt) -> Tool:
    if attempt.daily:
        button = climb.onward(journal, attempt.daily.day)
        return Tool(button.action, button.label, urgent=True)
    labels = {"": _("Next game"), "medium": _("Try Medium"), "hard": _("Try Hard")}
    return Tool(Do.NEXT_GAME, labels[next_grade(journal, attempt)], urgent=True)


def _tools(journal: Journal, game: Attempt, account: "Account | None") -> tuple[Tool, ...]:
    """The result's buttons. When Try again arrives, a loss's first button stays where it is."""
    onward, rival = _onward(journal, game), challenge.faced_in(game)
    again = [Tool(Do.TRY_AGAIN, _("Try again"))] if account and account.start else []
    # While a challenge awaits its answer, the message line has Send yours.
    share = [] if rival and not rival.is_reply else [Tool(Do.SHARE, _("Share"))]
    if game.first and game.first.is_win:
        return *share, *again, onward
    if again:
        return onward._replace(urgent=False), again[0]._replace(urgent=True)
    return onward, *share
