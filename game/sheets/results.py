"""The end of a game: how it came out, against the player's own best and against a friend."""

from datetime import date

from ..core.attempt import Attempt
from ..core.formats import written_number, written_time
from ..core.names import MAX_NAME
from ..core.result import FirstResult, Result
from ..core.ruleset import Ruleset
from ..core.words import _, ngettext, sentences
from ..games import challenge, deals, par
from ..games.catalogue import GAMES
from ..games.challenge import Challenge
from ..journal.journal import Journal
from ..ui.actions import Do
from ..ui.blocks import Button, Field, Figure, Figures, Sheet, Text
from ..ui.result import ResultPanel
from ..ui.table import Tool
from . import climb, wording

_WINS_TO_MOVE_UP = 3


def panel(journal: Journal, attempt: Attempt, turn: str) -> ResultPanel:
    """Of a finished game. `turn` says where a loss turned, once that is known."""
    game, first = GAMES[attempt.rules.game], attempt.first
    assert first
    is_high = first.beat_high or _is_new_best(journal, attempt)
    glad = attempt.won or (is_high and _is_first_result(attempt))
    if attempt.won:
        headline = _(game.triumph)
    elif glad:
        headline = _("New high score!")
    else:
        headline = _("Given up") if attempt.given_up else _("No moves left")
    figures = (
        *figures_of(attempt.rules, first.result),
        Figure(_("Time"), written_time(first.millis)),
    )
    rival = challenge.faced_in(attempt)
    if attempt.won and first.end != "won":
        note = _("Won with help. Your first score, {score}, stands.").format(score=first.score)
        figures = ()
    elif rival:
        note = _against(rival, first)
    else:
        note = sentences(*[text for text in _notes(journal, attempt, first, turn) if text][:2])
    stars = _stars(journal, attempt)
    return ResultPanel(headline, stars, figures, note, _tools(journal, attempt, rival), glad)


def reason_to_sign(journal: Journal, attempt: Attempt) -> str:
    """A reply to a friend needs a name. So does a first place, if it was won or beat another."""
    if attempt.rival:
        return _("Tell them who it's from?")
    tops = journal.summary(attempt.rules).tops.values()
    leads = (top for top in tops if top and top[0][1] == attempt.id)
    return _("First place!") if any(attempt.won or len(top) > 1 for top in leads) else ""


def guide_standing(attempt: Attempt) -> int:
    """Only a win without help is compared with the guide's."""
    if not (first := attempt.first) or first.end != "won" or first.assisted:
        return par.BEHIND
    return par.against_guide(attempt.rules, attempt.deal, first.result)


def next_grade(journal: Journal, attempt: Attempt) -> str:
    """The grade above, once this one has been won three times and until that has been tried."""
    if not attempt.won or attempt.kind not in deals.GRADES[:-1]:
        return ""
    above = deals.GRADES[deals.GRADES.index(attempt.kind) + 1]
    tallies = journal.summary(attempt.rules).tallies
    ready = attempt.kind in tallies and tallies[attempt.kind].wins >= _WINS_TO_MOVE_UP
    return above if ready and above not in tallies else ""


def champion_name() -> Sheet:
    label = _("Your name, in up to {count} characters").format(count=MAX_NAME)
    buttons = (Button(_("Save"), Do.SAVE, "primary"),)
    return Sheet("champion", _("Your name"), (Field("name", label),), buttons)


def invitation(rival: Challenge, played: bool) -> Sheet:
    theirs = rival.attempt
    shown = (
        Text(_("{name} challenges you!").format(name=_name(rival)), "lead"),
        Figures(figures_of(theirs.rules, theirs.result)),
        Text(wording.facts(f"#{theirs.deal}", _outcome(theirs)), "note"),
    )
    button = Button(_("See both results") if played else _("Play"), Do.DISMISS, "primary")
    return Sheet(
        "challenge", wording.rules(theirs.rules), shown, (button,), picture=theirs.rules.game
    )


def result_of(rival: Challenge) -> str:
    theirs = rival.attempt
    result = wording.facts(_spelt_out(theirs), _("With help") if theirs.assisted else "")
    return _("{label}: {value}").format(label=_name(rival), value=result)


def shared(attempt: Attempt) -> Attempt:
    """Stepping back and forth through a result that was fair has not made it less so."""
    first = attempt.first
    return (
        attempt._replace(assisted=first.assisted)
        if first and _is_first_result(attempt)
        else attempt
    )


def share_text(journal: Journal, attempt: Attempt) -> str:
    """It shows how far the player got, and gives away no card."""
    game, deal = GAMES[attempt.rules.game], wording.deal(attempt.kind, attempt.deal, attempt.day)
    number = f"#{attempt.deal}" if attempt.day else ""  # the text may have to go without its link
    title = wording.facts("Summit Solitaire", wording.rules(attempt.rules), deal, number)
    if not attempt.finished:
        return "\n".join((title, _("Can you win it?")))
    marks = climb.in_signs(_stars(journal, attempt))
    result = wording.facts(_outcome(attempt), marks, _spelt_out(attempt))
    return "\n".join((title, game.table.pictogram(attempt.state), result))


def _stars(journal: Journal, attempt: Attempt) -> tuple[bool, ...]:
    day = attempt.day
    return climb.earned(journal, attempt.rules.game, date.fromisoformat(day)) if day else ()


def _is_first_result(attempt: Attempt) -> bool:
    return bool(attempt.first and attempt.first.result == attempt.result)


def _is_new_best(journal: Journal, attempt: Attempt) -> bool:
    """Whether it heads a top ten, with a better figure than the game that it displaced."""
    tops = journal.summary(attempt.rules).tops.values()
    led = (top for top in tops if len(top) > 1 and top[0][1] == attempt.id)
    return not attempt.given_up and any(top[0][0][0] != top[1][0][0] for top in led)


def _notes(journal: Journal, attempt: Attempt, first: FirstResult, turn: str) -> list[str]:
    """The most worth saying first."""
    table = GAMES[attempt.rules.game].table
    if not _is_first_result(attempt):
        return [_("Your first result stands."), turn]
    if first.beat_high:
        return [_("That counts as a win.")]
    if first.demo:
        return [_("The Demo played in this game."), turn]
    if not attempt.won:
        ending = "" if attempt.given_up else table.ending(attempt.state)
        return [turn or ending, _own_best(journal, attempt, first)]
    if first.assisted:
        return [_("Won with help, so it sets no record.")]
    standing, guide = guide_standing(attempt), ""
    if standing >= par.LEVEL:
        guide = _("You beat the guide!") if standing == par.AHEAD else _("You matched the guide!")
    if guide and journal.settings.met_guide == attempt.id:
        guide = sentences(guide, _("That's our computer player."))
    return [_own_best(journal, attempt, first), table.praise(attempt.state), guide]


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


def _against(rival: Challenge, first: FirstResult) -> str:
    theirs = rival.attempt
    verdict = {
        par.AHEAD: _("You win the challenge!"),
        par.LEVEL: _("A tie!"),
        par.BEHIND: _("They win the challenge."),
    }[par.against_rival(theirs.rules, first.result, theirs.result)]
    return sentences(verdict, result_of(rival))


def _tools(journal: Journal, attempt: Attempt, rival: Challenge | None) -> tuple[Tool, Tool]:
    """A loss keeps its two in place while the second changes, as a finger may be on its way."""
    if rival:
        return Tool(Do.RIVAL, _("Watch their game")), Tool(Do.SHARE, _("Send yours"), urgent=True)
    if attempt.day:
        button = climb.onward(journal, date.fromisoformat(attempt.day))
        onward = Tool(button.action, button.label, urgent=True)
    else:
        labels = {"": _("Next game"), "medium": _("Try Medium"), "hard": _("Try Hard")}
        onward = Tool(Do.NEXT_GAME, labels[next_grade(journal, attempt)], urgent=True)
    if attempt.won or (attempt.first and attempt.first.beat_high):
        return Tool(Do.SHARE, _("Share")), onward
    if attempt.turning_point is None:
        return onward, Tool(Do.REVIEW, _("Review"))
    return onward._replace(urgent=False), Tool(Do.TRY_AGAIN, _("Try again"), urgent=True)


def figures_of(rules: Ruleset, result: Result) -> tuple[Figure, ...]:
    boards = [board for board in GAMES[rules.game].boards if board.wins_only and result.won]
    figures = [(_(board.column), board.figure(result)) for board in boards]
    figures = figures or [(_("Score"), result.score), (_("Moves"), result.moves)]
    return tuple(Figure(label, written_number(value)) for label, value in figures)


def _spelt_out(attempt: Attempt) -> str:
    return wording.facts(*(figure.spoken for figure in figures_of(attempt.rules, attempt.result)))


def _outcome(attempt: Attempt) -> str:
    if attempt.won:
        return _("Won with help") if attempt.assisted else _("Won")
    return wording.facts(_("Not won"), _("With help") if attempt.assisted else "")


def _name(rival: Challenge) -> str:
    return rival.name or _("A friend")
